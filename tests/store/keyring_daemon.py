"""A real gnome-keyring on a session bus of its own."""

import os
import subprocess
import tempfile
import time
from contextlib import closing, suppress
from pathlib import Path

# It names no services, so the bus starts nothing by itself and no prompt can appear.
_BUS = """<busconfig><type>session</type><listen>unix:path={folder}/bus</listen>
<policy context="default"><allow own="*"/><allow send_destination="*"/><allow receive_sender="*"/>
</policy></busconfig>"""


class KeyringDaemon:
    def __init__(self):
        # A socket's path must be short, which pytest's folders are not.
        self._folder = tempfile.TemporaryDirectory(prefix="keyring-")
        folder = self._folder.name
        Path(folder, "bus.conf").write_text(_BUS.format(folder=folder))
        command = ["dbus-daemon", f"--config-file={folder}/bus.conf", "--print-address"]
        self._bus = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL)
        self.address = self._bus.stdout.readline().decode().strip()
        self.start()

    def start(self):
        places = dict.fromkeys(("HOME", "XDG_RUNTIME_DIR", "XDG_DATA_HOME"), self._folder.name)
        self._daemon = subprocess.Popen(
            ["gnome-keyring-daemon", "--foreground", "--unlock", "--components=secrets"],
            env={"PATH": os.environ["PATH"], "DBUS_SESSION_BUS_ADDRESS": self.address, **places},
            stdin=subprocess.PIPE,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
        )
        self._daemon.stdin.write(b"login password")
        self._daemon.stdin.close()
        for _ in range(600):
            with suppress(Exception):
                if not self._on_collection(lambda collection: collection.is_locked()):
                    return
            time.sleep(0.05)
        self.close()
        raise RuntimeError("gnome-keyring did not start")

    def stop(self):
        self._daemon.terminate()
        self._daemon.wait()

    def lock(self):
        self._on_collection(lambda collection: collection.lock())

    def secrets(self):
        return self._on_items(lambda item: item.get_secret().decode())

    def clear(self):
        self._on_items(lambda item: item.delete())

    def overwrite(self, secret):
        self._on_items(lambda item: item.set_secret(secret.encode()))

    def close(self):
        self.stop()
        self._bus.terminate()
        self._bus.communicate()
        self._folder.cleanup()

    def _on_items(self, action):
        return self._on_collection(lambda found: [action(item) for item in found.get_all_items()])

    def _on_collection(self, action):
        from jeepney.io.blocking import open_dbus_connection
        from secretstorage import Collection, add_match_rules

        with closing(open_dbus_connection(self.address)) as connection:
            add_match_rules(connection)
            return action(Collection(connection))
