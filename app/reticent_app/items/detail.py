"""The side of a list that shows what is selected, above the buttons that act on it."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtWidgets import QStackedWidget, QWidget

from reticent.errors import NotFoundError
from reticent.items import Item, Provenance
from reticent.values.statements import NOTHING
from reticent_app.items.actions import ActionBar
from reticent_app.items.selection import SelectionSummary, Tally
from reticent_app.items.story import StoryView
from reticent_app.shell.desk import Desk
from reticent_app.widgets.controls import shortcut
from reticent_app.widgets.layout import box, column, rule
from reticent_app.widgets.sheet import confirm
from reticent_app.words.language import tr
from reticent_app.words.sentences import explain
from reticent_app.work.latest import Latest


class Detail(QWidget):
    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk = desk
        self._one, self._several = StoryView(desk), SelectionSummary()
        self._one.drawn.connect(self._show_one)
        self._loader = Latest(desk.session, self, self._one.tell, self._fail)
        self._counter = Latest(desk.session, self, self._show_several)
        self.actions_bar = ActionBar(desk.decisions)
        self.actions_bar.menu.aboutToShow.connect(self._offer_to_forget_source)
        self._pages = QStackedWidget()
        self._pages.addWidget(QWidget())
        self._pages.addWidget(self._several)
        self._pages.addWidget(self._one)
        self._foot = box(column(rule(), self.actions_bar, gap=0))
        self.setLayout(column((self._pages, 1), self._foot, gap=0))

    def bind_keys(self, widget: QWidget) -> None:
        self.actions_bar.bind_keys(widget)
        shortcut(widget, "E", self._one.edit)
        for level in range(NOTHING + 1):
            shortcut(widget, str(level), partial(self._one.choose_rung, level))

    def show_items(self, items: Sequence[Item]) -> None:
        self.actions_bar.act_on(items)
        self._foot.setVisible(bool(items))
        if len(items) == 1:
            self._counter.drop()
            self.actions_bar.offer_for(items)
            if self._one.story and self._one.story.item.id != items[0].id:
                self._one.story = None
            self._loader.ask(lambda vault: vault.history(items[0].id))
            return
        self._loader.drop()
        self._one.story = None
        if items:
            self._counter.ask(lambda _: Tally.of(items))
        else:
            self._counter.drop()
            self._pages.setCurrentIndex(0)

    def _show_several(self, tally: Tally) -> None:
        self.actions_bar.offer_for(tally.kinds)
        self._several.show_tally(tally)
        self._pages.setCurrentWidget(self._several)

    def _show_one(self) -> None:
        if story := self._one.story:
            # Not sooner, or a key could approve a new text that is not in view yet.
            self.actions_bar.act_on([story.item])
            self.actions_bar.offer_for([story.item])
            self._pages.setCurrentWidget(self._one)

    def _offer_to_forget_source(self) -> None:
        if (story := self._one.story) and story.sources:
            self.actions_bar.menu.addSeparator()
            name = tr("Forget this whole conversation…")
            self.actions_bar.menu.addAction(name, partial(self._forget_source, story))

    def _forget_source(self, story: Provenance) -> None:
        source = story.sources[0]
        confirm(
            self,
            tr("Forget this conversation?"),
            tr(
                "Every memory that comes only from this {origin} conversation is erased, here and "
                "in the cloud, and importing it again will not bring it back.",
                origin=explain(source.origin),
            ),
            tr("Forget"),
            lambda: self._desk.decisions.forgetting.for_good(
                lambda vault: vault.forget_source(source.source_id)
            ),
        )

    def _fail(self, error: Exception) -> None:
        if not isinstance(error, NotFoundError):  # It was just forgotten, and the list will follow.
            self._desk.session.report(error)
