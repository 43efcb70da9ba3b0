"""Bringing back a backup, as a new vault or in place of the one it was taken from."""

from contextlib import closing

from sqlalchemy import Connection, exists, select, update
from sqlalchemy.orm import Session

from reticent.errors import KeychainUnavailableError, VaultError, VaultExistsError
from reticent.memory.settling import settle
from reticent.memory.workspace import Clock, Workspace, header
from reticent.pipeline.models import Models
from reticent.store import keychain
from reticent.store.backup import Backup
from reticent.store.copying import replace_rows
from reticent.store.folder import VaultFolder
from reticent.store.keys import KeyFile
from reticent.store.rekeying import changing, unlock
from reticent.store.tables.aliases import Alias
from reticent.store.tables.cloud import Endpoint
from reticent.store.tables.facts import Event
from reticent.store.tables.settings import Header
from reticent.store.tables.sources import Source
from reticent.store.tables.values import Fingerprint
from reticent.store.wrapping import new_key
from reticent.vault.going_back import go_back

PAUSED = (
    "The vault was restored from a backup, which may hold items that were deleted there since. "
    "Check the endpoint, then resume it."
)


def restore(
    backup: Backup,
    folder: VaultFolder,
    passphrase: str | None,
    now: Clock,
    models: Models,
    *,
    set_aside: bool,
) -> Workspace:
    with folder.locked():
        # Unlocking clears away an unpacked backup, so it comes first.
        master = _unlock_for_restoring(folder, passphrase, now, models) if not set_aside else None
        with backup.unpacked(folder.unpacked_backup_path) as source:
            if master is None:
                master = _as_new_vault(backup, source, folder, passphrase, now)
            else:
                _in_place(backup, source, Workspace(folder, master, now, models))
    workspace = Workspace(folder, master, now, models)
    try:
        settle(workspace)
    except BaseException:
        workspace.close()
        raise
    return workspace


def _unlock_for_restoring(
    folder: VaultFolder, passphrase: str | None, now: Clock, models: Models
) -> bytes | None:
    if not folder.exists():
        return None
    try:
        master = unlock(folder, passphrase)
        Workspace(folder, master, now, models).close()
    except VaultError as error:
        cause = str(error).split(";")[0].rstrip(".")
        raise type(error)(f"{cause}; to restore without that vault, set it aside.") from None
    return master


def _as_new_vault(
    backup: Backup, source: Connection, folder: VaultFolder, passphrase: str | None, now: Clock
) -> bytes:
    master = new_key()
    keys = KeyFile.protecting(master, passphrase, backup.recovery_for(master))
    if folder.exists():
        if passphrase is None and not keychain.is_available():
            raise KeychainUnavailableError("No keychain is available, so choose a passphrase.")
        folder.set_aside()
    folder.create(keys, master, lambda session: _take_whole(source, session, now))
    return master


def _in_place(backup: Backup, source: Connection, workspace: Workspace) -> None:
    """One transaction in the open database, so other programs see all of it or none."""
    folder, master = workspace.folder, workspace.master_key
    with closing(workspace), changing(folder, master) as keys:
        with workspace.writing() as session:
            its_own = header(session).fingerprint_key == source.scalar(
                select(Header.fingerprint_key)
            )
            if its_own:
                go_back(workspace, session, source)
            elif _is_unused(session):
                _take_whole(source, session, workspace.now)
            else:
                raise VaultExistsError(
                    f"The backup is of another vault than the one in {folder.path}; "
                    "to restore it there, set that one aside."
                )
            workspace.database.start_edition(session.connection())
        if not its_own and keys.recovery is None:
            keys.changed(recovery=backup.recovery_for(master)).write(folder.key_path)


def _is_unused(session: Session) -> bool:
    tables = Source, Endpoint, Fingerprint, Alias
    return not any(session.scalar(select(exists().select_from(table))) for table in tables)


def _take_whole(source: Connection, session: Session, now: Clock) -> None:
    replace_rows(source, session.connection())
    session.expunge_all()
    session.execute(
        update(Endpoint).where(~Endpoint.removed).values(paused=PAUSED, key_refused=False)
    )
    session.add(Event(at=now(), action="restored", detail="from a backup, as a new vault"))
