"""The sentence encoder's vectors, which are filled in later, and an index for loading."""

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"


def upgrade() -> None:
    op.create_table(
        "meanings",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("fact_number", sa.Integer(), nullable=False),
        sa.Column("vector", sa.LargeBinary(), nullable=False),
        sa.ForeignKeyConstraint(
            ["fact_number"],
            ["search_entries.fact_number"],
            name="fk_meanings_fact_number",
            ondelete="CASCADE",
        ),
        sa.PrimaryKeyConstraint("id", name="pk_meanings"),
        sa.UniqueConstraint("fact_number", name="uq_meanings_fact_number"),
        sqlite_autoincrement=True,
    )
    op.add_column("publications", sa.Column("meaning", sa.LargeBinary(), nullable=True))
    op.create_index("ix_facts_said", "facts", ["number", "message_id", "said_at"])
