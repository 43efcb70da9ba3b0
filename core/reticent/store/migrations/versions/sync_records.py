"""What detection said of an approved text, queued writes, and whether a forget was wiped."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.add_column("publications", sa.Column("analysis", sa.LargeBinary(), nullable=True))
    op.add_column("deliveries", sa.Column("ticket", sa.String(), nullable=True))
    op.add_column("receipts", sa.Column("wiped", sa.Boolean(), nullable=False, server_default="0"))
    op.execute("UPDATE receipts SET wiped = (SELECT erasures <= wiped_erasures FROM header)")
