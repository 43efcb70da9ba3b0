"""First run: what Reticent does, and making a vault."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QLayout, QLineEdit, QStackedWidget

from reticent import Vault
from reticent.errors import InputError
from reticent.pipeline.models import Models
from reticent.values.home import passphrase_from_environment
from reticent_app.entry.frame import entry_page
from reticent_app.entry.key_choice import KeyChoice
from reticent_app.widgets.controls import button, line_field
from reticent_app.widgets.forms import named
from reticent_app.widgets.layout import STRETCH, card, column, row
from reticent_app.widgets.text import Glyph, Status, label
from reticent_app.words.language import tr
from reticent_app.words.sentences import explain_error
from reticent_app.work.jobs import Jobs, Lane


class WelcomeScreen(QStackedWidget):
    created = Signal(object, str)
    demo_wanted = Signal()
    restore_wanted = Signal()

    def __init__(self, jobs: Jobs, models: Models | None) -> None:
        super().__init__()
        self._jobs, self._models = jobs, models
        self._begin = button(tr("Create my vault"), self._look_for_keychain, "primary")
        promises = card(
            _promise(
                "lock-simple",
                tr("Your full memory stays here"),
                tr("Import your chats into an encrypted vault on this computer."),
            ),
            _promise(
                "check-circle",
                tr("The cloud gets only what you approve"),
                tr("“Avoid dusty places” instead of your diagnosis, one memory at a time."),
            ),
            _promise(
                "arrow-counter-clockwise",
                tr("You can take it back"),
                tr("Revoke or forget anything, and see that the cloud has let go of it."),
            ),
            gap=16,
        )
        self.addWidget(
            entry_page(
                tr("Welcome to Reticent"),
                tr("Let your AI assistants remember you without telling them everything."),
                promises,
                4,
                row((self._begin, 1), (button(tr("Try the demo"), self.demo_wanted.emit), 1)),
                row(
                    STRETCH,
                    button(tr("Restore a backup…"), self.restore_wanted.emit, "link"),
                    STRETCH,
                ),
                width=500,
            )
        )

    def _look_for_keychain(self) -> None:
        def without(_: Exception) -> None:
            self._ask(False)

        self._begin.setEnabled(False)
        if passphrase_from_environment():
            self._ask(False)
        else:
            self._jobs.submit(Lane.TASK, self, Vault.keychain_available, self._ask, without)

    def _ask(self, keychain_available: bool) -> None:
        name, status = line_field(tr("Your name"), tr("As it appears in your chats")), Status()
        key = (
            None
            if passphrase_from_environment()
            else KeyChoice(keychain_available=keychain_available)
        )

        def failed(error: Exception) -> None:
            create.setEnabled(True)
            status.say(explain_error(error), "error")

        def submit() -> None:
            try:
                owner, passphrase = name.text(), key.passphrase() if key else None
            except InputError as error:
                failed(error)
                return
            create.setEnabled(False)
            status.say(tr("Creating the vault…"))
            self._jobs.submit(
                Lane.TASK,
                self,
                lambda: _create(owner, passphrase, self._models),
                lambda made: self.created.emit(*made),
                failed,
            )

        create = button(tr("Create the vault"), submit, "primary")
        form = entry_page(
            tr("Create your vault"),
            tr("It is encrypted, and lives only on this computer."),
            column(named(name), label(tr("It is always treated as private."), "small"), gap=5),
            key or label(tr("RETICENT_PASSPHRASE is set, and will protect the vault."), "muted"),
            status,
            create,
            row(STRETCH, button(tr("Back"), self._back, "link"), STRETCH),
        )
        for field in form.findChildren(QLineEdit):
            field.returnPressed.connect(create.click)
        self.setCurrentIndex(self.addWidget(form))
        name.setFocus()

    def _back(self) -> None:
        if form := self.currentWidget():
            form.deleteLater()
        self.setCurrentIndex(0)
        self._begin.setEnabled(True)


def _create(owner: str, passphrase: str | None, models: Models | None) -> tuple[Vault, str]:
    vault = Vault.create(name=owner, passphrase=passphrase, models=models)
    return vault, vault.keys.new_recovery_key()


def _promise(icon: str, title: str, text: str) -> QLayout:
    words = column(label(title, "strong"), label(text, "muted"), gap=1)
    return row(Glyph(icon, 24, "accent"), (words, 1), gap=14)
