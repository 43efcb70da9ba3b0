"""Forgetting all about a person or a term, after seeing what would go."""

from PySide6.QtWidgets import QWidget

from reticent.items import Item
from reticent_app.shell.desk import Desk
from reticent_app.widgets.controls import line_field
from reticent_app.widgets.layout import box, column
from reticent_app.widgets.row_painter import Row
from reticent_app.widgets.rows import RowList
from reticent_app.widgets.sheet import Sheet
from reticent_app.widgets.stack import OrEmpty
from reticent_app.widgets.text import centred, label
from reticent_app.words.language import tr
from reticent_app.words.names import standing
from reticent_app.words.quantities import memories
from reticent_app.work.jobs import Lane
from reticent_app.work.latest import Latest


def forget_about(parent: QWidget, desk: Desk, subject: str = "") -> None:
    sheet = Sheet(parent, tr("Forget everything about…"), 560)
    field = line_field(tr("A person or a term"), tr("A person or a term"))
    doomed = RowList(
        tr("What will go"), lambda item: Row(item.fact, standing(item)), selectable=False
    )
    hint = centred("", "muted")
    preview = OrEmpty(doomed, hint)
    preview.setFixedHeight(220)

    def say(text: str) -> None:
        hint.setText(text)
        preview.show_content(False)

    def look(text: str) -> None:
        forget.setEnabled(False)
        sheet.status.say("")
        say(tr("Looking…") if text.strip() else tr("What would be erased is listed here first."))
        if text.strip():
            finder.ask(lambda vault: vault.items_about(text))
        else:
            finder.drop()

    def found(items: list[Item]) -> None:
        doomed.fill(items)
        hint.setText(tr("No memory mentions it. Forgetting it still keeps it out from now on."))
        preview.show_content(bool(items))
        said = tr("{memories} will go. This cannot be undone.", memories=memories(len(items)))
        sheet.succeed(said, "strong")

    def refused(error: Exception) -> None:
        say("")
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
    sheet.present(label(advice, "muted"), field, box(column(preview, margins=(0, 6, 0, 6)), "card"))
    look("")
    field.setText(subject)
    field.setFocus()
