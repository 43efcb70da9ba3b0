"""Reading a vault of an older schema from a disk on which it cannot be upgraded."""

from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from reticent.errors import VaultError
from reticent.store.database import Database
from reticent.store.schema import migrate
from reticent.store.wrapping import new_key


class UpgradedCopy(Database):
    """Read-only, like its original. Its key is only in memory, so a kill leaves nothing legible."""

    def __init__(self, original: Database) -> None:
        try:
            self._folder = TemporaryDirectory(prefix="reticent-", ignore_cleanup_errors=True)
        except OSError:
            raise VaultError(
                "The vault is read-only and needs an upgrade, which needs a temporary folder."
            ) from None
        path, key = Path(self._folder.name, "vault.db"), new_key()
        try:
            original.copy_to(path, key)
            with closing(Database(path, key)) as copy:
                migrate(copy)
                copy.empty_journal()
        except BaseException:
            self._folder.cleanup()
            raise
        super().__init__(path, key)
        self.is_writable, self.is_read_only = False, True

    def close(self) -> None:
        super().close()
        self._folder.cleanup()
