"""An open vault as the screens see it: every call runs on another thread."""

from collections.abc import Callable
from dataclasses import dataclass, field
from time import monotonic
from typing import TypeVar

from PySide6.QtCore import QObject, Signal

from reticent import Vault
from reticent.progress import Progress
from reticent_app.words.sentences import explain_error
from reticent_app.work.jobs import Failed, Jobs, Lane

T = TypeVar("T")
_REPORT_SECONDS = 0.1


@dataclass(frozen=True, slots=True)
class Notice:
    """A passing message, with at most one thing to do about it."""

    text: str
    failed: bool = False
    action: tuple[str, Callable[[], object]] | None = None
    undo: Callable[[], object] | None = None


@dataclass(eq=False, slots=True)
class Task:
    """Long work that the person can watch, and stop if it is `cancellable`."""

    title: str
    cancellable: bool
    progress: Progress = field(default_factory=Progress)
    started: float = 0.0
    share: float = 0.0

    @property
    def seconds_left(self) -> float | None:
        spent = monotonic() - self.started
        return spent * (1 - self.share) / self.share if self.share and spent > 1 else None


def ignore(outcome: object) -> None:
    pass


class Session(QObject):
    """`decided` follows each change in the deciding lane, whether or not the vault took it."""

    changed = Signal()
    decided = Signal()
    noticed = Signal(Notice)
    tasks_changed = Signal()

    def __init__(self, vault: Vault, parent: QObject, *, demo: bool = False) -> None:
        super().__init__(parent)
        self.vault = vault
        self.demo = demo
        self.jobs = Jobs(self)
        self.tasks: list[Task] = []
        self.until_closed = Progress()
        self.decisions_asked = self.decisions_ended = 0
        self._revision: int | None = None

    def read(
        self,
        owner: QObject,
        work: Callable[[Vault], T],
        done: Callable[[T], object],
        failed: Failed | None = None,
        lane: Lane = Lane.READING,
    ) -> None:
        self.jobs.submit(lane, owner, lambda: work(self.vault), done, failed or self.report)

    def change(
        self,
        owner: QObject,
        work: Callable[[Vault], T],
        done: Callable[[T], object] = ignore,
        failed: Failed | None = None,
        lane: Lane = Lane.DECIDING,
    ) -> None:
        """Like `read`, and the screens are refreshed as soon as it ends."""

        def work_and_tell(vault: Vault) -> T:
            try:
                return work(vault)
            finally:
                self.jobs.post(ended)

        def ended() -> None:
            self.look_for_changes()
            if lane is Lane.DECIDING:
                self.decisions_ended += 1
                self.decided.emit()

        self.decisions_asked += lane is Lane.DECIDING
        self.read(owner, work_and_tell, done, failed, lane)

    def run_task(
        self,
        title: str,
        work: Callable[[Vault, Progress], T],
        done: Callable[[T], object] = ignore,
        failed: Failed | None = None,
        *,
        owner: QObject | None = None,
        lane: Lane = Lane.TASK,
        cancellable: bool = True,
    ) -> Task:
        task, last_report = Task(title, cancellable), 0.0

        def report(finished: int, total: int) -> None:
            nonlocal last_report
            task.share = min(finished / total, 1) if total else 0
            if monotonic() - last_report > _REPORT_SECONDS:
                last_report = monotonic()
                self.jobs.post(self.tasks_changed.emit)

        def end() -> None:
            self.tasks.remove(task)
            self.tasks_changed.emit()

        def run(vault: Vault) -> T:
            task.started = monotonic()
            try:
                return work(vault, task.progress)
            finally:
                self.jobs.post(end)

        task.progress = Progress(report)
        self.tasks.append(task)
        self.tasks_changed.emit()
        self.change(owner or self, run, done, failed, lane)
        return task

    def look_for_changes(self) -> None:
        self.read(self, lambda vault: vault.revision(), self._note_revision, ignore)

    def tell(self, text: str) -> None:
        self.noticed.emit(Notice(text))

    def report(self, error: Exception) -> None:
        self.noticed.emit(Notice(explain_error(error), failed=True))

    def stop(self) -> None:
        self.until_closed.cancel.set()
        for task in self.tasks:
            task.progress.cancel.set()
        self.jobs.stop()

    def _note_revision(self, revision: int) -> None:
        if revision != self._revision:
            self._revision = revision
            self.changed.emit()
