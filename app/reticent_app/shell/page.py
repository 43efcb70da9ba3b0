"""A scrolling page that is drawn from one reading of the vault."""

from collections.abc import Iterable
from typing import Generic, TypeVar

from PySide6.QtWidgets import QWidget

from reticent import Vault
from reticent_app.shell.desk import Desk
from reticent_app.shell.screen import Screen
from reticent_app.widgets.empty import failed_state
from reticent_app.widgets.holder import Holder
from reticent_app.widgets.layout import Part, column, page
from reticent_app.work.jobs import Lane
from reticent_app.work.latest import Latest

T = TypeVar("T")


class Page(Screen, Generic[T]):
    """It is drawn again only when the reading differs, so typing in it is not interrupted."""

    lane = Lane.READING

    def __init__(self, desk: Desk, foot: QWidget | None = None) -> None:
        super().__init__(desk)
        self.reading: T | None = None
        self._content = Holder()
        self._loader = Latest(
            self.session, self, self._adopt, self._fail, lane=self.lane, worth_showing=True
        )
        self.setLayout(column((page(self._content), 1), foot, gap=0))

    def read(self, vault: Vault) -> T:
        """Runs on a worker."""
        raise NotImplementedError

    def draw(self, reading: T) -> Iterable[Part]:
        raise NotImplementedError

    def refresh(self) -> None:
        self._loader.ask(self.read)

    def redraw(self) -> None:
        if self.reading is not None:
            steps = self._content.steps_to_hold(self.draw(self.reading), gap=14)
            self.session.jobs.in_turns(self, steps)

    def _adopt(self, reading: T) -> None:
        if reading != self.reading:
            self.reading = reading
            self.redraw()

    def _fail(self, error: Exception) -> None:
        if self.reading is None:
            self._content.hold(60, failed_state(error, self.refresh))
        else:  # What was typed into the page must not be lost.
            self.session.report(error)
