"""What the person can recall, beside what a cloud assistant would get."""

from PySide6.QtWidgets import QWidget

from reticent import Vault
from reticent.items import PublicItem, Recalled
from reticent.values.taxonomy import PUBLISHED
from reticent_app.items.lines import item_line
from reticent_app.shell.desk import Desk
from reticent_app.shell.screen import Screen, titled
from reticent_app.widgets.controls import button, icon_button, line_field
from reticent_app.widgets.empty import empty_state
from reticent_app.widgets.holder import Holder
from reticent_app.widgets.layout import GUTTER, STRETCH, box, column, row, scrolling
from reticent_app.widgets.stack import OrEmpty
from reticent_app.widgets.text import Glyph, chip, label, selectable
from reticent_app.words.language import tr
from reticent_app.words.names import LEVEL_TONES, level_tag, state_name
from reticent_app.words.quantities import day, dotted
from reticent_app.work.jobs import Lane
from reticent_app.work.latest import Latest

_LIMIT = 6
_Answers = tuple[list[Recalled], list[PublicItem]]


class AskScreen(Screen):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._asked = ""
        self._loader = Latest(
            self.session, self, self._show, self._fail, lane=Lane.LISTING, worth_showing=True
        )
        self.question = line_field(tr("Question"), tr("What should I cook this weekend?"))
        self.question.returnPressed.connect(self._ask)
        self.mine, self.theirs = Holder(), Holder()
        sides = row(
            (_side("desktop", tr("You can recall"), tr("Stays on this computer"), self.mine), 1),
            (
                _side(
                    "cloud", tr("A cloud assistant gets"), tr("Only what you approved"), self.theirs
                ),
                1,
            ),
            gap=20,
            margins=(GUTTER, 4, GUTTER, GUTTER),
        )
        empty = empty_state(
            "chats-circle",
            tr("See both sides of a question"),
            tr("Ask something, and compare what you can recall with what the cloud would know."),
        )
        self._body = OrEmpty(scrolling(sides), empty)
        self._body.show_content(False)
        ask = row(
            (self.question, 1),
            button(tr("Ask"), self._ask, "primary"),
            margins=(GUTTER, 20, GUTTER, 16),
        )
        self.setLayout(titled(tr("Ask"), box(column(ask, (self._body, 1), gap=0))))
        self.setFocusProxy(self.question)

    def refresh(self) -> None:
        def answer(vault: Vault) -> _Answers:
            return vault.recall(asked, _LIMIT), vault.search_public(asked, _LIMIT)

        if asked := self._asked:
            self._loader.ask(answer)

    def _ask(self) -> None:
        self._asked = self.question.text().strip()
        self._loader.drop()
        for side in (self.mine, self.theirs):
            side.hold(label(tr("Looking…"), "muted"))
        self._body.show_content(bool(self._asked))
        self.refresh()

    def _show(self, answers: _Answers) -> None:
        recalled, public = answers
        self._body.show_content(True)
        nothing_here = tr("Nothing fits. Try other words, or import more chats.")
        nothing_there = tr("Nothing that you approved fits this question.")
        mine = map(self._card, recalled) if recalled else [label(nothing_here, "muted")]
        shared = map(self._public_card, public)
        theirs = shared if public else [label(nothing_there, "muted")]
        for side, cards in ((self.mine, mine), (self.theirs, theirs)):
            self.session.jobs.in_turns(self, side.steps_to_hold(cards, gap=10))

    def _fail(self, error: Exception) -> None:
        self._body.show_failure(error, self._ask)

    def _public_card(self, item: PublicItem) -> QWidget:
        forget = icon_button(tr("Forget"), "trash", lambda: self.desk.forget(item.id))
        return box(row((selectable(item.text), 1), forget, margins=(16, 12, 8, 12)), "accent")

    def _card(self, found: Recalled) -> QWidget:
        level = found.privacy_level
        note = dotted(
            tr("Has an approved wording") if found.state in PUBLISHED else state_name(found.state),
            day(found.said_at) if found.said_at else None,
            tr("Inferred") if found.inferred else None,
        )
        mark = chip(level_tag(level), LEVEL_TONES[level]) if level_tag(level) else None
        line = item_line(self.desk, found.id, found.text, note, mark)
        return box(column(line, margins=(16, 12, 8, 12)), "card")


def _side(icon: str, title: str, note: str, content: QWidget) -> QWidget:
    words = column(label(title, "heading"), label(note, "small"), gap=0)
    return box(column(row(Glyph(icon, 22, "accent"), (words, 1), gap=10), content, STRETCH, gap=12))
