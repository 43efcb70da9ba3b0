"""A vault of many facts for benchmarks, made by copying rows so that no model has to run."""

import random
import secrets
from itertools import cycle, islice

from sqlalchemy import insert, select

from reticent import Vault
from reticent.memory.lookup import chunks
from reticent.models.embedder import embed
from reticent.recall.vectors import pack_vector
from reticent.recall.words import pack_words
from reticent.store.tables.facts import Excerpt, Fact, Meaning, SearchEntry
from reticent.store.tables.sources import StoredMessage
from tests.benchmarks.made_up_chats import sentences
from tests.support import PASSPHRASE, say

_SEED_MESSAGES = 60


def build(home, facts, models=None):
    """Create and return an open vault in `home`, under the tests' passphrase."""
    vault = Vault.create(home, name="Noor Haddad", passphrase=PASSPHRASE, models=models)
    say(vault, *islice(sentences(random.Random(1)), _SEED_MESSAGES), day="2026-03-01")
    texts = sentences(random.Random(2))
    samples = list(islice(sentences(random.Random(2)), _SEED_MESSAGES))
    meanings = cycle(map(pack_vector, vault._workspace.models.encode(samples)))
    with vault._workspace.writing() as session:
        seeds = [row._asdict() for row in session.execute(select(*Fact.__table__.c))]
        message = session.execute(select(*StoredMessage.__table__.c)).first()._asdict()
        first = max(seed["number"] for seed in seeds) + 1
        numbers = range(first, first + facts - len(seeds))
        for chunk in chunks(zip(numbers, cycle(seeds), texts), 5000):
            _insert_copies(session, chunk, message, meanings)
    vault.tidy()
    return vault


def _insert_copies(session, chunk, message, meanings):
    rows = {table: [] for table in (StoredMessage, Fact, Excerpt, SearchEntry, Meaning)}
    for (number, seed, text), vector in zip(chunk, embed([t for *_, t in chunk]), strict=True):
        message_id = secrets.token_hex(16)
        rows[StoredMessage].append(message | {"id": message_id, "transcript": text})
        rows[Fact].append(
            seed
            | {"number": number, "id": secrets.token_hex(6), "key": secrets.token_bytes(16)}
            | {"message_id": message_id, "text": text, "slot": None, "traits": None}
            | {"public_text": seed["public_text"] and text}
            | {"detection": seed["detection"] | {"said": text, "values": []}}
        )
        rows[Excerpt].append({"fact_number": number, "message_id": message_id, "said": text})
        rows[SearchEntry].append(
            {"fact_number": number, "words": pack_words(text), "vector": pack_vector(vector)}
        )
        # A borrowed meaning is as slow to search as its own, which would take minutes to make.
        rows[Meaning].append({"fact_number": number, "vector": next(meanings)})
    for table, values in rows.items():
        session.execute(insert(table), values)
