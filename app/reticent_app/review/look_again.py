"""The offer to read older messages again, in a vault that an earlier version filled."""

from PySide6.QtWidgets import QLayout

from reticent_app.shell.desk import Desk
from reticent_app.shell.screen import Screen
from reticent_app.widgets.controls import button
from reticent_app.widgets.holder import Holder
from reticent_app.widgets.layout import STRETCH, box, column, row
from reticent_app.widgets.text import Glyph, label
from reticent_app.words.language import tr
from reticent_app.work.latest import Latest


class LookAgainBanner(Screen):
    """It takes no room unless there is something to read again."""

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._content, self._count = Holder(), 0
        self._loader = Latest(self.session, self, self._show, worth_showing=True)
        self.setLayout(column(self._content))
        self._content.hide()

    def refresh(self) -> None:
        self._loader.ask(lambda vault: vault.read_by_older_models())

    def _show(self, count: int) -> None:
        if count != self._count:
            self._count = count
            self._content.setVisible(bool(count))
            self._content.hold(self._card(count) if count else None)

    def _card(self, count: int) -> QLayout:
        words = column(
            label(tr("This version finds memories that the last one missed"), "strong"),
            label(
                tr("Messages to read again: {n}. Your decisions stay as they are.", n=f"{count:,}"),
                "small",
            ),
            gap=3,
        )
        offer = column(button(tr("Look again"), self.desk.importer.look_again), STRETCH)
        sign = column(Glyph("magnifying-glass", 18, "accent"), STRETCH)
        card = box(row(sign, (words, 1), offer, gap=10, margins=12), "card")
        return column(card, margins=(12, 12, 12, 0))
