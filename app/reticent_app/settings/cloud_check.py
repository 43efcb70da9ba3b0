"""An endpoint compared with the vault, and the memories that others put there."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from reticent import Vault
from reticent.cloud_items import CloudCheck, CloudMemory
from reticent.values.taxonomy import Level
from reticent_app.shell.desk import Desk
from reticent_app.widgets.controls import button
from reticent_app.widgets.figures import figures
from reticent_app.widgets.holder import Holder
from reticent_app.widgets.layout import STRETCH, box, column, row
from reticent_app.widgets.row_painter import Row
from reticent_app.widgets.rows import ROW_HEIGHT, RowList
from reticent_app.widgets.sheet import Sheet, confirm
from reticent_app.words.language import tr
from reticent_app.words.names import LEVEL_TONES, level_tag
from reticent_app.words.quantities import dotted
from reticent_app.words.sentences import explain
from reticent_app.work.jobs import Lane


def check_cloud(
    parent: QWidget, desk: Desk, name: str, resume: Callable[[], None] | None = None
) -> None:
    """`resume` is offered once the person has been shown what the endpoint holds."""
    _CheckSheet(parent, desk, name, resume)


class _CheckSheet(Sheet):
    def __init__(
        self, parent: QWidget, desk: Desk, name: str, resume: Callable[[], None] | None
    ) -> None:
        super().__init__(parent, tr("Check {name}", name=name), 720)
        self._desk, self._name = desk, name
        self._counts = Holder()
        self._list = RowList(tr("Differences"), _describe)
        self._list.moved.connect(self._follow_selection)
        self._delete = button(tr("Delete it there…"), self._ask_to_delete, "danger")
        self._replace = button(tr("Replace with a safe wording…"), self._ask_to_replace)
        self._details = box(
            column(
                box(column(self._list, margins=(0, 4, 0, 4)), "card"),
                row(self._replace, self._delete, STRETCH),
            )
        )
        repair = partial(self._check, lambda vault: vault.cloud.repair(name))
        self._repair = self.offer(tr("Put it right"), repair, "primary")
        self._resume = self.offer(tr("Resume"), self.accept) if resume else None
        if resume:
            self.accepted.connect(resume)
        self.present(self._counts, self._details, dismiss=tr("Close"))
        self._details.hide()
        self._repair.hide()
        if self._resume:
            self._resume.hide()
        self._check()

    def _check(self, first: Callable[[Vault], object] | None = None) -> None:
        def work(vault: Vault) -> CloudCheck:
            if first:
                first(vault)
            return vault.cloud.check(self._name)

        self._list.clearSelection()
        self.wait(tr("Reading the cloud…"))
        self._desk.session.change(self, work, self._show, self.fail, Lane.NETWORK)

    def _show(self, check: CloudCheck) -> None:
        self._counts.hold(
            figures(
                (f"{check.matching:,}", tr("As approved")),
                (f"{len(check.missing):,}", tr("Missing")),
                (f"{len(check.altered):,}", tr("Altered")),
                (f"{len(check.come_back) + len(check.doubled):,}", tr("Come back or doubled")),
                (f"{len(check.foreign):,}", tr("Not from Reticent")),
            )
        )
        rows = [
            *(Row(each.text, tag=tr("Missing"), tone="warning") for each in check.missing),
            *(Row(a.found.text, a.approved.text, tr("Altered"), "warning") for a in check.altered),
            *(Row(id_, tag=tr("Come back"), tone="danger") for id_ in check.come_back),
            *(Row(id_, tag=tr("Doubled"), tone="warning") for id_ in check.doubled),
            *check.foreign,
        ]
        self._list.fill(rows)
        self._list.setFixedHeight(round(ROW_HEIGHT * min(len(rows), 3.5)))
        self._details.setVisible(bool(rows))
        self._repair.setVisible(not check.in_step)
        if self._resume:
            self._resume.show()
        self._follow_selection()
        exposing = sum(each.level > Level.PL1 for each in check.foreign)
        others = tr(
            "Private details that others put there: {n}. Select one to deal with it.", n=exposing
        )
        notes = (
            others if exposing else "",
            tr("It holds your approved memories exactly.")
            if check.in_step and not exposing
            else "",
            "" if check.complete else tr("It cannot list all that others put there."),
        )
        self.succeed(
            " ".join(filter(None, notes)), "good" if check.complete and not exposing else "strong"
        )

    def _follow_selection(self) -> None:
        for each in (self._delete, self._replace):
            each.setEnabled(isinstance(self._list.current(), CloudMemory))

    def _ask_to_delete(self) -> None:
        memory: CloudMemory = self._list.current()
        work = partial(self._check, lambda v: v.cloud.delete_foreign(self._name, memory.remote_id))
        confirm(self, tr("Delete it in the cloud?"), memory.text[:400], tr("Delete"), work)

    def _ask_to_replace(self) -> None:
        memory: CloudMemory = self._list.current()
        work = partial(self._check, lambda v: v.cloud.replace_foreign(self._name, memory.remote_id))
        text = tr(
            "It moves into your vault and is deleted in the cloud. If it has a safe wording, that "
            "waits for you in Review."
        )
        confirm(self, tr("Replace it?"), text, tr("Replace"), work)


def _describe(value: Row | CloudMemory) -> Row:
    if isinstance(value, Row):
        return value
    return Row(
        value.text,
        dotted(
            tr("Not from Reticent"),
            *map(explain, value.exposes),
            tr("Reads like an instruction to a model") if value.steers_a_model else None,
            None if value.checked else tr("Not checked"),
        ),
        tag=level_tag(value.level),
        tone=LEVEL_TONES[value.level],
    )
