"""Forgetting all about a person or a term, after seeing what would go."""

from PySide6.QtWidgets import QWidget

from reticent.items import ForgetPlan, Item
from reticent_app.shell.desk import Desk
from reticent_app.widgets.controls import line_field, shortcut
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
    _ForgetAbout(parent, desk, subject)


class _ForgetAbout(Sheet):
    def __init__(self, parent: QWidget, desk: Desk, subject: str) -> None:
        super().__init__(parent, tr("Forget everything about…"), 560)
        self._desk, self._plan = desk, ForgetPlan(())
        self._related: set[str] = set()
        self._ticked: set[str] = set()
        self._field = line_field(tr("A person or a term"), tr("A person or a term"))
        self._rows = RowList(tr("What will go"), self._describe)
        self._rows.open_with(self._toggle)
        shortcut(self._rows, "Space", lambda: self._toggle(self._rows.current()))
        self._hint = centred("", "muted")
        self._preview = OrEmpty(self._rows, self._hint)
        self._preview.setFixedHeight(270)
        self._finder = Latest(desk.session, self, self._found, self._refused, lane=Lane.LISTING)
        self._forget = self.offer(tr("Forget for good"), self._go, "danger")
        self._field.textChanged.connect(self._look)
        advice = tr("It is erased here and in every cloud, and no later import brings it back.")
        preview = box(column(self._preview, margins=(0, 6, 0, 6)), "card")
        self.present(label(advice, "muted"), self._field, preview)
        self._look("")
        self._field.setText(subject)
        self._field.setFocus()

    def _describe(self, value: Item | str) -> Row:
        if isinstance(value, str):
            return Row(value, heading=True)
        if value.id in self._related and value.id not in self._ticked:
            return Row(value.fact, standing(value), tr("Stays"), icon="square")
        icon = "check-square" if value.id in self._related else "trash"
        return Row(value.fact, standing(value), tr("Will go"), "danger", icon)

    def _say(self, text: str) -> None:
        self._hint.setText(text)
        self._preview.show_content(False)

    def _look(self, text: str) -> None:
        self._forget.setEnabled(False)
        self.status.say("")
        if text.strip():
            self._say(tr("Looking…"))
            self._finder.ask(lambda vault: vault.preview_forget_about(text))
        else:
            self._say(tr("What would be erased is listed here first."))
            self._finder.drop()

    def _found(self, plan: ForgetPlan) -> None:
        self._plan, self._related, self._ticked = plan, {item.id for item in plan.related}, set()
        heading = [tr("Related: tick any that should go too")] if plan.related else []
        self._rows.fill([*plan.items, *heading, *plan.related], [len(plan.items)] * len(heading))
        self._hint.setText(
            tr("No memory mentions it. Forgetting it still keeps it out from now on.")
        )
        self._preview.show_content(bool(plan.items or plan.related))
        self._count()

    def _toggle(self, value: Item | str | None) -> None:
        if isinstance(value, Item) and value.id in self._related:
            self._ticked ^= {value.id}
            self._rows.viewport().update()
            self._count()

    def _count(self) -> None:
        going = memories(len(self._plan.items) + len(self._ticked))
        self.succeed(tr("{memories} will go. This cannot be undone.", memories=going), "strong")

    def _refused(self, error: Exception) -> None:
        self._say("")
        self.fail(error)
        self._forget.setEnabled(False)

    def _go(self) -> None:
        text, also = self._field.text(), sorted(self._ticked)
        self._desk.decisions.forgetting.for_good(lambda vault: vault.forget_about(text, also))
        self.accept()
