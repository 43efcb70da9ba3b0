"""From start to first run, to an open vault, to the lock screen and back."""

import secrets
from collections.abc import Callable, Iterator
from importlib.resources import files
from pathlib import Path
from tempfile import TemporaryDirectory

from PySide6.QtCore import QObject, Qt
from PySide6.QtWidgets import QDialog
from shiboken6 import isValid

from reticent import Vault
from reticent.errors import PassphraseRequiredError
from reticent.pipeline.models import Models
from reticent.sync import cloud  # noqa: F401  Loaded here, so as not to stall the first screen.
from reticent_app.entry.recovery import show_recovery_key
from reticent_app.entry.restore import ask_to_restore
from reticent_app.entry.unlock import UnlockScreen
from reticent_app.entry.welcome import WelcomeScreen
from reticent_app.shell.desk import Services
from reticent_app.shell.idle import IdleWatch
from reticent_app.shell.shell import Shell
from reticent_app.shell.tray import Tray
from reticent_app.window import Window
from reticent_app.words.language import tr
from reticent_app.work.jobs import Lane
from reticent_app.work.session import Session

_DEMO_CHATS = Path(str(files("reticent_resources"))) / "demo"
_DEMO_OWNER = "Maya Lindqvist"


class Lifecycle(QObject):
    def __init__(self, window: Window, models: Models | None = None) -> None:
        super().__init__(window)
        self._window, self._jobs = window, window.jobs
        self._models = models
        self.services: Services | None = None
        self.tray = Tray(window, self.lock)
        self._demo_folder: TemporaryDirectory[str] | None = None
        window.appearance.language_changed.connect(self._retell, Qt.ConnectionType.QueuedConnection)

    def start(self) -> None:
        def look() -> Vault | None:
            return Vault.open(models=self._models) if Vault.exists() else None

        def found(vault: Vault | None) -> None:
            if vault:
                self._enter(vault)
            else:
                self._welcome()

        self._jobs.submit(Lane.TASK, self, look, found, self._ask_to_unlock)

    def start_demo(self) -> None:
        self._window.show_waiting(tr("Preparing the demo…"))
        self._demo_folder = TemporaryDirectory(prefix="reticent-demo-", ignore_cleanup_errors=True)
        home = Path(self._demo_folder.name) / "vault"

        def create() -> Vault:
            passphrase = secrets.token_urlsafe()
            return Vault.create(home, name=_DEMO_OWNER, passphrase=passphrase, models=self._models)

        def fill(vault: Vault) -> None:
            self._enter(vault).run_task(
                tr("Reading the sample chats"),
                lambda vault, progress: vault.import_files(_DEMO_CHATS, progress=progress),
            )

        self._jobs.submit(Lane.TASK, self, create, fill, self._window.show_failure)

    def lock(self) -> None:
        """Close the vault. The demo's is thrown away."""
        if self.services:
            self._leave(self.start if self._demo_folder else self._ask_to_unlock)

    def shut_down(self) -> None:
        if self.services and not self.services.session.demo:
            self._window.appearance.save_geometry(self._window.saveGeometry())
        self._window.hide()
        close = self._detach()
        self._jobs.stop()
        self._jobs.join()
        close()

    def _welcome(self) -> None:
        welcome = WelcomeScreen(self._jobs, self._models)
        welcome.created.connect(self._enter_first_time)
        welcome.demo_wanted.connect(self.start_demo)
        welcome.restore_wanted.connect(self._restore)
        self._window.show_page(welcome)

    def _ask_to_unlock(self, error: Exception | None = None) -> None:
        screen = UnlockScreen(
            self._jobs, self._models, None if isinstance(error, PassphraseRequiredError) else error
        )
        screen.opened.connect(self._enter)
        screen.restore_wanted.connect(self._restore)
        self._window.show_page(screen)

    def _restore(self) -> None:
        ask_to_restore(self._window, self._jobs, self._models, self._enter_restored)

    def _lock_and_restore(self) -> None:
        def offer() -> None:
            self._ask_to_unlock()
            self._restore()

        self._leave(offer)

    def _enter_first_time(self, vault: Vault, recovery_key: str) -> None:
        self._enter(vault)
        show_recovery_key(self._window, recovery_key)

    def _enter_restored(self, vault: Vault) -> None:
        self._enter(vault).tell(tr("The backup is restored."))

    def _enter(self, vault: Vault) -> Session:
        session = Session(vault, self, demo=self._demo_folder is not None)
        self.services = services = Services(session, self._window.appearance)
        session.look_for_changes()
        services.lock_wanted.connect(self.lock)
        services.demo_wanted.connect(lambda: self._leave(self.start_demo))
        services.restore_wanted.connect(self._lock_and_restore)
        services.destroyed_vault.connect(lambda: self._leave(self.start))
        services.upkeep.counted.connect(self.tray.show_pending)
        if not session.demo:
            IdleWatch(session).expired.connect(self.lock)
        self._jobs.in_turns(session, self._steps_to_show(services, "review"))
        return session

    def _steps_to_show(self, services: Services, place: str) -> Iterator[None]:
        shell = Shell(services)
        self._window.show_page(shell)
        yield
        if isValid(shell):
            shell.go(place)
            services.upkeep.count()

    def _retell(self) -> None:
        self.tray.retell()
        if self.services:
            self._jobs.in_turns(self, self._steps_to_show(self.services, "settings/general"))

    def _leave(self, then: Callable[[], object]) -> None:
        for dialog in self._window.findChildren(QDialog):
            dialog.hide()
            dialog.deleteLater()
        self._window.show_waiting(tr("Locking…"))
        self.tray.show_pending(None)
        # This lane's work is finished even if the program is closed meanwhile.
        self._jobs.submit(Lane.DECIDING, self, self._detach(), lambda _: then(), lambda _: then())

    def _detach(self) -> Callable[[], None]:
        """Stop using the vault. What it returns waits for running work and closes it."""
        services, folder = self.services, self._demo_folder
        self.services = self._demo_folder = None
        if services:
            services.decisions.forgetting.finish()
            services.session.stop()

        def close() -> None:
            try:
                if services:
                    services.close()
            finally:
                if folder:
                    folder.cleanup()

        return close
