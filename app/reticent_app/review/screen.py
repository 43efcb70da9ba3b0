"""Proposals by topic, with the doubtful ones first and the private topics next."""

from collections import defaultdict
from collections.abc import Sequence

from PySide6.QtCore import Qt, QTimer

from reticent import Vault
from reticent.items import Item
from reticent.values.taxonomy import Level, State, Topic
from reticent_app.items.browser import ItemBrowser
from reticent_app.items.listing import Groups
from reticent_app.review.empty import NextStep
from reticent_app.review.look_again import LookAgainBanner
from reticent_app.review.requests import RequestBanner
from reticent_app.shell.desk import Desk
from reticent_app.shell.keys import show_keys
from reticent_app.shell.screen import Screen, titled
from reticent_app.widgets.controls import icon_button
from reticent_app.widgets.layout import STRETCH, box, column
from reticent_app.widgets.row_painter import Row
from reticent_app.widgets.text import label
from reticent_app.words.language import tr
from reticent_app.words.names import LEVEL_TONES, level_tag, rung_name
from reticent_app.words.quantities import day, dotted
from reticent_app.words.sentences import capitalised, explain
from reticent_app.work.jobs import Lane
from reticent_app.work.session import ignore

_DOUBTFUL_BELOW = 0.6
_PREPARE_AFTER_MS = 400
_PRIVATE_TOPICS = frozenset(Topic)


class ReviewScreen(Screen):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        levels = Level.PL1, Level.PL2, Level.PL3
        browser = ItemBrowser(desk, _pending, _by_topic, _describe, levels, NextStep(desk))
        promise = label(tr("Nothing leaves until you approve it."), "muted", wrap=False)
        keys = icon_button(tr("Keyboard shortcuts"), "keyboard", lambda: show_keys(self))
        body = box(column(RequestBanner(desk), LookAgainBanner(desk), (browser, 1), gap=0))
        self.setLayout(titled(tr("Review"), body, 6, promise, STRETCH, keys))
        self.setFocusProxy(browser)
        browser.list.moved.connect(self._prepare_soon, Qt.ConnectionType.SingleShotConnection)

    def _prepare_soon(self) -> None:
        """The models load while the first proposal is being read, and not while it is drawn."""

        def prepare() -> None:
            self.session.read(
                self, lambda vault: vault.prepare_review(), ignore, ignore, Lane.UPKEEP
            )

        QTimer.singleShot(_PREPARE_AFTER_MS, self, prepare)


def _pending(vault: Vault) -> list[Item]:
    pending = State.PENDING  # Looking a member up costs more than the rest of the loop.
    return [item for item in vault.mirrored_items() if item.state is pending]


def _by_topic(vault: Vault, items: Sequence[Item]) -> Groups:
    doubtful: list[Item] = []
    topics: dict[str, list[Item]] = defaultdict(list)
    for item in items:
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
            day(item.said_at) if item.said_at else None,
            tr("Inferred") if item.inferred else None,
        ),
        tag=level_tag(level),
        tone=LEVEL_TONES[level],
    )
