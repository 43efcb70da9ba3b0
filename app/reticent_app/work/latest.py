"""Reading for a widget that only cares about its newest question."""

from collections.abc import Callable
from typing import Generic, TypeVar

from PySide6.QtCore import QObject

from reticent import Vault
from reticent_app.work.jobs import Failed, Lane
from reticent_app.work.session import Session

T = TypeVar("T")


class Latest(Generic[T]):
    """Runs one read at a time. Of those asked for meanwhile, only the last follows.

    An overtaken result is dropped, unless it is `worth_showing`: a list that is refreshed all
    through an import would otherwise never fill.
    """

    def __init__(
        self,
        session: Session,
        owner: QObject,
        done: Callable[[T], object],
        failed: Failed | None = None,
        *,
        lane: Lane = Lane.READING,
        worth_showing: bool = False,
    ) -> None:
        self._session, self._owner, self._lane = session, owner, lane
        self._done, self._failed = done, failed or session.report
        self._worth_showing = worth_showing
        self._running = self._dropped = False
        self._next: Callable[[Vault], T] | None = None

    def ask(self, work: Callable[[Vault], T]) -> None:
        if self._running:
            self._next = work
            return
        self._running, self._dropped = True, False
        self._session.read(
            self._owner,
            work,
            lambda result: self._finish(lambda: self._done(result)),
            lambda error: self._finish(lambda: self._failed(error)),
            self._lane,
        )

    def drop(self) -> None:
        """Nothing that was asked so far is wanted any more."""
        self._next, self._dropped = None, True

    def _finish(self, deliver: Callable[[], object]) -> None:
        following, self._next, self._running = self._next, None, False
        wanted = not self._dropped and (following is None or self._worth_showing)
        if following:
            self.ask(following)
        if wanted:
            deliver()
