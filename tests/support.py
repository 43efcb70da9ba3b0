"""What the tests of every folder share."""

import json
import os
import shutil
import subprocess
import sys
from datetime import UTC, datetime, timedelta
from pathlib import Path

import pytest
from cryptography.hazmat.primitives.ciphers import Cipher, algorithms, modes

from reticent.store.folder import VaultFolder
from reticent.store.keys import database_key

PASSPHRASE = "correct horse ünd 电池"
COMMAND = [sys.executable, str(Path(__file__).with_name("scripted") / "command.py")]
SHIPPED_COMMAND = [sys.executable, "-m", "reticent_app.main"]
_PAGE, _RESERVED, _SALT, _WAL_HEADER, _FRAME_HEADER = 4096, 80, 16, 32, 24


class Clock:
    """Moves only when told to, but for a tick that keeps events in order."""

    def __init__(self):
        self.now = datetime(2030, 1, 1, tzinfo=UTC)

    def __call__(self):
        self.now += timedelta(microseconds=10)
        return self.now

    def advance(self, **duration):
        self.now += timedelta(**duration)


def chat_line(*messages, day=None):
    """One conversation in the plain format. A message is its text, or all of its fields."""
    dated = {"timestamp": day} if day else {}
    fields = (m if isinstance(m, dict) else {"content": m} for m in messages)
    return json.dumps({"messages": [{"role": "user"} | dated | each for each in fields]}) + "\n"


def say(vault, *messages, day=None):
    """Import one conversation."""
    return vault.import_text(chat_line(*messages, day=day))


def item_with(vault, words):
    (item,) = vault.items(containing=words)
    return item


def exported(vault):
    return sorted(item.text for item in vault.export())


def decrypted_bytes(home, passphrase=PASSPHRASE):
    """Every page of the database and its journal, free ones too, and every other file."""
    folder = VaultFolder(home)
    key = algorithms.AES(database_key(folder.key_file().unlock(passphrase)))

    def decrypt(page, skip):
        body, start = page[skip:-_RESERVED], page[-_RESERVED:][:16]
        return Cipher(key, modes.CBC(start)).decryptor().update(body)

    parts = []
    for path in (path for path in home.rglob("*") if path.is_file()):
        # Closing a file drops this process's locks on it, so another process has to read it.
        reader = "import sys; sys.stdout.buffer.write(open(sys.argv[1], 'rb').read())"
        content = subprocess.check_output([sys.executable, "-Sc", reader, path])
        if path.name == "vault.db":
            for at in range(0, len(content), _PAGE):
                parts.append(decrypt(content[at : at + _PAGE], _SALT if at == 0 else 0))
        elif path.name == "vault.db-wal":
            for at in range(_WAL_HEADER, len(content) - _PAGE, _FRAME_HEADER + _PAGE):
                page = content[at + _FRAME_HEADER :][:_PAGE]
                parts.append(decrypt(page, _SALT if content[at : at + 4] == b"\0\0\0\1" else 0))
        else:  # Ciphertext is left out, since it would now and then spell a short word by chance.
            parts.append(content)
    return b"".join(parts)


def stored(home, text):
    return text.lower().encode() in decrypted_bytes(home).lower()


def require_program(name):
    if not shutil.which(name):
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{name} is not installed")
