"""The buttons and keys that act on the selected items."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QMenu, QWidget

from reticent.items import Item
from reticent.values.taxonomy import OFFERED, PUBLISHED, State
from reticent_app.items.decisions import Decisions
from reticent_app.widgets.controls import Kind, button, icon_button, shortcut
from reticent_app.widgets.layout import STRETCH, row
from reticent_app.words.language import phrase, tr

_DECIDED = (State.REJECTED, State.REVOKING, State.REVOKED, State.EXPIRED, State.SUPERSEDED)


@dataclass(frozen=True, slots=True)
class _Verb:
    """One that `moves_on` is the last word on an item, so the next one is selected."""

    name: str
    key: str
    meaning: str
    act: Callable[[Decisions, Sequence[Item]], None]
    applies: Callable[[Item], bool]
    kind: Kind = "plain"
    moves_on: bool = True


def _is_pending(item: Item) -> bool:
    return item.state is State.PENDING


def _is_set_aside(item: Item) -> bool:
    return item.state in _DECIDED or item.archived or item.asked_to_forget


_BUTTONS = (
    _Verb(
        phrase("Approve"),
        "A",
        phrase("Let this exact wording leave"),
        Decisions.approve,
        _is_pending,
        "primary",
    ),
    _Verb(
        phrase("Revoke"),
        "R",
        phrase("Delete it in the cloud, and keep it here"),
        Decisions.revoke,
        lambda item: item.state in PUBLISHED,
    ),
    _Verb(
        phrase("Downgrade"),
        "D",
        phrase("Use the next vaguer wording"),
        Decisions.downgrade,
        lambda item: item.state in OFFERED,
        moves_on=False,
    ),
    _Verb(
        phrase("Keep local"), "L", phrase("Share nothing of it"), Decisions.keep_local, _is_pending
    ),
    _Verb(
        phrase("Review again"),
        "U",
        phrase("Drop your decision, and judge it afresh"),
        Decisions.review_again,
        _is_set_aside,
        moves_on=False,
    ),
    _Verb(
        phrase("Archive"),
        "H",
        phrase("Keep it out of search and out of the cloud"),
        Decisions.archive,
        lambda item: not item.archived,
    ),
)
_FORGET = _Verb(
    phrase("Forget"),
    "Del",
    phrase("Erase it here and in the cloud"),
    Decisions.forget,
    lambda item: True,
    "danger",
)
_VERBS = (*_BUTTONS, _FORGET)
_MOST_BUTTONS = 3


def keys_of_verbs() -> list[tuple[str, str]]:
    return [(tr(verb.name), verb.key) for verb in _VERBS]


def one_of_each_kind(items: Sequence[Item]) -> list[Item]:
    """Enough of them to tell which verbs apply to any."""
    return list({(i.state, i.archived, i.asked_to_forget): i for i in items}.values())


class ActionBar(QWidget):
    """The first few that apply are buttons, and `menu` has them all."""

    dealt_with = Signal(object)

    def __init__(self, decisions: Decisions) -> None:
        super().__init__()
        self._decisions = decisions
        self._items: Sequence[Item] = ()
        self._offered: list[_Verb] = []
        self._buttons = {}
        for verb in _VERBS:
            made = self._buttons[verb] = button(tr(verb.name), partial(self._do, verb), verb.kind)
            made.setToolTip(f"{tr(verb.meaning)} ({verb.key})")
            made.setAccessibleDescription(tr(verb.meaning))
        more, self.menu = icon_button(tr("More"), "dots-three-bold"), QMenu(self)
        more.setMenu(self.menu)
        self.menu.aboutToShow.connect(self._fill_menu)
        *others, forget = self._buttons.values()
        self.setLayout(row(*others, STRETCH, forget, more, gap=6, margins=(20, 12, 12, 12)))

    def bind_keys(self, widget: QWidget) -> None:
        for verb in _VERBS:
            shortcut(widget, verb.key, partial(self._do, verb))

    def act_on(self, items: Sequence[Item]) -> None:
        self._items = items

    def offer_for(self, kinds: Sequence[Item]) -> None:
        self._offered = [verb for verb in _VERBS if any(map(verb.applies, kinds))]
        for verb in _BUTTONS:
            self._buttons[verb].setVisible(verb in self._offered[:_MOST_BUTTONS])

    def _fill_menu(self) -> None:
        self.menu.clear()
        for verb in self._offered:
            self.menu.addAction(f"{tr(verb.name)}\t{verb.key}", partial(self._do, verb))

    def _do(self, verb: _Verb) -> None:
        if items := list(filter(verb.applies, self._items)):
            verb.act(self._decisions, items)
            if verb.moves_on:
                self.dealt_with.emit(items)
