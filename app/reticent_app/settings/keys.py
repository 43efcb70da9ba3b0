"""How the vault is locked, backups, and deleting it."""

from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QDate

from reticent import Vault
from reticent.errors import InputError
from reticent.vault.vault import Protection
from reticent_app.entry.key_choice import NewPassphrase
from reticent_app.entry.recovery import show_recovery_key
from reticent_app.shell.page import Page
from reticent_app.widgets.controls import button, check_box, line_field
from reticent_app.widgets.forms import named, section, setting
from reticent_app.widgets.layout import Part, warning
from reticent_app.widgets.sheet import Sheet, choose_paths, confirm
from reticent_app.widgets.text import label
from reticent_app.words.language import tr
from reticent_app.work.jobs import Lane


class KeysPage(Page[Protection]):
    def read(self, vault: Vault) -> Protection:
        return Vault.protection(vault.home)

    def draw(self, reading: Protection) -> Iterable[Part]:
        if self.session.demo:
            yield warning(
                tr("The demo's vault is thrown away when you leave, so it has no keys to keep.")
            )
            return
        if reading.in_keychain:
            where = setting(
                tr("In this computer's keychain"),
                tr("The vault opens whenever you are signed in to this computer."),
                button(tr("Use a passphrase…"), self._set_passphrase),
            )
        else:
            where = setting(
                tr("Under a passphrase"),
                tr("You type it each time that you open Reticent."),
                button(tr("Change it…"), self._set_passphrase),
                button(tr("Use the keychain"), self._use_keychain),
            )
        kept = tr("You have one. A new one takes its place.")
        lacking = tr("You have none, so a lost passphrase or keychain would lose the vault.")
        yield section(
            tr("Where the key is kept"),
            "",
            where,
            setting(
                tr("Recovery key"),
                kept if reading.has_recovery_key else lacking,
                button(tr("Make a new one…"), self._ask_for_recovery_key),
            ),
            setting(
                tr("Encrypt under a new key"),
                tr("If you think that the key was seen. Your passphrase and recovery key stay."),
                button(tr("Rotate the key…"), partial(self._rotate, reading)),
            ),
        )
        yield section(
            tr("Backups"),
            "",
            setting(
                tr("Make an encrypted backup"),
                tr("One file. What you forget later stays in it."),
                button(tr("Back up…"), partial(self._back_up, reading)),
            ),
            setting(
                tr("Restore a backup"),
                tr("The vault is locked first."),
                button(tr("Restore…"), self.desk.services.restore_wanted.emit),
            ),
        )
        delete = button(tr("Delete the vault…"), self._destroy, "danger")
        yield section(
            tr("This vault"), "", setting(tr("Folder"), str(self.session.vault.home), delete)
        )

    def _run(self, sheet: Sheet, work: Callable[[Vault], None], done: Callable[[], object]) -> None:
        def finished(_: None) -> None:
            sheet.accept()
            done()

        sheet.wait(tr("Working…"), hold=True)
        self.session.run_task(
            sheet.windowTitle(),
            lambda vault, _: work(vault),
            finished,
            sheet.fail,
            owner=sheet,
            cancellable=False,
        )

    def _set_passphrase(self) -> None:
        sheet, field = Sheet(self, tr("Set a passphrase")), NewPassphrase()

        def submit() -> None:
            try:
                passphrase = field.value()
            except InputError as error:
                sheet.fail(error)
                return
            done = partial(self.session.tell, tr("The new passphrase protects the vault."))
            self._run(sheet, lambda vault: vault.keys.set_passphrase(passphrase), done)

        sheet.offer(tr("Save"), submit, "primary")
        advice = tr("Assistants and the command line will need it too, as RETICENT_PASSPHRASE.")
        sheet.present(label(advice, "muted"), field)

    def _use_keychain(self) -> None:
        def move() -> None:
            self.session.change(
                self,
                lambda vault: vault.keys.use_keychain(),
                lambda _: self.session.tell(tr("The key is now in this computer's keychain.")),
                lane=Lane.TASK,
            )

        text = tr("The vault opens whenever you are signed in to this computer.")
        confirm(self, tr("Use the keychain"), text, tr("Drop the passphrase"), move)

    def _ask_for_recovery_key(self) -> None:
        def make() -> None:
            show = partial(show_recovery_key, self)
            self.session.change(self, lambda vault: vault.keys.new_recovery_key(), show)

        text = tr("An earlier one stops opening this vault, and still opens earlier backups.")
        confirm(self, tr("Make a new recovery key?"), text, tr("Make it"), make)

    def _rotate(self, protection: Protection) -> None:
        sheet = Sheet(self, tr("Encrypt under a new key"))
        field = None if protection.in_keychain else line_field(tr("Passphrase"), secret=True)

        def submit() -> None:
            passphrase = field.text() if field else None
            done = partial(self.session.tell, tr("The vault has a new key."))
            self._run(sheet, lambda vault: vault.keys.rotate(passphrase), done)

        sheet.offer(tr("Rotate the key"), submit, "primary")
        advice = tr("Assistants that have the vault open must be restarted afterwards.")
        sheet.present(label(advice, "muted"), named(field) if field else None)

    def _back_up(self, protection: Protection) -> None:
        sheet, field = Sheet(self, tr("Make an encrypted backup")), NewPassphrase()

        def write(passphrase: str, path: Path) -> None:
            done = partial(self.session.tell, tr("The backup is written."))
            self._run(sheet, lambda vault: vault.keys.backup(path, passphrase), done)

        def submit() -> None:
            try:
                chosen = partial(write, field.value())
            except InputError as error:
                sheet.fail(error)
                return
            name = f"reticent-{QDate.currentDate().toString('yyyy-MM-dd')}.backup"
            choose_paths(sheet, tr("Backups"), "new file", chosen, name)

        sheet.offer(tr("Choose where…"), submit, "primary")
        either = tr("This passphrase opens the backup, and so does your recovery key.")
        only = tr("Only this passphrase opens the backup.")
        sheet.present(label(either if protection.has_recovery_key else only, "muted"), field)

    def _destroy(self) -> None:
        sheet = Sheet(self, tr("Delete the vault"))
        revoke = check_box(tr("First delete its memories in every cloud"), checked=True)
        sure = check_box(tr("I understand that this cannot be undone"))

        def submit() -> None:
            if not sure.isChecked():
                sheet.fail(tr("Tick the box to go on."))
                return
            leave, done = not revoke.isChecked(), self.desk.services.destroyed_vault.emit
            self._run(sheet, lambda vault: vault.keys.destroy(leave_cloud_copies=leave), done)

        sheet.offer(tr("Delete for good"), submit, "danger")
        text = tr(
            "Every memory on this computer and the vault's key are erased. Backups are left alone."
        )
        sheet.present(label(text), revoke, sure)
