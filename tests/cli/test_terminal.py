"""Commands as a person at a keyboard meets them."""

import os
import pty
import subprocess
from contextlib import suppress

from tests.scripted import open_vault
from tests.support import COMMAND, PASSPHRASE, say, stored


def at_terminal(arguments, answers, **environment):
    """All that the terminal shows. Each answer is typed once its prompt is there."""
    keyboard, terminal = pty.openpty()
    ends = dict.fromkeys(("stdin", "stdout", "stderr"), terminal)
    command = ["setsid", "--ctty", "--wait", *COMMAND, *map(str, arguments)]
    settings = os.environ | {"DBUS_SESSION_BUS_ADDRESS": "disabled:"} | environment
    shown, waiting = b"", list(answers.items())
    with subprocess.Popen(command, env=settings, **ends) as process:
        os.close(terminal)
        with suppress(OSError):  # Reading fails once the command has ended.
            while piece := os.read(keyboard, 4096):
                shown += piece
                if shown.endswith(b": "):
                    prompt, answer = waiting.pop(0) if waiting else ("", "\x03")
                    expected = shown.endswith(f"{prompt}: ".encode())
                    os.write(keyboard, f"{answer}\n".encode() if expected else b"\x03")
    os.close(keyboard)
    assert (process.returncode, waiting) == (0, []), shown
    return shown


def test_without_a_keychain_init_asks_for_a_passphrase_and_points_to_the_recovery_key():
    answers = {"New passphrase": "电池 staple", "The same again": "电池 staple"}
    shown = at_terminal(["init"], answers, RETICENT_PASSPHRASE="")
    assert b"reticent key recovery" in shown
    assert b"staple" not in shown
    open_vault(passphrase="电池 staple").close()


def test_a_secret_that_is_typed_is_not_shown(vault, home):
    say(vault, "I love jazz, zebrafinch.")
    shown = at_terminal(["mark", "secret"], {"The secret": "zebrafinch"})
    assert b"zebrafinch" not in shown
    assert not stored(home, "zebrafinch")


def test_restoring_asks_for_each_passphrase_once(vault, tmp_path):
    vault.keys.backup(tmp_path / "backup", "another")
    answers = {"The backup's passphrase": "another", "The vault's passphrase": PASSPHRASE}
    shown = at_terminal(["restore", tmp_path / "backup"], answers, RETICENT_PASSPHRASE="")
    assert b"Restored 0 items" in shown


def test_a_terminal_gets_its_own_encoding(vault):
    say(vault, "我有高血压。")
    assert "高血压".encode("gbk") in at_terminal(["list"], {}, PYTHONIOENCODING="gbk")
