"""Runs one action again and again, and kills it one step later each time.

A step is whatever changes the disk or the keychain for good: a rename, a deletion, a commit.
"""

import gc
import json
import os
import shutil
import signal
import subprocess
import sys
import traceback
from functools import partialmethod
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory

from sqlalchemy import Engine, event

from reticent.store import keychain, schema
from reticent.store.wrapping import UnderPassphrase
from tests.scripted import create_vault, open_vault, restore_vault

NEW_PASSPHRASE = "another passphrase"
ACTIONS = {
    "create": lambda home: create_vault(home),
    "set passphrase": lambda home: open_vault(home).keys.set_passphrase(NEW_PASSPHRASE),
    "use keychain": lambda home: open_vault(home).keys.use_keychain(),
    "rotate": lambda home: open_vault(home).keys.rotate(),
    "destroy": lambda home: open_vault(home).keys.destroy(),
    "backup": lambda home, file: open_vault(home).keys.backup(file),
    "restore": lambda home, file: restore_vault(file, home),
    "set aside": lambda home, file: restore_vault(file, home, set_aside=True),
    "import": lambda home, file: open_vault(home).import_files(file),
    "forget": lambda home, subject: open_vault(home).forget_about(subject),
    "migrate": lambda home, migrations: _open_as_next_version(home, migrations),
}


def stretch_cheaply(set_attribute=setattr):
    cheap = partialmethod(UnderPassphrase.__init__, passes=1, memory_kib=64)
    set_attribute(UnderPassphrase, "__init__", cheap)


class Killer:
    """A process with Reticent loaded, which forks for each attempt."""

    def __init__(self):
        self._process = subprocess.Popen(
            [sys.executable, "-m", "tests.store.dying"],
            cwd=Path(__file__).parents[2],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
        )

    def attempts(self, template, action, *arguments, prepare=lambda: None):
        """Yields a copy of the vault after each kill, and last one in which the action ended."""
        for step in count(1):
            home = template.with_name(f"killed-{step}")
            if template.exists():
                shutil.copytree(template, home)
            prepare()
            order = [dict(os.environ), step, action, *map(str, (home, *arguments))]
            print(json.dumps(order), file=self._process.stdin, flush=True)
            status = int(self._process.stdout.readline())
            assert status in (0, -signal.SIGKILL)
            assert status or step > 1
            yield home
            if not status:
                return

    def close(self):
        self._process.communicate()


def _open_as_next_version(home, migrations):
    schema.HEAD, schema.MIGRATIONS = "9000", Path(migrations)
    open_vault(home)


def _die_at(step):
    steps = count(1)

    def take_step(*_):
        if next(steps) == step:
            os.kill(os.getpid(), signal.SIGKILL)

    def on_audit(name, arguments):
        if name in ("os.rename", "os.remove") and os.path.exists(arguments[0]):  # noqa: PTH110
            take_step()

    def stepping(function):
        return lambda *arguments: (take_step(), function(*arguments), take_step())[1]

    sys.addaudithook(on_audit)
    event.listen(Engine, "commit", take_step)
    keychain.store_key, keychain.delete_key = map(
        stepping, (keychain.store_key, keychain.delete_key)
    )


def _serve():
    # Loaded once here, so that no attempt pays for them.
    import keyring.backends.SecretService  # noqa: F401

    import reticent.vault.restoring  # noqa: F401

    stretch_cheaply()
    with TemporaryDirectory() as folder, create_vault(folder, passphrase="any") as vault:
        vault.add("I love jazz.")
        vault.forget_about("jazz")
    gc.freeze()
    for line in sys.stdin:
        environment, step, action, *arguments = json.loads(line)
        if not (child := os.fork()):
            os.environ.clear()
            os.environ.update(environment)
            _die_at(step)
            try:
                ACTIONS[action](*arguments)
            except BaseException:
                traceback.print_exc()
                os._exit(1)
            os._exit(0)
        print(os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]), flush=True)


if __name__ == "__main__":
    _serve()
