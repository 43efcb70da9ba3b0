"""Bringing a database to the current schema."""

from pathlib import Path

from sqlalchemy import Connection, inspect, text

from reticent.errors import VaultError
from reticent.store.database import Database
from reticent.store.keys import NEWER_VAULT

HEAD = "0001"


def migrate(database: Database) -> None:
    with database.reading() as session:
        if _revision(session.connection()) == HEAD:
            return
    # Alembic takes a third of a second to import, and most starts do not need it.
    from alembic import command
    from alembic.config import Config

    with database.writing() as session:
        if _revision(session.connection()) > HEAD:
            raise VaultError(NEWER_VAULT)
        config = Config(attributes={"connection": session.connection()})
        location = str(Path(__file__).with_name("migrations"))
        config.set_main_option("script_location", location.replace("%", "%%"))
        command.upgrade(config, HEAD)


def _revision(connection: Connection) -> str:
    if not inspect(connection).has_table("alembic_version"):
        return ""
    return str(connection.scalar(text("SELECT version_num FROM alembic_version")))
