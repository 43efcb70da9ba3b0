"""The migrations of an imagined later Reticent."""

import shutil

from reticent.store import schema

REBUILDS_FACTS = """
    with op.batch_alter_table("facts", recreate="always") as facts:
        facts.add_column(sa.Column("later", sa.Integer()))
"""


def write_migrations(folder, body=REBUILDS_FACTS):
    shutil.copytree(schema.MIGRATIONS, folder, ignore=shutil.ignore_patterns("__pycache__"))
    (folder / "versions" / "later.py").write_text(
        "import sqlalchemy as sa\nfrom alembic import op\n"
        f'revision, down_revision = "9000", "{schema.HEAD}"\ndef upgrade():{body}'
    )
    return folder


def become_next_version(monkeypatch, migrations):
    monkeypatch.setattr(schema, "HEAD", "9000")
    monkeypatch.setattr(schema, "MIGRATIONS", migrations)
