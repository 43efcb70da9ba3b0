"""Editing a part of the policy, and seeing what the change would do before it is saved."""

from collections.abc import Callable, Iterable

from PySide6.QtWidgets import QCheckBox, QComboBox, QDoubleSpinBox, QPlainTextEdit, QWidget

from reticent import Vault
from reticent.errors import PolicyError
from reticent.items import Changes
from reticent.values.policy import Policy
from reticent_app.shell.desk import Desk
from reticent_app.shell.page import Page
from reticent_app.widgets.controls import button
from reticent_app.widgets.figures import figures
from reticent_app.widgets.layout import GUTTER, Part, box, column, row, rule, warning
from reticent_app.widgets.row_painter import Row
from reticent_app.widgets.rows import framed
from reticent_app.widgets.sheet import Sheet
from reticent_app.widgets.text import label
from reticent_app.words.language import tr
from reticent_app.words.quantities import memories

_Field = QCheckBox | QComboBox | QDoubleSpinBox | QPlainTextEdit


class PolicyPage(Page[Policy]):
    def __init__(self, desk: Desk) -> None:
        discard, save = button(tr("Discard")), button(tr("Preview and save…"), kind="primary")
        note = label(tr("You have changes that are not saved."), "muted")
        self._bar = box(
            column(rule(), row((note, 1), discard, save, margins=(GUTTER, 12, 16, 12)), gap=0)
        )
        super().__init__(desk, self._bar)
        self._bar.hide()
        self._edited: dict[str, Callable[[], object]] = {}
        discard.clicked.connect(self.redraw)
        save.clicked.connect(self._save)

    def fields(self, policy: Policy) -> Iterable[Part]:
        raise NotImplementedError

    def read(self, vault: Vault) -> Policy:
        return vault.policy()

    def draw(self, reading: Policy) -> Iterable[Part]:
        self._edited = {}
        self._bar.hide()
        return self.fields(reading)

    def bind(self, path: str, field: _Field, value: Callable[[], object] | None = None) -> QWidget:
        """Tie a field to a setting such as `policy.pl2`. Only those that are touched get saved."""

        def edited() -> None:
            self.note_edit(path, value or (lambda: _value(field)))

        if isinstance(field, QCheckBox):
            field.toggled.connect(edited)
        elif isinstance(field, QComboBox):
            field.currentIndexChanged.connect(edited)
        else:
            field.textChanged.connect(edited)
        return field

    def note_edit(self, path: str, value: Callable[[], object]) -> None:
        self._edited[path] = value
        self._bar.show()

    def _save(self) -> None:
        if self.reading is None:
            return
        policy = self.reading.model_dump(mode="json")
        for path, value in self._edited.items():
            section, _, name = path.rpartition(".")
            (policy[section] if section else policy)[name] = value()
        try:
            changed = self.reading.changed(**policy)
        except PolicyError as error:
            self.session.report(error)
            return
        if changed == self.reading:
            self.redraw()
        else:
            preview_policy(self, self.desk, changed)


def _value(field: _Field) -> object:
    if isinstance(field, QCheckBox):
        return field.isChecked()
    if isinstance(field, QComboBox):
        return field.currentData()
    if isinstance(field, QPlainTextEdit):
        return [line.strip() for line in field.toPlainText().splitlines() if line.strip()]
    if field.specialValueText() and field.value() == field.minimum():
        return None
    return field.value() if field.decimals() else round(field.value())


def preview_policy(parent: QWidget, desk: Desk, policy: Policy) -> None:
    def show(changes: Changes) -> None:
        if not task.progress.cancel.is_set():
            _ask_to_save(parent, desk, policy, changes)

    task = desk.session.run_task(
        tr("Working out the change"),
        lambda vault, progress: vault.preview_policy(policy, progress),
        show,
        owner=parent,
    )


def _ask_to_save(parent: QWidget, desk: Desk, policy: Policy, changes: Changes) -> None:
    def save() -> None:
        desk.decisions.recompiling.apply(lambda vault, progress: vault.set_policy(policy, progress))
        sheet.accept()

    def describe(number: int) -> Row:
        if number < len(changes.revoked):
            return Row(changes.revoked[number].text, tag=tr("Revoked"), tone="warning")
        item = changes.proposed[number - len(changes.revoked)]
        automatic = item.privacy_level in policy.auto_approve
        return Row(item.text, tag=tr("Approved") if automatic else tr("Proposed"), tone="accent")

    sheet = Sheet(parent, tr("Save this policy?"), 600)
    sheet.offer(tr("Save the policy"), save, "primary")
    affected = range(len(changes.revoked) + len(changes.proposed))
    erased = tr("{memories} will be erased for good.", memories=memories(changes.deleted))
    unseen = tr(
        "Proposals at {levels}, also those waiting now, will be approved and sent unseen.",
        levels=", ".join(policy.auto_approve),
    )
    lost = tr("No longer private: {terms}", terms=", ".join(changes.removed_terms))
    sheet.present(
        figures(
            (f"{len(changes.revoked):,}", tr("Revoked at once")),
            (f"{len(changes.proposed):,}", tr("Newly proposed")),
            (f"{changes.unproposed:,}", tr("No longer proposed")),
        ),
        warning(erased) if changes.deleted else None,
        warning(lost) if changes.removed_terms else None,
        warning(unseen) if policy.auto_approve else None,
        framed(tr("Changes"), affected, describe) if affected else None,
    )
