"""What the person said, with its private parts marked, and the means to correct the marks."""

from collections.abc import Iterator
from itertools import pairwise
from math import ceil

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QFont, QTextCharFormat, QTextCursor
from PySide6.QtWidgets import QLayout, QTextEdit, QWidget

from reticent.items import Quote
from reticent.values.findings import Span
from reticent.values.taxonomy import Level
from reticent_app.shell.desk import Desk
from reticent_app.theme.colours import colour
from reticent_app.widgets.controls import button
from reticent_app.widgets.layout import STRETCH, box, card, column, row
from reticent_app.widgets.sheet import confirm
from reticent_app.widgets.text import chip, label
from reticent_app.words.language import tr
from reticent_app.words.names import LEVEL_TONES, level_name
from reticent_app.words.quantities import day, dotted
from reticent_app.words.sentences import explain

_CONTEXT = 160
_MOST_NAMED = 6
_CUT = "[left out]"  # What the vault stores in place of words that it may not keep.
# Some text, its level if it is private, and whether it is only what surrounds the fact.
_Piece = tuple[str, Level | None, bool]
_Line = QTextCharFormat.UnderlineStyle
# The line and the weight tell the level as well as the colour does.
_LINES = {
    Level.PL2: _Line.DotLine,
    Level.PL3: _Line.SingleUnderline,
    Level.PL4: _Line.WaveUnderline,
}


class QuoteCard(QWidget):
    def __init__(self, desk: Desk, quote: Quote) -> None:
        super().__init__()
        self._desk = desk
        start, end = _window(quote)
        spans = [span for span in quote.spans if span.overlaps(start, end)]
        self.text = _MarkedText(_pieces(quote, start, end, spans))
        self._tools = box(
            row(
                label(tr("Mark as"), "small", wrap=False),
                4,
                button(tr("Private"), self._mark_private, "link", "eye-slash"),
                button(tr("Not private"), self._mark_not_private, "link", "eye"),
                button(tr("Secret"), self._mark_secret, "link", "key"),
                STRETCH,
                gap=2,
            )
        )
        self._tools.hide()
        self.text.copyAvailable.connect(self._tools.setVisible)
        legend = _legend(quote.text, spans)
        when = day(quote.said_at) if quote.said_at else None
        title = label(dotted(tr("You said"), when, explain(quote.origin)), "caption")
        self.setLayout(column(title, card(self.text, *legend, self._tools, gap=6), gap=6))

    def _selected(self) -> str:
        return " ".join(self.text.textCursor().selectedText().strip("…").split())

    def _mark_private(self) -> None:
        term = self._selected()
        self._desk.decisions.recompiling.correct(
            lambda vault, progress: vault.mark_private(term, progress)
        )

    def _mark_not_private(self) -> None:
        term = self._selected()
        self._desk.decisions.recompiling.correct(
            lambda vault, watch: vault.mark_not_private(term, watch)
        )

    def _mark_secret(self) -> None:
        term, decisions = self._selected(), self._desk.decisions
        confirm(
            self.window(),
            tr("Treat this as a secret?"),
            tr("“{text}” is cut out of all that the vault holds, and never kept again.", text=term),
            tr("Cut it out"),
            lambda: decisions.recompiling.apply(lambda vault, _: vault.mark_secret(term)),
        )


class _MarkedText(QTextEdit):
    def __init__(self, pieces: list[_Piece]) -> None:
        super().__init__()
        self.setAccessibleName(tr("You said"))
        self.setToolTip(tr("Select words to mark them as private or not."))
        self.setReadOnly(True)
        self.setTabChangesFocus(True)
        flags = Qt.TextInteractionFlag
        self.setTextInteractionFlags(flags.TextSelectableByMouse | flags.TextSelectableByKeyboard)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setFixedHeight(20)
        self.document().setDocumentMargin(0)
        self.document().documentLayout().documentSizeChanged.connect(self._fit)
        self._pieces = pieces
        self._write()

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.StyleChange and not self.document().isEmpty():
            self._write()

    def _write(self) -> None:
        self.clear()
        cursor = QTextCursor(self.document())
        for text, level, is_context in self._pieces:
            cursor.insertText(text, _format(level, is_context=is_context))

    def _fit(self) -> None:
        self.setFixedHeight(ceil(self.document().size().height()) + 2)


def _pieces(quote: Quote, start: int, end: int, spans: list[Span]) -> list[_Piece]:
    """The text is cut up here, since Qt counts offsets differently beside an emoji."""
    text, at = quote.text, quote.text.find(quote.said)
    fact = range(at, at + len(quote.said)) if at >= 0 else range(len(text))
    cuts = {start, end, fact.start, fact.stop, *(n for s in spans for n in (s.start, s.end))}
    pieces: list[_Piece] = [("…" if start else "", None, True)]
    for left, right in pairwise(sorted(cut for cut in cuts if start <= cut <= end)):
        level = next((span.level for span in spans if span.overlaps(left, right)), None)
        first, *after_cuts = text[left:right].split(_CUT)
        pieces.append((first, level, left not in fact))
        for rest in after_cuts:
            pieces += (tr("[left out]"), Level.PL4, False), (rest, level, left not in fact)
    return [*pieces, ("…" if end < len(text) else "", None, True)]


def _format(level: Level | None, *, is_context: bool) -> QTextCharFormat:
    form = QTextCharFormat()
    if is_context:
        form.setForeground(colour("muted"))
    if level in _LINES:
        form.setForeground(colour(LEVEL_TONES[level]))
        form.setBackground(colour(f"{LEVEL_TONES[level]}_soft"))
        form.setUnderlineStyle(_LINES[level])
        form.setFontWeight(QFont.Weight.DemiBold if level > Level.PL2 else QFont.Weight.Normal)
    return form


def _legend(text: str, spans: list[Span]) -> Iterator[QLayout]:
    """A line for each level, which names its values."""
    for level in sorted({span.level for span in spans}, reverse=True):
        named = {text[s.start : s.end][:80]: s.privacy_type for s in spans if s.level is level}
        names = [dotted(value, explain(kind)) for value, kind in named.items()][:_MOST_NAMED]
        yield row(
            chip(level_name(level), LEVEL_TONES[level]), (label("\n".join(names), "small"), 1)
        )


def _window(quote: Quote) -> tuple[int, int]:
    """The stretch of a long message that lies around the fact."""
    at = max(quote.text.find(quote.said), 0)
    return max(at - _CONTEXT, 0), min(at + len(quote.said) + _CONTEXT, len(quote.text))
