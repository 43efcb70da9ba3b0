"""What stands for a secret that was cut out, and undoing that if it was no secret."""

from PySide6.QtWidgets import QWidget

from reticent_app.shell.desk import Desk
from reticent_app.widgets.controls import button, line_field
from reticent_app.widgets.forms import named, setting
from reticent_app.widgets.layout import card
from reticent_app.widgets.sheet import Sheet
from reticent_app.widgets.text import label
from reticent_app.words.language import tr


def dropped_card(parent: QWidget, desk: Desk) -> QWidget:
    undo = button(tr("It was no secret…"), lambda: _ask_for_the_words(parent, desk))
    return card(setting(tr("Nothing of it was stored"), tr("Not even on this computer."), undo))


def _ask_for_the_words(parent: QWidget, desk: Desk) -> None:
    sheet, words = (
        Sheet(parent, tr("Undo a false alarm")),
        line_field(tr("The words that were cut")),
    )

    def allow() -> None:
        text = words.text()
        sheet.accept()
        desk.decisions.recompiling.apply(
            lambda vault, progress: vault.mark_not_private(text, progress), desk.importer.start
        )

    go = sheet.offer(tr("Allow them"), allow, "primary")
    go.setEnabled(False)
    words.textChanged.connect(lambda text: go.setEnabled(bool(text.strip())))
    advice = tr(
        "Reticent did not keep the words, so type them here. They join your never-private words, "
        "and come in when you import the chat again. Never type a real secret."
    )
    sheet.present(label(advice, "muted"), named(words))
