"""Giving an import's messages to the pipeline. It holds no lock, so others are free to write."""

from collections.abc import Sequence

from sqlalchemy import select
from sqlalchemy.orm import Session

from reticent.memory.importing.incoming import Incoming, unread
from reticent.memory.importing.intake import screen_of
from reticent.memory.workspace import Workspace
from reticent.pipeline.reading import read
from reticent.store.tables.sources import StoredMessage


class BatchReader:
    """Reads the batches of one import, in order. The batch before may not be stored yet."""

    def __init__(self, workspace: Workspace) -> None:
        self._workspace = workspace
        self._last_secrets: Sequence[str] = ()
        self._last_pretences: dict[str, bool] = {}

    def read(self, batch: list[Incoming]) -> list[Incoming]:
        """The unread messages, with what the models made of them."""
        workspace = self._workspace
        with workspace.reading() as session:
            if not (fresh := unread(workspace, session, batch)):
                return []
            self._note_pretences(session, fresh)
            analyse, extractor = workspace.analyser(session), workspace.extractor(session)
            screen = screen_of(workspace, session, workspace.reading)
        self._last_secrets = read(fresh, analyse, screen, extractor, self._last_secrets)
        self._last_pretences = {each.id: each.extraction.pretends_on for each in fresh}
        return fresh

    def _note_pretences(self, session: Session, fresh: list[Incoming]) -> None:
        earlier = StoredMessage.id.in_({each.previous_id for each in fresh})
        stored = session.scalars(select(StoredMessage.id).where(earlier, StoredMessage.pretends_on))
        pretences = dict.fromkeys(stored, True) | self._last_pretences
        for last, each in zip([None, *fresh], fresh, strict=False):
            follows = last and last.id == each.previous_id
            each.pretending = None if follows else pretences.get(each.previous_id or "", False)
