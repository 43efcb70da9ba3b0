"""A scrolling page that is drawn from one reading of the vault."""

from collections.abc import Iterable, Iterator
from typing import Generic, TypeVar

from PySide6.QtWidgets import QWidget

from reticent import Vault
from reticent_app.shell.desk import Desk
from reticent_app.shell.screen import Screen
from reticent_app.widgets.holder import Holder
from reticent_app.widgets.layout import Part, column, page
from reticent_app.widgets.stack import OrEmpty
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
        self._stand_in = Holder()
        self._body = OrEmpty(page(self._content), self._stand_in)
        self.setLayout(column((self._body, 1), foot, gap=0))

    def read(self, vault: Vault) -> T:
        """Runs on a worker."""
        raise NotImplementedError

    def draw(self, reading: T) -> Iterable[Part]:
        raise NotImplementedError

    def stand_in(self, reading: T) -> QWidget | None:
        """What to show instead, if there is nothing to draw."""
        return None

    def refresh(self) -> None:
        self._loader.ask(self.read)

    def redraw(self) -> None:
        if self.reading is not None:
            self.session.jobs.in_turns(self, self._steps(self.reading))

    def _steps(self, reading: T) -> Iterator[None]:
        stand_in = self.stand_in(reading)
        self._stand_in.hold(stand_in)
        yield from self._content.steps_to_hold(() if stand_in else self.draw(reading), gap=14)
        if reading is self.reading:
            self._body.show_content(stand_in is None)

    def _adopt(self, reading: T) -> None:
        if reading != self.reading:
            self.reading = reading
            self.redraw()

    def _fail(self, error: Exception) -> None:
        if self.reading is None:
            self._body.show_failure(error, self.refresh)
        else:  # What was typed into the page must not be lost.
            self.session.report(error)
