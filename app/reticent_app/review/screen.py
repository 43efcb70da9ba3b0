"""Proposals by topic, with the doubtful ones first and the private topics next."""

from collections import defaultdict
from collections.abc import Sequence

from reticent import Vault
from reticent.items import Item
from reticent.taxonomy import Level, State, Topic
from reticent_app.items.browser import ItemBrowser
from reticent_app.items.listing import Groups
from reticent_app.shell.desk import Desk
from reticent_app.shell.screen import Screen, titled
from reticent_app.widgets.controls import button, choice, icon_button
from reticent_app.widgets.empty import empty_state
from reticent_app.widgets.forms import facts
from reticent_app.widgets.layout import STRETCH
from reticent_app.widgets.row_painter import Row
from reticent_app.widgets.sheet import Sheet
from reticent_app.widgets.text import label
from reticent_app.words.language import tr
from reticent_app.words.names import LEVEL_TONES, level_name, rung_name, scope_name
from reticent_app.words.quantities import day, dotted
from reticent_app.words.sentences import capitalised, explain

_DOUBTFUL_BELOW = 0.6
_PRIVATE_TOPICS = frozenset(Topic)
_ALL = "all"


class ReviewScreen(Screen):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        levels = [(level, level_name(level)) for level in (Level.PL1, Level.PL2, Level.PL3)]
        filter_ = choice(tr("Filter"), [(_ALL, tr("All levels")), *levels])
        empty = empty_state(
            "tray",
            tr("Nothing is waiting for you"),
            tr("Drop a chat export on this window. Nothing from it leaves until you approve it."),
            button(tr("Choose files…"), desk.importer.choose_files, "primary"),
            button(tr("Add a note"), desk.importer.add_note),
        )
        self.browser = ItemBrowser(desk, _pending, _by_topic, _describe, filter_, empty)
        promise = label(tr("Nothing leaves until you approve it."), "muted", wrap=False)
        keys = icon_button(tr("Keyboard shortcuts"), "keyboard", self._show_keys)
        self.setLayout(titled(tr("Review"), self.browser, 6, promise, STRETCH, keys))
        self.setFocusProxy(self.browser)

    def _show_keys(self) -> None:
        keys = [
            ("↑ ↓", tr("Move through the list. A heading selects its whole group.")),
            ("Shift+↓, Ctrl+A", tr("Select several, or all")),
            ("A", tr("Approve")),
            ("D", tr("Downgrade")),
            ("0 1 2 3", tr("Choose a wording, from as stated to nothing")),
            ("E", tr("Edit the wording")),
            ("L", tr("Keep local")),
            ("R", tr("Revoke")),
            ("Del", tr("Forget")),
            ("Ctrl+Z", tr("Undo")),
            ("Ctrl+F", tr("Search")),
            ("Ctrl+1 … 7", tr("Go to a screen")),
            ("Ctrl+O", tr("Import chats")),
            ("Ctrl+L", tr("Lock")),
        ]
        Sheet(self, tr("Keyboard shortcuts"), 540).present(facts(keys), dismiss=tr("Close"))


def _pending(vault: Vault) -> list[Item]:
    return [item for item in vault.mirrored_items() if item.state is State.PENDING]


def _by_topic(vault: Vault, items: Sequence[Item], level: str) -> Groups:
    doubtful: list[Item] = []
    topics: dict[str, list[Item]] = defaultdict(list)
    for item in items:
        if level in (_ALL, item.privacy_level):
            (doubtful if item.confidence < _DOUBTFUL_BELOW else topics[item.subject]).append(item)
    yield tr("Worth a closer look"), sorted(doubtful, key=lambda item: item.confidence)
    for subject in sorted(topics, key=lambda s: (s not in _PRIVATE_TOPICS, s == "other", s)):
        yield capitalised(explain(subject)), topics[subject]


def _describe(item: Item) -> Row:
    level = item.privacy_level
    return Row(
        item.text,
        dotted(
            rung_name(item.abstraction_level),
            scope_name(item.scope) if item.scope else None,
            day(item.said_at) if item.said_at else None,
            tr("Inferred") if item.inferred else None,
        ),
        tag=level if level > Level.PL1 else "",
        tone=LEVEL_TONES[level],
    )
