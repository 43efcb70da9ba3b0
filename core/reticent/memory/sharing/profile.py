"""The subject and the usefulness of each approved text. Private facts have no say in either."""

from typing import Any

from sqlalchemy import Row, select

from reticent.compile.ladders import subject_of
from reticent.compile.profile import BACKGROUND, most_useful_first, usefulness
from reticent.memory.lookup import chunks
from reticent.memory.searching.encoding import allowance, encode_publications
from reticent.memory.sharing.outbox import SHARED
from reticent.memory.workspace import Workspace
from reticent.pipeline.proposing import query_bank
from reticent.recall.vectors import unpack_vectors
from reticent.store.tables.facts import Fact
from reticent.store.tables.publications import Publication
from reticent.values.statements import Statement
from reticent.values.taxonomy import HARMLESS_SUBJECTS, Kind, Level
from reticent.values.text import language_of


def profile(workspace: Workspace) -> dict[str, str]:
    """Subjects by publication id, the most useful first. The texts have yet to pass the gate."""
    columns = Publication.id, Publication.text, Publication.meaning
    shared = select(*columns, Fact.level, Fact.subject, Fact.traits).join(Fact).where(SHARED)
    with workspace.reading() as session:
        # Ids are random, so ties do not show when things were said.
        rows = sorted(session.execute(shared), key=lambda row: row.id)
    meanings = {row.id: row.meaning for row in rows if row.meaning}
    waiting = [row.id for row in rows if not row.meaning]
    meanings |= encode_publications(workspace, waiting[: allowance(len(waiting))])
    useful: dict[str, float] = {}
    for ids in chunks(meanings):
        vectors = unpack_vectors([meanings[id_] for id_ in ids])
        scores = usefulness(vectors, query_bank(workspace.models.encode))
        useful.update(zip(ids, scores.tolist(), strict=True))
    subjects = list(map(_subject, rows))
    order = most_useful_first(subjects, [useful.get(row.id, 0) for row in rows])
    return {rows[place].id: subjects[place] for place in order}


def _subject(row: Row[*tuple[Any, ...]]) -> str:
    """A heading such as "health" would give away what a vague wording leaves out."""
    if row.level is Level.PL1 and row.subject in HARMLESS_SUBJECTS:
        return str(row.subject)
    if row.traits:
        return BACKGROUND
    return subject_of(Statement(row.text, row.text, language_of(row.text), Kind.LASTING, 1.0))
