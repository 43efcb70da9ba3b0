"""What chats asked to forget, for the person to undo, keep or finish."""

from collections.abc import Callable
from typing import TypeVar

from PySide6.QtWidgets import QLayout

from reticent import Vault
from reticent.items import ForgetRequestInfo, Item
from reticent.values.taxonomy import Reach
from reticent_app.shell.desk import Desk
from reticent_app.shell.screen import Screen
from reticent_app.widgets.controls import button
from reticent_app.widgets.holder import Holder
from reticent_app.widgets.layout import STRETCH, box, column, row
from reticent_app.widgets.row_painter import Row
from reticent_app.widgets.rows import framed
from reticent_app.widgets.sheet import Sheet
from reticent_app.widgets.text import Glyph, label
from reticent_app.words.language import tr
from reticent_app.words.quantities import day, dotted, memories
from reticent_app.words.sentences import explain
from reticent_app.work.latest import Latest

_T = TypeVar("_T")
_MOST_FACTS, _LONGEST_LINE = 3, 110


class RequestBanner(Screen):
    """One request at a time. It takes no room while none waits."""

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._content = Holder()
        self._waiting: list[ForgetRequestInfo] = []
        self._loader = Latest(self.session, self, self._show, worth_showing=True)
        self.setLayout(column(self._content))
        self._content.hide()

    def refresh(self) -> None:
        self._loader.ask(_unanswered)

    def _show(self, waiting: list[ForgetRequestInfo]) -> None:
        if waiting == self._waiting:
            return
        self._waiting = waiting
        self._content.setEnabled(True)
        self._content.setVisible(bool(waiting))
        self._content.hold(self._card(waiting[0], len(waiting)) if waiting else None)

    def _card(self, request: ForgetRequestInfo, waiting: int) -> QLayout:
        about = dotted(
            explain(request.origin),
            day(request.said_at),
            tr("{memories} withheld", memories=memories(len(request.items))),
            tr("{n} requests wait", n=waiting) if waiting > 1 else None,
        )
        doubt = tr("An older version noted this, and may have misread a request to remember.")
        every = button(tr("Show all…"), lambda: self._list(request), "link")
        words = column(
            label(_shortened(_title(request)), "strong"),
            label(about, "small"),
            label(doubt, "small") if request.doubtful else None,
            *(label(_shortened(item.fact)) for item in request.items[:_MOST_FACTS]),
            row(every, STRETCH) if request.items[_MOST_FACTS:] else None,
            gap=3,
        )
        answers = row(
            button(tr("Undo the request"), lambda: self._undo(request)),
            button(tr("Keep withheld"), lambda: self._confirm(request)),
            button(tr("Forget for good"), lambda: self._forget(request), "danger"),
            gap=6,
        )
        sign = column(Glyph("eye-slash", 18, "warning"), STRETCH)
        card = box(row(sign, (words, 1), column(answers, STRETCH), gap=10, margins=12), "warning")
        return column(card, margins=(12, 12, 12, 0))

    def _list(self, request: ForgetRequestInfo) -> None:
        sheet = Sheet(self, tr("Withheld because a chat asked"), 560)
        listed = framed(tr("Memories"), request.items, lambda item: Row(item.fact))
        sheet.present(listed, dismiss=tr("Close"))

    def _undo(self, request: ForgetRequestInfo) -> None:
        def done(items: list[Item]) -> None:
            said = tr("No longer withheld: {memories}.", memories=memories(len(items)))
            self.session.tell(said)

        self._answer(lambda vault: vault.undo_request(request.id), done)

    def _confirm(self, request: ForgetRequestInfo) -> None:
        said = tr("It stays withheld. You can find it in Memories.")
        self._answer(
            lambda vault: vault.confirm_request(request.id), lambda _: self.session.tell(said)
        )

    def _forget(self, request: ForgetRequestInfo) -> None:
        forgot = self.desk.decisions.forgetting.forgot
        self._answer(lambda vault: vault.forget_requested(request.id), forgot.emit)

    def _answer(self, work: Callable[[Vault], _T], done: Callable[[_T], object]) -> None:
        def failed(error: Exception) -> None:
            self._content.setEnabled(True)
            self.session.report(error)

        self._content.setEnabled(False)
        self.session.change(self, work, done, failed)


def _unanswered(vault: Vault) -> list[ForgetRequestInfo]:
    return [request for request in vault.forget_requests() if not request.confirmed]


def _title(request: ForgetRequestInfo) -> str:
    if request.reach is Reach.CONVERSATION:
        return tr("A chat asked to forget all that you said in it")
    if request.reach is Reach.LAST_REMARK:
        return tr("A chat asked to forget what you had just said")
    if not request.subject:
        return tr("A chat asked to forget something that is now erased")
    return tr("A chat asked to forget “{subject}”", subject=request.subject)


def _shortened(text: str) -> str:
    return text if len(text) <= _LONGEST_LINE else f"{text[:_LONGEST_LINE]}…"
