"""The ladder as one control: each wording that could leave, and which of them would."""

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QAbstractButton, QSizePolicy, QWidget

from reticent.items import Provenance
from reticent.values.statements import NOTHING
from reticent.values.taxonomy import OFFERED
from reticent_app.theme.colours import colour
from reticent_app.widgets.layout import column
from reticent_app.widgets.text import label
from reticent_app.words.language import tr
from reticent_app.words.names import rung_name
from reticent_app.words.quantities import dotted
from reticent_app.words.sentences import explain


class Ladder(QWidget):
    """A click only asks. The mark moves when the vault has agreed."""

    chosen = Signal(int)

    def __init__(self, story: Provenance) -> None:
        super().__init__()
        item = story.item
        outgoing = item.text if item.state in OFFERED else None
        rungs = []
        if outgoing and all(rung.text != outgoing for rung in story.ladder):
            rungs.append(_Rung(outgoing, tr("Your wording"), current=True))
        for rung in story.ladder:
            current = rung.text == outgoing and rung.level == item.abstraction_level
            note = dotted(rung_name(rung.level), None if current else explain(rung.why))
            rungs.append(self._offer(rung.level, _Rung(rung.text, note, current=current)))
        nothing = _Rung(tr("Nothing"), tr("Stays on this computer"), current=outgoing is None)
        self.setLayout(column(*rungs, self._offer(NOTHING, nothing), gap=2))

    def _offer(self, level: int, rung: "_Rung") -> "_Rung":
        rung.clicked.connect(lambda: self.chosen.emit(level))
        return rung


class _Rung(QAbstractButton):
    def __init__(self, text: str, note: str, *, current: bool) -> None:
        super().__init__()
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Preferred)
        self.setCheckable(True)
        self.setChecked(current)
        self.setAccessibleName(text)
        self.setAccessibleDescription(note)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        words = label(text, "lead" if current else "body"), label(note, "small")
        self.setLayout(column(*words, gap=1, margins=(40, 7, 12, 7)))

    def nextCheckState(self) -> None:
        pass

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            fill = "accent_soft" if self.isChecked() else "card" if self.underMouse() else "page"
            painter.setBrush(colour(fill))
            painter.setPen(colour("accent" if self.hasFocus() else fill))
            painter.drawRoundedRect(QRectF(self.rect()).adjusted(0.5, 0.5, -0.5, -0.5), 9, 9)
            width = 4.5 if self.isChecked() else 1.2
            painter.setPen(QPen(colour("accent" if self.isChecked() else "faint"), width))
            painter.setBrush(colour("page"))
            painter.drawEllipse(QPointF(21, self.height() / 2), 8 - width / 2, 8 - width / 2)
