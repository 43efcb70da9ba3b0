"""All about one item: what was said, what would leave, why, and what happened since."""

from collections.abc import Iterator
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QStackedWidget, QWidget

from reticent.items import Item, Provenance
from reticent.values.statements import NOTHING
from reticent.values.taxonomy import OFFERED, Route, State
from reticent_app.items.editor import edit_wording
from reticent_app.items.false_alarm import dropped_card
from reticent_app.items.ladder import Ladder
from reticent_app.items.quote import QuoteCard
from reticent_app.items.timeline import item_timeline
from reticent_app.shell.desk import Desk
from reticent_app.widgets.controls import Segments, button
from reticent_app.widgets.forms import facts
from reticent_app.widgets.holder import Holder
from reticent_app.widgets.layout import STRETCH, Part, box, column, row, scrolling, warning
from reticent_app.widgets.rows import RowList
from reticent_app.widgets.text import chip, label, restyle
from reticent_app.words.language import tr
from reticent_app.words.names import LEVEL_TONES, level_name, route_name, scope_name, standing
from reticent_app.words.quantities import day, dotted
from reticent_app.words.sentences import explain

_MOST_QUOTES = 3


class StoryView(QWidget):
    """`story` is what it shows, or is drawing. `drawn` follows once that is in view."""

    drawn = Signal()

    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk = desk
        self.story: Provenance | None = None
        self._drawn: Provenance | None = None
        self._content = Holder()
        self._level, self._state, self._inferred = chip(""), chip(""), chip(tr("Inferred"), "info")
        self._timeline = RowList(tr("Timeline"), lambda step: step, linked=True, selectable=False)
        self._scroller = scrolling(column(self._content, STRETCH, margins=(20, 6, 20, 16)))
        views, tabs = QStackedWidget(), Segments([tr("Details"), tr("Timeline")])
        views.addWidget(self._scroller)
        views.addWidget(self._timeline)
        tabs.chosen.connect(views.setCurrentIndex)
        top = row(
            self._level, self._state, self._inferred, STRETCH, tabs, gap=6, margins=(20, 13, 16, 6)
        )
        self.setLayout(column(top, (views, 1), gap=0))

    def tell(self, story: Provenance) -> None:
        if story != self.story:
            is_another, self.story = self.story is None, story
            self._desk.session.jobs.in_turns(self, self._draw(story, from_the_top=is_another))
        elif self._drawn is self.story:
            self.drawn.emit()

    def choose_rung(self, level: int) -> None:
        if self.story:
            self._move(self.story.item, level)

    def _move(self, item: Item, level: int) -> None:
        if level != (item.abstraction_level if item.state in OFFERED else NOTHING):
            self._desk.decisions.choose_rung(item, level)

    def edit(self) -> None:
        if self.story and self.story.item.route is not Route.DROP:
            edit_wording(self, self._desk, self.story.item)

    def _draw(self, story: Provenance, *, from_the_top: bool) -> Iterator[None]:
        yield from self._content.steps_to_hold(self._parts(story), gap=14)
        if story is self.story:
            self._mark(story.item)
            self._timeline.fill(item_timeline(story))
            if from_the_top:
                self._scroller.verticalScrollBar().setValue(0)
            self._drawn = story
            self.drawn.emit()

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
        if item.route is Route.DROP:
            yield dropped_card(self, self._desk)
        else:
            yield self._outgoing(story)
        yield column(label(tr("Why"), "caption"), label(explain(item.reason)), gap=5)
        yield facts(_particulars(story))

    def _outgoing(self, story: Provenance) -> QWidget:
        ladder = Ladder(story)
        ladder.chosen.connect(partial(self._move, story.item))
        title = tr("The cloud has") if story.cloud_ids else tr("The cloud would get")
        is_local = story.item.state not in OFFERED and story.ladder
        hint = tr("To share it, choose a wording and then approve that.")
        edit = button(tr("Edit"), self.edit, "link", "pencil-simple")
        return box(
            column(
                row((label(title, "caption"), 1), edit),
                ladder,
                label(hint, "small") if is_local else None,
                gap=3,
            )
        )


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
