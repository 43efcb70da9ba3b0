"""All about one item, or a summary of several."""

from collections.abc import Iterator, Sequence
from functools import partial

from PySide6.QtWidgets import QStackedWidget, QWidget

from reticent.errors import NotFoundError
from reticent.items import Item, Provenance
from reticent.statements import NOTHING
from reticent.taxonomy import OFFERED, Route, State
from reticent_app.items.actions import ActionBar
from reticent_app.items.editor import edit_wording
from reticent_app.items.false_alarm import dropped_card
from reticent_app.items.ladder import Ladder
from reticent_app.items.quote import QuoteCard
from reticent_app.items.selection import SelectionSummary, Tally
from reticent_app.items.timeline import item_timeline
from reticent_app.shell.desk import Desk
from reticent_app.widgets.controls import Segments, button, shortcut
from reticent_app.widgets.forms import facts
from reticent_app.widgets.holder import Holder
from reticent_app.widgets.layout import STRETCH, Part, box, column, row, rule, scrolling, warning
from reticent_app.widgets.rows import RowList
from reticent_app.widgets.sheet import confirm
from reticent_app.widgets.text import chip, label, restyle
from reticent_app.words.language import tr
from reticent_app.words.names import LEVEL_TONES, level_name, route_name, scope_name, standing
from reticent_app.words.quantities import day, dotted
from reticent_app.words.sentences import explain
from reticent_app.work.latest import Latest

_MOST_QUOTES = 3


class Detail(QWidget):
    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk = desk
        self.shown: Provenance | None = None
        self._loader = Latest(desk.session, self, self._show_one, self._fail)
        self._counter = Latest(desk.session, self, self._show_several)
        self.actions_bar = ActionBar(desk.decisions)
        self.actions_bar.menu.aboutToShow.connect(self._offer_to_forget_source)
        self._content, self._several = Holder(), SelectionSummary()
        self._level, self._state, self._inferred = chip(""), chip(""), chip(tr("Inferred"), "info")
        self.timeline = RowList(tr("Timeline"), lambda step: step, linked=True, selectable=False)
        self._scroller = scrolling(column(self._content, STRETCH, margins=(20, 6, 20, 16)))
        views, tabs = QStackedWidget(), Segments([tr("Details"), tr("Timeline")])
        views.addWidget(self._scroller)
        views.addWidget(self.timeline)
        tabs.chosen.connect(views.setCurrentIndex)
        top = row(
            self._level, self._state, self._inferred, STRETCH, tabs, gap=6, margins=(20, 13, 16, 6)
        )
        self._one = box(column(top, (views, 1), gap=0))
        self._pages = QStackedWidget()
        self._pages.addWidget(QWidget())
        self._pages.addWidget(self._several)
        self._pages.addWidget(self._one)
        self._foot = box(column(rule(), self.actions_bar, gap=0))
        self.setLayout(column((self._pages, 1), self._foot, gap=0))

    def bind_keys(self, widget: QWidget) -> None:
        self.actions_bar.bind_keys(widget)
        shortcut(widget, "E", self._edit)
        for level in range(NOTHING + 1):
            shortcut(widget, str(level), partial(self._choose_rung, level))

    def show_items(self, items: Sequence[Item]) -> None:
        self.actions_bar.act_on(items)
        self._foot.setVisible(bool(items))
        if len(items) == 1:
            self._counter.drop()
            self.actions_bar.offer_for(items)
            if self.shown and self.shown.item.id != items[0].id:
                self.shown = None
            self._loader.ask(lambda vault: vault.history(items[0].id))
            return
        self._loader.drop()
        self.shown = None
        if items:
            self._counter.ask(lambda _: Tally.of(items))
        else:
            self._counter.drop()
            self._pages.setCurrentIndex(0)

    def _show_several(self, tally: Tally) -> None:
        self.actions_bar.offer_for(tally.kinds)
        self._several.show_tally(tally)
        self._pages.setCurrentWidget(self._several)

    def _show_one(self, story: Provenance) -> None:
        self.actions_bar.act_on([story.item])
        self.actions_bar.offer_for([story.item])
        if story != self.shown:
            is_another, self.shown = self.shown is None, story
            self._desk.session.jobs.in_turns(self, self._draw(story, from_the_top=is_another))
        else:
            self._pages.setCurrentWidget(self._one)

    def _draw(self, story: Provenance, *, from_the_top: bool) -> Iterator[None]:
        yield from self._content.steps_to_hold(self._parts(story), gap=14)
        if story is self.shown:
            self._mark(story.item)
            self.timeline.fill(item_timeline(story))
            self._pages.setCurrentWidget(self._one)
            if from_the_top:
                self._scroller.verticalScrollBar().setValue(0)

    def _mark(self, item: Item) -> None:
        self._level.setText(level_name(item.privacy_level))
        restyle(self._level, "chip", LEVEL_TONES[item.privacy_level])
        self._state.setText(standing(item))
        self._state.setVisible(item.state is not State.PENDING)
        self._inferred.setVisible(item.inferred)

    def _parts(self, story: Provenance) -> Iterator[Part]:
        item = story.item
        if item.asked_to_forget:
            yield warning(
                tr("A chat asked to forget this. It is withheld until you forget it or review it.")
            )
        for quote in story.sources[:_MOST_QUOTES]:
            yield QuoteCard(self._desk, quote)
        if (more := len(story.sources) - _MOST_QUOTES) > 0:
            yield label(tr("Other sources: {n}", n=more), "small")
        yield (
            self._outgoing(story)
            if item.route is not Route.DROP
            else dropped_card(self, self._desk)
        )
        yield column(label(tr("Why"), "caption"), label(explain(item.reason)), gap=5)
        yield facts(_particulars(story))

    def _outgoing(self, story: Provenance) -> QWidget:
        ladder = Ladder(story)
        ladder.chosen.connect(partial(self._move, story.item))
        title = tr("The cloud has") if story.cloud_ids else tr("The cloud would get")
        is_local = story.item.state not in OFFERED and story.ladder
        hint = tr("To share it, choose a wording and then approve that.")
        edit = button(tr("Edit"), self._edit, "link", "pencil-simple")
        return box(
            column(
                row((label(title, "caption"), 1), edit),
                ladder,
                label(hint, "small") if is_local else None,
                gap=3,
            )
        )

    def _choose_rung(self, level: int) -> None:
        if self.shown:
            self._move(self.shown.item, level)

    def _move(self, item: Item, level: int) -> None:
        if level != (item.abstraction_level if item.state in OFFERED else NOTHING):
            self._desk.decisions.choose_rung(item, level)

    def _edit(self) -> None:
        if self.shown and self.shown.item.route is not Route.DROP:
            edit_wording(self, self._desk, self.shown.item)

    def _offer_to_forget_source(self) -> None:
        if self.shown and self.shown.sources:
            self.actions_bar.menu.addSeparator()
            name = tr("Forget this whole conversation…")
            self.actions_bar.menu.addAction(name, partial(self._forget_source, self.shown))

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


def _particulars(story: Provenance) -> list[tuple[str, str]]:
    item = story.item
    judged_by = tr("Rule"), dotted(item.rule, tr("policy version {n}", n=story.policy_version))
    confidence = tr("Confidence"), f"{item.confidence:.0%}"
    if item.route is Route.DROP:
        return [confidence, judged_by]
    scope = scope_name(item.scope) if item.scope else tr("No alias is needed")
    pairs = [
        (
            tr("Kept here as"),
            item.fact if item.fact != item.text or item.state not in OFFERED else "",
        ),
        (tr("Route"), route_name(item.route)),
        (tr("Alias scope"), scope),
        (tr("Aliases"), ", ".join(alias.name for alias in story.aliases)),
        (tr("Expires"), day(item.expires_at) if item.expires_at else tr("Never")),
        confidence,
        judged_by,
        (tr("Cloud id"), "\n".join(f"{name}: {id_}" for name, id_ in story.cloud_ids.items())),
    ]
    return [(name, value) for name, value in pairs if value]
