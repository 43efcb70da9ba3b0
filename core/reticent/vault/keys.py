"""What can be done to an open vault as a whole. A kill at any point leaves it usable."""

import os
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from reticent.errors import InputError, StateError
from reticent.memory.use_case import UseCase
from reticent.memory.workspace import Workspace, header
from reticent.store import rekeying
from reticent.store.backup import write_backup
from reticent.store.counters import request_wipe
from reticent.store.wrapping import new_recovery_key
from reticent.values.home import passphrase_from_environment

if TYPE_CHECKING:
    from reticent.sync.cloud import Cloud


class Keys(UseCase):
    def __init__(self, workspace: Workspace, cloud: Callable[[], "Cloud"]) -> None:
        super().__init__(workspace)
        self._cloud = cloud

    def new_recovery_key(self) -> str:
        """It is stored nowhere. It opens the vault and later backups, in place of the last one."""
        recovery_key = new_recovery_key()
        rekeying.set_recovery_key(self._workspace.folder, self._master(), recovery_key)
        self._record("recovery key made")
        return recovery_key

    def set_passphrase(self, passphrase: str) -> None:
        """Change the passphrase, or move the key out of the keychain and under one."""
        rekeying.protect(self._workspace.folder, self._master(), passphrase)
        self._record("passphrase set")

    def use_keychain(self) -> None:
        """Move the key into the keychain. After a recovery, this puts it back there."""
        rekeying.protect(self._workspace.folder, self._master(), None)
        self._record("key moved to the keychain")

    def rotate(self, passphrase: str | None = None) -> None:
        """Encrypt the vault under a new key. Its `passphrase` and recovery key stay the same.

        Other programs that have it open fail from then on, until they open it again.
        """
        workspace = self._workspace
        passphrase = passphrase or passphrase_from_environment()
        workspace.master_key = rekeying.rotate(
            workspace.folder, workspace.database, self._master(), passphrase
        )
        old_pages_remain = not workspace.database.empty_journal()
        with workspace.writing() as session:
            if old_pages_remain:
                request_wipe(session)
            workspace.record(session, None, "key rotated")

    def backup(self, path: str | os.PathLike[str], passphrase: str | None = None) -> None:
        """Write one encrypted file, which `passphrase` and the present recovery key each open.

        The passphrase is by default `RETICENT_PASSPHRASE`, and may be absent if there is a
        recovery key. No forget reaches a backup.
        """
        workspace, master, target = self._workspace, self._master(), Path(path).expanduser()
        if target.resolve().parent == workspace.folder.path.resolve():
            raise InputError("Keep a backup outside the vault's folder, or it is lost with it.")
        passphrase = passphrase_from_environment() if passphrase is None else passphrase
        recovery = workspace.folder.key_file().recovery
        write_backup(workspace.database, target, passphrase, master, recovery)

    def destroy(self, *, leave_cloud_copies: bool = False) -> None:
        """Delete the cloud copies, then the vault and its key. Backups are left alone.

        Fails, with the vault still there, while an endpoint may hold a copy.
        """
        master = self._master()
        if not leave_cloud_copies:
            self._empty_endpoints()
        self._workspace.close()
        self._workspace.folder.destroy(master)

    def _empty_endpoints(self) -> None:
        cloud = self._cloud()
        if cloud.endpoints():
            cloud.revoke_everything()
        if holding := [each.name for each in cloud.endpoints() if each.held or each.to_delete]:
            raise StateError(
                f"The vault was not deleted, since {', '.join(holding)} may still hold its items; "
                "try again once that syncs, or leave the cloud copies."
            )

    def _master(self) -> bytes:
        """Fails if the vault is closed, or another program has changed it under this one."""
        with self._workspace.reading() as session:
            header(session)
        return self._workspace.master_key

    def _record(self, action: str) -> None:
        with self._workspace.writing() as session:
            self._workspace.record(session, None, action)
