"""Bringing back a backup."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtWidgets import QWidget

from reticent import Vault
from reticent.pipeline.models import Models
from reticent_app.widgets.controls import button, check_box, choice, line_field
from reticent_app.widgets.forms import named
from reticent_app.widgets.layout import column, row
from reticent_app.widgets.sheet import Sheet, choose_paths
from reticent_app.widgets.text import label
from reticent_app.words.language import tr
from reticent_app.work.jobs import Jobs, Lane


def ask_to_restore(
    parent: QWidget, jobs: Jobs, models: Models | None, restored: Callable[[Vault], object]
) -> None:
    sheet, there_is_one = Sheet(parent, tr("Restore a backup"), 540), Vault.exists()
    path = line_field(tr("Backup file"), tr("Backup file"))
    kinds = [("passphrase", tr("Its passphrase")), ("recovery", tr("The recovery key"))]
    kind = choice(tr("Open the backup with"), kinds)
    secret = line_field(tr("Passphrase or key"), secret=True)
    own = line_field(tr("The vault's passphrase"), secret=True)
    aside = check_box(tr("The vault here cannot be opened: move it into a subfolder"))

    def browse() -> None:
        choose_paths(sheet, tr("Restore a backup"), "file", lambda p: path.setText(str(p)))

    def submit() -> None:
        file, by_key, given = Path(path.text()), kind.currentData() == "recovery", secret.text()
        passphrase, set_aside = own.text() or None, aside.isChecked()

        def restore() -> Vault:
            return Vault.restore(
                file,
                backup_passphrase=None if by_key else given,
                recovery_key=given if by_key else None,
                passphrase=passphrase,
                set_aside=set_aside,
                models=models,
            )

        sheet.wait(tr("Restoring…"), hold=True)
        jobs.submit(Lane.DECIDING, sheet, restore, done, sheet.fail)

    def done(vault: Vault) -> None:
        sheet.accept()
        restored(vault)

    sheet.offer(tr("Restore"), submit, "primary")
    over = tr("The vault goes back to the backup. What you forgot or revoked since stays so.")
    afresh = tr("Syncing stays paused until you have checked each cloud in Settings.")
    note = label(tr("Leave it empty to keep the key in this computer's keychain."), "small")
    sheet.present(
        label(over if there_is_one else afresh, "muted"),
        row((path, 1), button(tr("Choose…"), browse)),
        row(named(kind), (named(secret), 1), gap=10),
        column(named(own), note, gap=5),
        aside,
    )
    aside.setVisible(there_is_one)
