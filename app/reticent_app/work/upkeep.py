"""What an open window does by itself: noticing changes, tidying, watching folders and syncing."""

from collections.abc import Callable

from PySide6.QtCore import QObject, QTimer, Signal

from reticent import Vault
from reticent.cloud_items import EndpointInfo, SyncReport
from reticent.items import Happening, ImportSummary
from reticent.values.taxonomy import State
from reticent_app.words.language import tr
from reticent_app.words.quantities import memories
from reticent_app.words.sentences import explain
from reticent_app.work.jobs import Lane
from reticent_app.work.latest import Latest
from reticent_app.work.session import Notice, Session

_POLL_SECONDS, _SYNC_SECONDS, _CHORE_SECONDS = 1, 15, 60
_Standing = tuple[int, list[EndpointInfo]]


class Upkeep(QObject):
    counted = Signal(object)
    endpoints_read = Signal(object)
    synced = Signal()

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._session = session
        self._last_complaint = ""
        self._syncing = self._sync_again = False
        self._standing = Latest(session, self, self._publish, self._complain, worth_showing=True)
        self._told: list[Happening] | None = None
        self._losses = Latest(session, self, self._tell_of_loss, self._complain, worth_showing=True)
        self._chores = Latest(session, self, self._note_import, self._complain, lane=Lane.UPKEEP)
        self._every(_POLL_SECONDS, session.look_for_changes)
        self._every(_CHORE_SECONDS, self.do_chores)
        self._sync_timer = self._every(_SYNC_SECONDS, self.sync_if_due)
        session.changed.connect(self.count)
        session.noticed.connect(self._leave_time_to_undo)
        self.do_chores()
        self.sync_if_due()

    def count(self) -> None:
        self._standing.ask(_standing)
        self._losses.ask(lambda vault: vault.timeline(1, ["taken back"]))

    def do_chores(self) -> None:
        def chores(vault: Vault) -> ImportSummary:
            vault.tidy()
            vault.index_in_background()
            return vault.import_watched(self._session.until_closed)

        self._chores.ask(chores)

    def sync_if_due(self) -> None:
        def sync_if(due: bool) -> None:
            if due:
                self._sync(asked=False)

        self._session.read(self, lambda vault: vault.cloud.has_work(), sync_if, self._complain)

    def sync_now(self) -> None:
        self._sync(asked=True)

    def _sync(self, *, asked: bool) -> None:
        def done(report: SyncReport) -> None:
            if asked or report.held:
                self._session.noticed.emit(_outcome(report))
            ended()

        def failed(error: Exception) -> None:
            (self._session.report if asked else self._complain)(error)
            ended()

        def ended() -> None:
            again, self._syncing, self._sync_again = self._sync_again, False, False
            self.synced.emit()
            if again and not task.progress.cancel.is_set():
                self.sync_if_due()

        if self._syncing:
            self._sync_again = True
            return
        self._syncing = True
        task = self._session.run_task(
            tr("Syncing"), lambda v, watch: v.cloud.sync(watch), done, failed, lane=Lane.NETWORK
        )

    def _leave_time_to_undo(self, notice: Notice) -> None:
        if notice.undo:
            self._sync_timer.start()

    def _publish(self, standing: _Standing) -> None:
        self.counted.emit(standing[0])
        self.endpoints_read.emit(standing[1])

    def _tell_of_loss(self, latest: list[Happening]) -> None:
        """Whichever program caused it: the proxy and assistants have no other way to say so."""
        if latest and self._told not in (None, latest):
            said = tr(
                "Older memories held something private: {counts}.", counts=explain(latest[0].detail)
            )
            self._session.noticed.emit(Notice(said, failed=True))
            self.sync_if_due()
        self._told = latest

    def _note_import(self, summary: ImportSummary) -> None:
        if summary.proposed:
            said = tr(
                "{memories} from a watched folder to review.", memories=memories(summary.proposed)
            )
            self._session.tell(said)

    def _complain(self, error: Exception) -> None:
        """A fault that comes back at every round is told once."""
        if str(error) != self._last_complaint:
            self._last_complaint = str(error)
            self._session.report(error)

    def _every(self, seconds: int, action: Callable[[], object]) -> QTimer:
        timer = QTimer(self, interval=seconds * 1000)
        timer.timeout.connect(action)
        timer.start()
        return timer


def _standing(vault: Vault) -> _Standing:
    return vault.count(State.PENDING), vault.cloud.endpoints()


def _outcome(report: SyncReport) -> Notice:
    if report.problems:
        lines = (f"{name}: {explain(problem)}" for name, problem in report.problems.items())
        return Notice("\n".join(lines), failed=True)
    if report.held:
        held = memories(len(report.held))
        return Notice(tr("The audit sent {memories} back to Review.", memories=held), failed=True)
    if changed := sum(endpoint.changed_there for endpoint in report.endpoints):
        said = tr("A cloud has lost or altered {memories}.", memories=memories(changed))
        return Notice(said, failed=True)
    counts = {"sent": report.sent, "deleted": report.deleted}
    if not report.complete:
        return Notice(tr("Not finished: {sent} sent, {deleted} deleted so far.", **counts))
    return Notice(tr("Synced: {sent} sent, {deleted} deleted.", **counts))
