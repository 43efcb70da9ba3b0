"""Keys, backups, and deleting a vault."""

from reticent.vault.keys.keys import Keys

__all__ = ["Keys"]
