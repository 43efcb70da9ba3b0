"""Which writer read each message, and older facts in today's terms."""

import json

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"

_PROPOSED, _NOT_PROPOSED = 0.7, 0.3


def upgrade() -> None:
    op.add_column("messages", sa.Column("read_by", sa.String(), nullable=False, server_default=""))
    op.add_column(
        "messages", sa.Column("pretends_on", sa.Boolean(), nullable=False, server_default="0")
    )
    database = op.get_bind()
    database.exec_driver_sql("ALTER TABLE facts RENAME COLUMN leave TO exemptions")
    # Inside a JSON string the quotes would be escaped, so only keys match.
    database.exec_driver_sql(
        """UPDATE facts SET ladder = replace(ladder, '"leave":', '"exemptions":')"""
    )
    facts = database.exec_driver_sql("SELECT number, state, level, rung, detection FROM facts")
    rows = [(_converted(*fact), number) for number, *fact in facts.all()]
    if rows:
        database.exec_driver_sql("UPDATE facts SET detection = ? WHERE number = ?", rows)


def _converted(state: str, level: str, rung: int, detection: str) -> str:
    """Worth alone now decides what is proposed, so it is set to give what was decided before."""
    found = json.loads(detection)
    if focus := found.pop("focus", None):
        found["said"] = found["said"][slice(*focus)]
    was_private = found["values"] or (level != "PL1" and rung in (1, 2))
    found["sensitivity"] = "PL2" if was_private else "PL1"
    least = 0.6 if found["values"] else _PROPOSED
    was_picked = found["values"] or found.get("subject") or found["worth"] == 1
    if state.lower() in ("pending", "approved", "synced"):
        found["worth"] = max(found["worth"], _PROPOSED)
    elif not was_picked or found["worth"] < least:
        found["worth"] = min(found["worth"], _NOT_PROPOSED)
    return json.dumps(found, ensure_ascii=False)
