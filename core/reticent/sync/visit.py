"""One visit to one endpoint: what it has found so far, and which failures end it."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

from reticent.errors import EndpointError
from reticent.memory.workspace import Workspace
from reticent.store.tables.cloud import Endpoint
from reticent.sync import backlog
from reticent.sync.adapters.base import Adapter, Memory
from reticent.sync.adapters.failures import RefusedError, SlowError, UnansweredError
from reticent.sync.connections import Stop
from reticent.sync.ledger import Ledger

BATCH = 200
_FAILURES_IN_A_ROW = 5


@dataclass(slots=True)
class Visit:
    """A failure that concerns some items is noted in `problem`; any other is its `failure`.

    `asked_to_delete` are the items that it tried to delete, and `unlisted` those that it looked
    for in vain.
    `misplaced` are the copies that should move.
    """

    workspace: Workspace
    endpoint: Endpoint
    adapter: Adapter
    stop: Stop
    step: Callable[[], None]
    ledger: Ledger = field(init=False)
    problem: str | None = None
    failure: EndpointError | None = None
    has_read_back: bool = False
    has_strays: bool = False
    changed_there: int = 0
    asked_to_delete: set[str] = field(default_factory=set)
    unlisted: set[str] = field(default_factory=set)
    misplaced: list[Memory] = field(default_factory=list)
    _failures_in_a_row: int = 0

    def __post_init__(self) -> None:
        self.ledger = Ledger(self.workspace, self.endpoint)

    def attempt(self, part: Callable[["Visit"], None]) -> None:
        """Do one part of the visit, unless an earlier one failed."""
        try:
            if self.failure is None:
                part(self)
        except EndpointError as error:
            self.failure = error

    @contextmanager
    def one_pass(self) -> Iterator[None]:
        """Items that always fail end a pass over their kind, and not what comes after it."""
        try:
            yield
        except (RefusedError, UnansweredError) as error:
            self.problem = str(error)
        self._failures_in_a_row = 0

    @contextmanager
    def one_item(self) -> Iterator[None]:
        """Its failure is raised only if it timed out or is one of several in a row.

        So take items in a random order, or the same ones could always keep the rest waiting.
        """
        try:
            yield
            self._failures_in_a_row = 0
        except (RefusedError, UnansweredError) as error:
            self._failures_in_a_row += 1
            if isinstance(error, SlowError) or self._failures_in_a_row >= _FAILURES_IN_A_ROW:
                raise
            self.problem = str(error)
        self.step()

    def remote_ids(self, rows: backlog.Rows) -> dict[str, str | None]:
        """By public id."""
        with self.workspace.reading() as session:
            return {row.id: row.remote_id for row in session.execute(rows)}
