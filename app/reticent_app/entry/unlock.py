"""The lock screen."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from reticent import Vault
from reticent.errors import InputError
from reticent.pipeline.models import Models
from reticent_app.entry.frame import entry_page
from reticent_app.entry.key_choice import KeyChoice
from reticent_app.widgets.controls import button, line_field
from reticent_app.widgets.forms import named
from reticent_app.widgets.layout import STRETCH, column, row
from reticent_app.widgets.sheet import Sheet
from reticent_app.widgets.text import Status, label
from reticent_app.words.language import tr
from reticent_app.words.sentences import explain_error
from reticent_app.work.jobs import Jobs, Lane


class UnlockScreen(QWidget):
    opened = Signal(object)
    restore_wanted = Signal()

    def __init__(self, jobs: Jobs, models: Models | None, error: Exception | None) -> None:
        super().__init__()
        self._jobs, self._models = jobs, models
        self._passphrase = line_field(tr("Passphrase"), tr("Passphrase"), secret=True)
        self._status = Status()
        self._unlock = button(tr("Unlock"), self._open, "primary")
        ways = (
            button(tr("Use the recovery key…"), self._look_for_keychain, "link"),
            button(tr("Restore a backup…"), self.restore_wanted.emit, "link"),
        )
        page = entry_page(
            tr("Reticent is locked"),
            tr("This window does not sync, watch or serve until you unlock it."),
            self._passphrase,
            self._status,
            self._unlock,
            row(STRETCH, *ways, STRETCH),
        )
        self.setLayout(column(page))
        self._passphrase.hide()
        self._unlock.setEnabled(False)
        self._passphrase.returnPressed.connect(self._unlock.click)
        if error:
            self._status.say(explain_error(error), "error")
        jobs.submit(
            Lane.TASK, self, lambda: Vault.protection().in_keychain, self._offer, self._fail
        )

    def _offer(self, in_keychain: bool) -> None:
        self._passphrase.setVisible(not in_keychain)
        self._unlock.setEnabled(True)
        (self._unlock if in_keychain else self._passphrase).setFocus()

    def _open(self) -> None:
        passphrase = None if self._passphrase.isHidden() else self._passphrase.text()
        self._unlock.setEnabled(False)
        self._status.say(tr("Opening…"))
        unlock = partial(Vault.open, passphrase=passphrase, models=self._models)
        self._jobs.submit(Lane.TASK, self, unlock, self.opened.emit, self._fail)

    def _fail(self, error: Exception) -> None:
        self._unlock.setEnabled(True)
        self._status.say(explain_error(error), "error")
        self._passphrase.selectAll()

    def _look_for_keychain(self) -> None:
        self._jobs.submit(Lane.TASK, self, Vault.keychain_available, self._recover, self._fail)

    def _recover(self, keychain_available: bool) -> None:
        sheet = Sheet(self, tr("Use the recovery key"))
        field, key = (
            line_field(tr("Recovery key")),
            KeyChoice(keychain_available=keychain_available),
        )

        def submit() -> None:
            try:
                recovery_key, passphrase = field.text(), key.passphrase()
                if not recovery_key.strip():
                    raise InputError(tr("Type the recovery key that you saved."))
            except InputError as error:
                sheet.fail(error)
                return
            sheet.wait(tr("Opening…"), hold=True)
            recover = partial(_recovered, recovery_key, passphrase, self._models)
            self._jobs.submit(Lane.TASK, sheet, recover, done, sheet.fail)

        def done(vault: Vault) -> None:
            sheet.accept()
            self.opened.emit(vault)

        sheet.offer(tr("Unlock"), submit, "primary")
        advice = tr("It opens the vault, and you choose how the vault is protected from now on.")
        sheet.present(label(advice, "muted"), named(field), key)
        field.setFocus()


def _recovered(recovery_key: str, passphrase: str | None, models: Models | None) -> Vault:
    vault = Vault.open(recovery_key=recovery_key, models=models)
    try:
        if passphrase is None:
            vault.keys.use_keychain()
        else:
            vault.keys.set_passphrase(passphrase)
    except BaseException:
        vault.close()
        raise
    return vault
