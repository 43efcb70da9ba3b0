"""Bringing a database to the current schema, and checking that it is whole."""

from contextlib import suppress
from pathlib import Path

from sqlalchemy import Connection

from reticent.errors import VaultError
from reticent.store.database import Database, large_cache
from reticent.store.files import remove_database
from reticent.store.keys import NEWER_VAULT

HEAD = "0006"
MIGRATIONS = Path(__file__).with_name("migrations")


def is_current(database: Database) -> bool:
    """Fails for a database of a later version, which must not be touched."""
    with database.reading() as session:
        revision = _revision(session.connection())
    if revision > HEAD:
        raise VaultError(NEWER_VAULT)
    return revision == HEAD


def migrate(database: Database) -> None:
    """One transaction, which commits only if the result is whole."""
    if is_current(database):
        return
    # Alembic takes a third of a second to import, and most starts do not need it.
    from alembic import command
    from alembic.config import Config

    with database.rebuilding() as connection:
        config = Config(attributes={"connection": connection})
        config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
        command.upgrade(config, HEAD)
        if not is_whole(connection):
            raise VaultError("Upgrading the vault would have damaged it, so it was left as it was.")
        database.start_edition(connection)


def migrate_with_copy(database: Database, copy: Path, key: bytes) -> None:
    """The copy goes once the result is verified, since no forget could reach it."""
    if is_current(database):  # A kill came after the verified migration.
        remove_database(copy)
        return
    try:
        database.copy_to(copy, key)
        migrate(database)
    finally:
        with suppress(VaultError):
            with database.reading() as session:
                intact = is_whole(session.connection())
            if intact:
                remove_database(copy)


def is_whole(connection: Connection) -> bool:
    """Every page decrypts, every index agrees with its table, and every reference has its row."""
    with large_cache(connection):
        sound = connection.exec_driver_sql("PRAGMA integrity_check(1)").scalar() == "ok"
        return sound and not connection.exec_driver_sql("PRAGMA foreign_key_check").first()


def _revision(connection: Connection) -> str:
    run = connection.exec_driver_sql
    if not run("SELECT 1 FROM sqlite_master WHERE name = 'alembic_version'").first():
        return ""
    return str(run("SELECT version_num FROM alembic_version").scalar() or "")
