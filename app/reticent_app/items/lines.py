"""An item mentioned outside its own list, with the means to open and to forget it."""

from functools import partial

from PySide6.QtWidgets import QWidget

from reticent_app.shell.desk import Desk
from reticent_app.widgets.controls import icon_button
from reticent_app.widgets.layout import box, column, row
from reticent_app.widgets.text import label, selectable
from reticent_app.words.language import tr


def item_line(
    desk: Desk, item_id: str, text: str, note: str = "", mark: QWidget | None = None
) -> QWidget:
    words = column(selectable(text), row(mark, (label(note, "small"), 1)) if note else None, gap=3)
    open_ = icon_button(tr("Open"), "arrow-square-out", partial(desk.show_item, item_id))
    forget = icon_button(tr("Forget"), "trash", partial(desk.forget, item_id))
    for each in (open_, forget):
        each.setAccessibleDescription(text)
    return box(row((words, 1), 6, open_, forget, gap=0))
