"""The theme and the language. They are needed before the vault opens, so they lie beside it."""

from pathlib import Path

from PySide6.QtCore import QObject, QSettings, Qt, Signal
from PySide6.QtWidgets import QApplication

from reticent_app.theme.look import apply_theme
from reticent_app.words.language import install_language

SYSTEM = "system"


class Appearance(QObject):
    language_changed = Signal()

    def __init__(self, app: QApplication, home: Path) -> None:
        super().__init__(app)
        self._app = app
        self._path = home / "window.ini"
        saved = QSettings(str(self._path), QSettings.Format.IniFormat)
        self.theme, self.language = (str(saved.value(k, SYSTEM)) for k in ("theme", "language"))
        install_language(app, self.language)
        self._apply_theme()
        app.styleHints().colorSchemeChanged.connect(self._apply_theme)

    def set_theme(self, theme: str) -> None:
        self.theme = theme
        self._apply_theme()

    def set_language(self, language: str) -> None:
        self.language = language
        install_language(self._app, language)
        self.language_changed.emit()

    def save(self) -> None:
        saved = QSettings(str(self._path), QSettings.Format.IniFormat)
        saved.setValue("theme", self.theme)
        saved.setValue("language", self.language)
        saved.sync()
        if self._path.exists():
            self._path.chmod(0o600)

    def _apply_theme(self) -> None:
        system_is_dark = self._app.styleHints().colorScheme() == Qt.ColorScheme.Dark
        apply_theme(
            self._app, dark=system_is_dark if self.theme == SYSTEM else self.theme == "dark"
        )
