"""A vault's known values and fingerprints: their rows, and the copy of them in memory."""

from datetime import datetime

from sqlalchemy import insert, select
from sqlalchemy.orm import Session

from reticent.alias.entities import EntityGraph
from reticent.detect.fingerprints import Hasher, signs_of
from reticent.detect.known import KNOWN_VALUE
from reticent.pipeline.knowledge import Knowledge
from reticent.store.tables.values import Entity, Fingerprint, Spelling
from reticent.values.policy import Policy
from reticent.values.statements import Value
from reticent.values.taxonomy import PRIVATE_TERM, BlockReason, Level
from reticent.values.text import fold


class StoredKnowledge(Knowledge):
    def __init__(self, hasher: Hasher, owner_name: str | None, policy: Policy) -> None:
        super().__init__(hasher, owner_name, policy)
        self._hasher = hasher
        self._entities = EntityGraph()
        self._spelling_ids: dict[str, int] = {}
        self._last_spelling = self._last_fingerprint = 0

    def catch_up(self, session: Session) -> None:
        """Take in what was added since the last call, by any process."""
        spellings = select(*Spelling.__table__.c).where(Spelling.id > self._last_spelling)
        for row in session.execute(spellings.order_by(Spelling.id)):
            self._take_in(row.id, row.entity_id, row.text, row.privacy_type, row.level)
        prints = select(*Fingerprint.__table__.c).where(Fingerprint.id > self._last_fingerprint)
        for row in session.execute(prints.order_by(Fingerprint.id)):
            self._last_fingerprint = row.id
            self._blocked.add(row)

    def learn(self, session: Session, value: Value) -> int:
        """The id of the value's spelling, which is stored if it is new. Needs a writing session."""
        folded = fold(value.text)
        if folded not in self._spelling_ids:
            # Straight on the connection, which spares a flush of the session for every value.
            write, kind = session.connection().execute, {"privacy_type": value.privacy_type}
            entity_id = self._entities.entity_of(value.text, value.privacy_type)
            entity_id = entity_id or write(insert(Entity), kind).lastrowid
            row = {"text": value.text, "folded": folded, "level": value.level, **kind}
            row_id = write(
                insert(Spelling),
                row | {"entity_id": entity_id, "settled": value.rule == KNOWN_VALUE},
            ).lastrowid
            self._take_in(row_id, entity_id, value.text, value.privacy_type, value.level)
        return self._spelling_ids[folded]

    def block(
        self,
        session: Session,
        value: str,
        why: BlockReason,
        privacy_type: str,
        expires_at: datetime | None = None,
        *,
        look_back: bool = True,
    ) -> None:
        """Keep only a fingerprint of the value. Seeing it again extends the fingerprint's life.

        With `look_back`, the value is also cut out of what was stored earlier. Without, a secret
        only holds back the facts that have it.
        """
        is_a_term = why is BlockReason.FORGOTTEN and privacy_type == PRIVATE_TERM
        found = self._hasher.print_of(value, signs_of(value) if is_a_term else "")
        row = session.scalar(select(Fingerprint).where(Fingerprint.digest == found.digest))
        if row is None:
            row = Fingerprint(**found._asdict(), privacy_type=privacy_type)
            row.settled = why is not BlockReason.SECRET
            session.add(row)
        elif row.why is BlockReason.FORGOTTEN and expires_at is None and (is_a_term or look_back):
            row.privacy_type = privacy_type  # From now on it counts in every sense.
        elif row.expires_at is None or why is BlockReason.DROPPED:
            return
        elif why is BlockReason.GUESSED and row.why is BlockReason.SECRET:
            why = BlockReason.SECRET
        elif expires_at is None:
            row.privacy_type = privacy_type
        if look_back and not row.looked_back:
            row.settled, row.looked_back = False, True
        row.why, row.expires_at = why, expires_at
        session.flush()
        self._blocked.add(row)

    def _take_in(
        self, id_: int, entity_id: int, text: str, privacy_type: str, level: Level
    ) -> None:
        self._last_spelling = self._spelling_ids[fold(text)] = id_
        self._entities.add(text, privacy_type, entity_id)
        self.watch_for(text, privacy_type, level)
