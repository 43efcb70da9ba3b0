"""Writing one's own wording, with the gate checking along."""

from PySide6.QtWidgets import QWidget

from reticent.items import Item
from reticent.values.taxonomy import OFFERED
from reticent_app.shell.desk import Desk
from reticent_app.widgets.controls import line_field
from reticent_app.widgets.forms import facts, named
from reticent_app.widgets.sheet import Sheet
from reticent_app.widgets.text import label
from reticent_app.words.language import tr
from reticent_app.words.sentences import explain, explain_error
from reticent_app.work.latest import Latest

_MOST_SHOWN = 300


def edit_wording(parent: QWidget, desk: Desk, item: Item) -> None:
    sheet = Sheet(parent, tr("Edit the wording"), 560)
    field = line_field(tr("The cloud would get"))

    def judged(objection: str | None) -> None:
        if objection:
            sheet.fail(explain(objection))
        else:
            sheet.succeed(tr("Checked: nothing private was found in it."))
        save.setEnabled(not objection)

    def check(text: str) -> None:
        save.setEnabled(False)
        checker.ask(lambda vault: vault.check_edit(item.id, text))

    def use() -> None:
        desk.decisions.edit(item, field.text())
        sheet.accept()

    checker = Latest(desk.session, sheet, judged, lambda error: judged(explain_error(error)))
    save = sheet.offer(tr("Use this wording"), use, "primary")
    save.setEnabled(False)
    field.textChanged.connect(check)
    sheet.present(
        label(tr("Say what an assistant should do, and leave out why."), "muted"),
        facts([(tr("Kept here as"), item.fact[:_MOST_SHOWN])]),
        named(field),
    )
    field.setText(item.text if item.state in OFFERED else "")
    field.setFocus()
