"""Every item in memory, for a program that shows them all and must keep up with each change."""

from threading import Lock

from sqlalchemy import event, select, text
from sqlalchemy.orm import Session

from reticent.items import Item
from reticent.memory.lookup import chunks, read_items
from reticent.memory.workspace import Workspace
from reticent.store.tables.facts import Fact
from reticent.store.tables.settings import Header

# Temporary objects belong to one connection and stay in memory, so the schema is not touched.
_NOTE_TOUCHED = (
    "CREATE TEMP TABLE IF NOT EXISTS touched (number INTEGER)",
    *(
        f"CREATE TEMP TRIGGER IF NOT EXISTS touch_on_{change} AFTER {change} ON main.facts "
        f"BEGIN INSERT INTO touched VALUES ({row}.number); END"
        for change, row in (("insert", "new"), ("update", "new"), ("delete", "old"))
    ),
)


class ItemMirror:
    """It costs nothing until it is first read.

    After a change by this process, only the facts that it touched are read again. A revision that
    another process made could have touched any, so all are.
    """

    def __init__(self, workspace: Workspace) -> None:
        self._workspace = workspace
        self._lock = Lock()
        self._items: dict[int, Item] = {}
        self._revision: int | None = None
        self._touched: dict[int, set[int]] = {}

    @property
    def in_use(self) -> bool:
        return self._revision is not None

    def items(self) -> list[Item]:
        """An item that has not changed stays the same object."""
        self._workspace.database.on_write = self._watch
        with self._lock, self._workspace.reading() as session:
            revision = _revision(session)
            touched = self._touched_up_to(revision)
            if touched is None:
                earlier = self._items
                self._items = {
                    number: earlier[number] if earlier.get(number) == item else item
                    for number, item in read_items(session)
                }
            for chunk in chunks(touched or ()):
                fresh = dict(read_items(session, Fact.number.in_(chunk)))
                self._items |= fresh
                for number in set(chunk).difference(fresh):
                    self._items.pop(number, None)
            self._revision = revision
            for done in [each for each in list(self._touched) if each <= revision]:
                del self._touched[done]
            return [self._items[number] for number in sorted(self._items)]

    def clear(self) -> None:
        with self._lock:
            self._items, self._revision = {}, None

    def _watch(self, session: Session) -> None:
        for statement in _NOTE_TOUCHED:
            session.execute(text(statement))
        before, noted = _revision(session), {}

        def note(_: Session) -> None:
            if (revision := _revision(session)) != before:
                noted[revision] = set(session.scalars(text("DELETE FROM touched RETURNING number")))

        event.listen(session, "before_commit", note)
        # Not sooner: if the commit fails, another process may make a revision of that number.
        event.listen(session, "after_commit", lambda _: self._touched.update(noted))

    def _touched_up_to(self, revision: int) -> set[int] | None:
        if self._revision is None:
            return None
        since = range(self._revision + 1, revision + 1)
        if not all(each in self._touched for each in since):
            return None
        return set().union(*(self._touched[each] for each in since))


def _revision(session: Session) -> int:
    return session.execute(select(Header.revision)).scalar_one()
