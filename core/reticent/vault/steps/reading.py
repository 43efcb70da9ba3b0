"""Running the models on incoming messages. It holds no lock, so others are free to write."""

from sqlalchemy import select
from sqlalchemy.orm import Session

from reticent.detect.certainty import is_ordinary
from reticent.detect.labelled.answers import secrets_in_answer
from reticent.detect.merge import with_spans
from reticent.escapes import without_invisibles
from reticent.extract.message import Said, Screened, question_for
from reticent.findings import Analysis
from reticent.ingest.marks import remove_marked
from reticent.store.tables.sources import StoredMessage
from reticent.text import Folded
from reticent.vault.steps.incoming import Incoming, unread
from reticent.vault.steps.parts import mended_parts
from reticent.vault.steps.screening import Screen, as_known_values
from reticent.vault.steps.workspace import Workspace


class BatchReader:
    """Reads the batches of one import, in order. The batch before may not be stored yet."""

    def __init__(self, workspace: Workspace) -> None:
        self._workspace = workspace
        self._last_secrets: list[str] = []
        self._last_pretences: dict[str, bool] = {}

    def read(self, batch: list[Incoming]) -> list[Incoming]:
        """The unread messages, with what the models made of them."""
        with self._workspace.reading() as session:
            fresh, analyse = unread(session, batch), self._workspace.analyser(session)
            if not fresh:
                return []
            extractor = self._workspace.extractor(session)
        for each in (each for each in fresh if each.message.parts):
            whole = "\n".join(mended_parts(each.message.parts, analyse)).strip()
            each.content = remove_marked(whole)
        texts = [each.content.text for each in fresh]
        texts += [
            question_for(each.content.text, without_invisibles(each.message.replying_to))
            for each in fresh
        ]
        analyses = analyse(texts)
        for place, each in enumerate(fresh):
            answered = secrets_in_answer(each.message.replying_to, each.content.text)
            each.analysis = analyses[place] = with_spans(analyses[place], answered)
        with self._workspace.reading() as session:
            again = [each.again for each in fresh] + [False] * len(fresh)
            screened = self._screened(session, list(zip(texts, analyses, again, strict=True)))
            states = self._pretences_before(session, fresh)
        messages = [
            Said(message, question, each.message.said_at, each.message.is_memory, pretending)
            for each, message, question, pretending in zip(
                fresh, screened, screened[len(fresh) :], states, strict=False
            )
        ]
        for each, extraction in zip(fresh, extractor.extract(messages), strict=True):
            each.extraction = extraction
        self._last_pretences = {each.id: each.extraction.pretends_on for each in fresh}
        return fresh

    def _screened(
        self, session: Session, found: list[tuple[str, Analysis, bool]]
    ) -> list[Screened]:
        """A secret of one message is hidden in its neighbours too, before the vault knows it."""
        screen, knowledge = Screen(self._workspace, session), self._workspace.knowledge(session)
        found = [
            (text, knowledge.corrected(text, analysis), again) for text, analysis, again in found
        ]
        dropped = (text[s.start : s.end] for text, seen, _ in found for s in screen.dropped(seen))
        secrets = [value for value in dropped if not is_ordinary(value)]
        nearby, self._last_secrets = as_known_values(self._last_secrets + secrets), secrets
        screened = []
        for text, analysis, again in found:
            ranges = screen.withheld(text, analysis, again=again).ranges
            ranges += [(span.start, span.end) for span in nearby.find(text, Folded(text))]
            screened.append(Screened(text, analysis, ranges))
        return screened

    def _pretences_before(self, session: Session, fresh: list[Incoming]) -> list[bool | None]:
        earlier = StoredMessage.id.in_({each.previous_id for each in fresh})
        stored = session.scalars(select(StoredMessage.id).where(earlier, StoredMessage.pretends_on))
        pretences = dict.fromkeys(stored, True) | self._last_pretences
        return [
            None
            if last and last.id == each.previous_id
            else pretences.get(each.previous_id or "", False)
            for last, each in zip([None, *fresh], fresh, strict=False)
        ]
