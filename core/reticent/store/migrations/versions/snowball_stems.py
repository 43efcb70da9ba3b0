"""The words of each search entry, as the Snowball stemmer gives them."""

import zlib

from alembic import op

from reticent.values.text import terms

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    database = op.get_bind()
    facts = database.exec_driver_sql(
        "SELECT number, text FROM facts JOIN search_entries ON fact_number = number"
    )
    if rows := [(_packed(text), number) for number, text in facts.all()]:
        database.exec_driver_sql("UPDATE search_entries SET words = ? WHERE fact_number = ?", rows)


def _packed(text: str) -> bytes:
    return b"".join(zlib.crc32(term.encode()).to_bytes(4, "little") for term in terms(text))
