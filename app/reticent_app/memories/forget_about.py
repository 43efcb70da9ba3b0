"""Forgetting all about a person or a term, after seeing what would go."""

from PySide6.QtWidgets import QWidget

from reticent.items import Item
from reticent_app.shell.desk import Desk
from reticent_app.widgets.controls import line_field
from reticent_app.widgets.layout import box, column
from reticent_app.widgets.row_painter import Row
from reticent_app.widgets.rows import RowList
from reticent_app.widgets.sheet import Sheet
from reticent_app.widgets.text import label
from reticent_app.words.language import tr
from reticent_app.words.names import state_name
from reticent_app.words.quantities import memories
from reticent_app.work.jobs import Lane
from reticent_app.work.latest import Latest


def forget_about(parent: QWidget, desk: Desk, subject: str = "") -> None:
    sheet = Sheet(parent, tr("Forget everything about…"), 560)
    field = line_field(tr("A person or a term"), tr("A person or a term"))
    doomed = RowList(tr("What will go"), lambda item: Row(item.fact, state_name(item.state)))
    doomed.setSelectionMode(RowList.SelectionMode.NoSelection)
    doomed.setFixedHeight(220)

    def look(text: str) -> None:
        forget.setEnabled(False)
        doomed.fill([])
        if text.strip():
            finder.ask(lambda vault: vault.items_about(text))
        else:
            finder.drop()
            sheet.status.say("")

    def found(items: list[Item]) -> None:
        doomed.fill(items)
        said = tr("{memories} will go. This cannot be undone.", memories=memories(len(items)))
        sheet.succeed(said, "strong")

    def refused(error: Exception) -> None:
        sheet.fail(error)
        forget.setEnabled(False)

    def go() -> None:
        text = field.text()
        desk.decisions.forgetting.for_good(lambda vault: vault.forget_about(text))
        sheet.accept()

    finder = Latest(desk.session, sheet, found, refused, lane=Lane.LISTING)
    forget = sheet.offer(tr("Forget for good"), go, "danger")
    forget.setEnabled(False)
    field.textChanged.connect(look)
    advice = tr("It is erased here and in every cloud, and no later import brings it back.")
    sheet.present(label(advice, "muted"), field, box(column(doomed, margins=(0, 6, 0, 6)), "card"))
    field.setText(subject)
    field.setFocus()
