"""Taking deleted text out of the vault's files, which means rebuilding them."""

import time
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from threading import Event, Lock

from sqlalchemy import select, update

from reticent.errors import VaultError
from reticent.store.database import Database
from reticent.store.tables.publications import ForgetReceipt
from reticent.store.tables.settings import Header

# A smaller file is rebuilt in about half a second.
_LARGE_BYTES = 20_000_000
_PAUSE_SECONDS = 1
_GIVE_WAY_SECONDS = 60


class Wiper:
    """What is still to wipe is on record, so after a kill or a failure a later call does it."""

    def __init__(self, database: Database) -> None:
        self.in_background = False
        self._database = database
        self._turn, self._queue = Lock(), Lock()
        self._closing = Event()
        self._worker = ThreadPoolExecutor(1, thread_name_prefix="wipe")
        self._next: Future[None] | None = None

    def wipe(self) -> None:
        """Now, unless the file is large and may be wiped `in_background`."""
        if not self.in_background or self._database.path.stat().st_size < _LARGE_BYTES:
            self._attempt(give_way=False)
            return
        with self._queue:
            is_queued = self._next and not (self._next.running() or self._next.done())
            if not is_queued and not self._closing.is_set():
                self._next = self._worker.submit(self._persist)

    def close(self) -> None:
        """Waits for what was left to the background."""
        with self._queue:
            self._closing.set()
        self._worker.shutdown()

    def _persist(self) -> None:
        """It gives way to this program's changes, so a run of forgets needs one rebuild."""
        deadline = time.monotonic() + _GIVE_WAY_SECONDS
        while not self._closing.wait(_PAUSE_SECONDS) and time.monotonic() < deadline:
            if self._attempt(give_way=True):
                return
        self._attempt(give_way=False)

    def _attempt(self, *, give_way: bool) -> bool:
        # On a full disk the rows are gone all the same, and the vault must still open.
        with self._turn, suppress(VaultError):
            with self._database.reading() as session:
                counts = session.execute(select(Header.erasures, Header.wiped_erasures)).one()
                forgets = session.scalars(select(ForgetReceipt.id).filter_by(wiped=False)).all()
            if counts.erasures <= counts.wiped_erasures:
                return True
            if self._database.wipe(give_way=give_way):
                with self._database.writing() as session:
                    revision = Header.revision + int(bool(forgets))
                    wiped = update(Header).values(wiped_erasures=counts.erasures, revision=revision)
                    session.execute(wiped)
                    theirs = update(ForgetReceipt).where(ForgetReceipt.id.in_(forgets))
                    session.execute(theirs.values(wiped=True))
                return True
        return False
