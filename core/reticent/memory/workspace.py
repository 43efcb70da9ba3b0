"""An open vault's database, with what is derived from it and kept in memory."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from datetime import datetime
from typing import cast

from sqlalchemy import text
from sqlalchemy.orm import Session

from reticent.compile.gate import Gate
from reticent.detect.detector import Detector
from reticent.detect.fingerprints import Hasher
from reticent.detect.second_opinion import LoopbackModel, OnnxClassifier, SecondOpinion
from reticent.errors import VaultError
from reticent.extract.extractor import Extractor
from reticent.extract.loopback_writer import LoopbackWriter
from reticent.memory.background import Background
from reticent.memory.cache import Cache
from reticent.memory.known.stored_knowledge import StoredKnowledge
from reticent.models.loopback import LoopbackChat
from reticent.pipeline.models import Models
from reticent.recall.index import Entry, FactIndex
from reticent.store.counters import TRIGGERS, counters
from reticent.store.database import rows_changed
from reticent.store.folder import VaultFolder
from reticent.store.tables.facts import Event, Fact
from reticent.store.tables.settings import Header, PolicyVersion
from reticent.store.wiping import Wiper
from reticent.values.findings import Analyse
from reticent.values.policy import Policy
from reticent.values.preferences import Preferences

Clock = Callable[[], datetime]

# SQLite would look each fact up in its table, whose rows are large.
_NEWER_ENTRIES = text(
    "SELECT fact_number, words, vector, message_id, said_at FROM search_entries "
    "CROSS JOIN facts INDEXED BY ix_facts_said ON number = fact_number "
    "WHERE fact_number > :last ORDER BY fact_number"
)


class DetectionNeeded(Exception):
    """Ends a transaction, so that the detection that it needs can run without the write lock."""

    def __init__(self, detect: Callable[[], object]) -> None:
        self.detect = detect


class Workspace:
    """Safe to share between threads. Its caches notice what other processes change."""

    def __init__(self, folder: VaultFolder, master_key: bytes, now: Clock, models: Models) -> None:
        self.folder = folder
        self.master_key = master_key
        self.now = now
        self.models = models
        self.database = folder.open(master_key)
        self.database.triggers = TRIGGERS
        self.wiper = Wiper(self.database)
        self.indexing = Background("index")
        self._closed = False
        self._policy, self._knowledge = Cache[Policy](), Cache[StoredKnowledge]()
        self._index, self._detector = Cache[FactIndex](), Cache[Detector]()
        with self.reading() as session:
            self.hasher = Hasher(header(session).fingerprint_key)

    @contextmanager
    def reading(self) -> Iterator[Session]:
        self._require_open()
        with self.database.reading() as session:
            yield session

    @contextmanager
    def writing(self, *, visible: bool = True) -> Iterator[Session]:
        """One transaction. Never nest it. A change that no window shows is not `visible`."""
        self._require_open()
        may_have_written = True
        try:
            with self.database.writing() as session:
                before = rows_changed(session)
                try:
                    yield session
                except DetectionNeeded:
                    may_have_written = rows_changed(session) != before
                    raise
                if visible:
                    header(session).revision += 1
        except BaseException:
            if may_have_written:
                self.drop_caches()  # They may hold rows that were never committed.
            raise

    def drop_caches(self) -> None:
        for cache in (self._policy, self._knowledge, self._index):
            cache.drop()

    def drop_erased(self, session: Session) -> None:
        """Let go of what any process has erased, without waiting for the cache's next use."""
        self._policy.drop_unless(_rules_stamp(session))
        self._knowledge.drop_unless(_rules_stamp(session))
        self._index.drop_unless(counters(session).erasures)

    def close(self) -> None:
        self.indexing.close()
        self._closed = True
        self.drop_caches()
        self.wiper.close()
        self.database.close()

    def policy_version(self, session: Session) -> int:
        return counters(session).policy_version

    def policy(self, session: Session) -> Policy:
        def load() -> Policy:
            stored = session.get_one(PolicyVersion, self.policy_version(session))
            return Policy.from_yaml(stored.yaml)

        return self._policy.get(_rules_stamp(session), load)

    def preferences(self, session: Session) -> Preferences:
        return Preferences.model_validate(header(session).preferences)

    def stamp(self, session: Session) -> object:
        """Differs once the policy or the preferences have changed, or anything was erased."""
        return counters(session), header(session).preferences

    def knowledge(self, session: Session) -> StoredKnowledge:
        def load() -> StoredKnowledge:
            return StoredKnowledge(self.hasher, header(session).owner_name, self.policy(session))

        stamp = _rules_stamp(session)
        with self._knowledge.lock:
            knowledge = self._knowledge.get(stamp, load)
            knowledge.catch_up(session)
            return knowledge

    def index(self, session: Session) -> FactIndex:
        index = self._index.get(counters(session).erasures, FactIndex)
        session.flush()
        entries = session.connection().execute(_NEWER_ENTRIES, {"last": index.last_number})
        for part in entries.partitions(10_000):
            index.extend(cast("Sequence[Entry]", part))
        return index

    def detector(self, session: Session) -> Detector:
        chosen = self.preferences(session)
        folder, model = chosen.second_opinion_folder, chosen.second_opinion_model

        def load() -> Detector:
            opinions: list[SecondOpinion] = [OnnxClassifier(folder)] if folder else []
            opinions += [LoopbackModel(model.url, model.model)] if model else []
            return Detector(opinions, tagger=self.models.tagger)

        return self._detector.get((folder, model), load)

    def analyser(self, session: Session) -> Analyse:
        """Detection with the person's name. It needs no session, so it can run outside one."""
        detector, name = self.detector(session), header(session).owner_name
        return lambda texts: detector.analyse(texts, name) if texts else []

    def extractor(self, session: Session) -> Extractor:
        """Like the analyser, it needs no session."""
        network, model = self.models.writer, self.preferences(session).proposing_model
        if model is None:
            return Extractor(network, network, self.analyser(session))
        writer = LoopbackWriter(LoopbackChat(model.url, model.model).suggest_json, network)
        return Extractor(writer, network, self.analyser(session))

    def gate(self, session: Session) -> Gate:
        """It runs detection, so a writing session takes its gate from `gated` instead."""
        return Gate(self.analyser(session), self.knowledge(session))

    def record(self, session: Session, fact: Fact | None, action: str, detail: str = "") -> None:
        """Add to the timeline of a fact, or of the vault. `detail` must hold no private text."""
        session.add(
            Event(
                fact_number=fact.number if fact else None,
                at=self.now(),
                action=action,
                detail=detail,
                policy_version=fact.policy_version if fact else self.policy_version(session),
            )
        )

    def _require_open(self) -> None:
        if self._closed:
            raise VaultError("The vault was closed or locked; open it again.")


def _rules_stamp(session: Session) -> tuple[int, int]:
    found = counters(session)
    return found.policy_version, found.knowledge_epoch


def header(session: Session) -> Header:
    # A session holds its rows weakly, and would query for this one again at every call.
    session.info["header"] = row = session.get_one(Header, 1)
    return row
