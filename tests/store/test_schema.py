import importlib
import json
import pkgutil

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import text

from reticent.errors import VaultError
from reticent.store import schema, tables
from reticent.store.tables.base import Base
from tests.scripted import open_vault
from tests.store.next_version import become_next_version, write_migrations
from tests.support import item_with, say


def test_the_migrated_schema_equals_the_models(vault):
    for module in pkgutil.iter_modules(tables.__path__):
        importlib.import_module(f"{tables.__name__}.{module.name}")
    with vault._workspace.reading() as session:
        context = MigrationContext.configure(session.connection())
        assert compare_metadata(context, Base.metadata) == []
        # Alembic does not compare this, and the caches rely on numbers never being reused.
        rising = "SELECT name FROM sqlite_master WHERE sql LIKE '%AUTOINCREMENT%'"
        assert set(session.scalars(text(rising))) == {
            name
            for name, table in Base.metadata.tables.items()
            if table.dialect_options["sqlite"]["autoincrement"]
        }
    assert ScriptDirectory(schema.MIGRATIONS).get_heads() == [schema.HEAD]


def test_rebuilding_a_table_keeps_what_refers_to_it(vault, home, tmp_path, monkeypatch):
    say(vault, "I love jazz.")
    become_next_version(monkeypatch, write_migrations(tmp_path / "migrations"))
    with open_vault() as upgraded:
        history = upgraded.history(item_with(upgraded, "jazz").id)
    assert [source.text for source in history.sources] == ["I love jazz."]
    assert not (home / "before-upgrade.db").exists()
    with pytest.raises(VaultError, match="upgraded"):
        vault.items()


def test_a_migration_that_breaks_references_is_rolled_back(vault, home, tmp_path, monkeypatch):
    say(vault, "I love jazz.")
    copy = home / "before-upgrade.db"
    careless = f"""
    import os
    assert os.path.getsize({str(copy)!r})
    op.execute("DELETE FROM facts")"""
    with monkeypatch.context() as patch:
        become_next_version(patch, write_migrations(tmp_path / "migrations", careless))
        with pytest.raises(VaultError, match="left as it was"):
            open_vault()
    assert item_with(vault, "jazz").fact == "Loves jazz."
    assert not copy.exists()


@pytest.mark.parametrize("newer", ["schema", "key file"])
def test_a_vault_of_a_later_version_is_refused_untouched(vault, home, newer):
    if newer == "schema":
        with vault._workspace.writing() as session:
            session.execute(text("UPDATE alembic_version SET version_num = '9000'"))
    else:
        (home / "key.json").write_text(json.dumps({"format": 2, "unheard_of": True}))
    vault.close()
    before = {path: path.read_bytes() for path in home.iterdir()}
    with pytest.raises(VaultError, match="newer Reticent"):
        open_vault()
    assert {path: path.read_bytes() for path in home.iterdir()} == before
