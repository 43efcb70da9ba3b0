"""Where the vault is."""

import os
from pathlib import Path

from platformdirs import user_data_path


def default_home() -> Path:
    chosen = os.environ.get("RETICENT_HOME")
    return Path(chosen).expanduser() if chosen else user_data_path("Reticent", appauthor=False)


def passphrase_from_environment() -> str | None:
    return os.environ.get("RETICENT_PASSPHRASE") or None
