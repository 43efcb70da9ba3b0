"""What each request to forget withheld, and which facts were said in one sentence."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    reach = sa.Enum("subject", "last remark", "conversation", native_enum=False, length=32)
    op.add_column(
        "forget_requests", sa.Column("reach", reach, nullable=False, server_default="subject")
    )
    for name in ("follows_facts", "doubtful", "confirmed"):
        op.add_column("forget_requests", _flag(name))
    # "Remember that ..." was stored as such a request too, and its verb was not kept.
    op.execute("UPDATE forget_requests SET doubtful = 1")
    op.add_column("facts", _flag("needs_review"))
    op.add_column("messages", sa.Column("shared_sentences", sa.JSON(), nullable=True))
    op.create_table(
        "withholdings",
        sa.Column("request_id", sa.Integer(), nullable=False),
        sa.Column("fact_number", sa.Integer(), nullable=False),
        sa.PrimaryKeyConstraint("request_id", "fact_number", name="pk_withholdings"),
        sa.ForeignKeyConstraint(
            ["request_id"],
            ["forget_requests.id"],
            name="fk_withholdings_request_id",
            ondelete="CASCADE",
        ),
        sa.ForeignKeyConstraint(
            ["fact_number"],
            ["facts.number"],
            name="fk_withholdings_fact_number",
            ondelete="CASCADE",
        ),
    )
    op.create_index("ix_withholdings_fact_number", "withholdings", ["fact_number"])
    op.create_index("ix_events_action", "events", ["action"])


def _flag(name: str) -> sa.Column[bool]:
    return sa.Column(name, sa.Boolean(), nullable=False, server_default="0")
