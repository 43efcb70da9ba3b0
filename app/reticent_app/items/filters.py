"""Narrowing a list to one level, one group, or both."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QMenu

from reticent.values.taxonomy import Level
from reticent_app.items.listing import Heading
from reticent_app.widgets.controls import button
from reticent_app.widgets.holder import Holder
from reticent_app.widgets.layout import STRETCH, row
from reticent_app.words.language import tr
from reticent_app.words.names import level_name, level_word


class Filters(QObject):
    """`button` offers them. `pills` shows those in force, and a click on one drops it."""

    changed = Signal()

    def __init__(self, parent: QObject, levels: Sequence[Level]) -> None:
        super().__init__(parent)
        self._levels = levels
        self.level: Level | None = None
        self.group: str | None = None
        self.groups: Sequence[Heading] = ()
        self.button, self.pills = button(tr("Filter"), icon="funnel-simple"), Holder()
        self._menu = QMenu(self.button)
        self._menu.aboutToShow.connect(self._offer)
        self.button.setMenu(self._menu)

    def choose(self, level: Level | None, group: str | None) -> None:
        if (level, group) == (self.level, self.group):
            return
        self.level, self.group = level, group
        pills = [
            button(name, drop, "pill", "x")
            for name, drop in (
                (level_word(level) if level else None, partial(self.choose, None, group)),
                (group, partial(self.choose, level, None)),
            )
            if name
        ]
        self.pills.hold(row(*pills, STRETCH, gap=6, margins=(12, 2, 12, 4)) if pills else None)
        self.changed.emit()

    def _offer(self) -> None:
        self._menu.clear()
        for level in self._levels:
            chosen = level == self.level
            self._add(level_name(level), None if chosen else level, self.group, chosen=chosen)
        self._menu.addSeparator()
        for each in self.groups:
            chosen = each.title == self.group
            name = f"{each.title.replace('&', '&&')}\t{each.size:,}"
            self._add(name, self.level, None if chosen else each.title, chosen=chosen)

    def _add(self, name: str, level: Level | None, group: str | None, *, chosen: bool) -> None:
        action = self._menu.addAction(name, partial(self.choose, level, group))
        action.setCheckable(True)
        action.setChecked(chosen)
