"""Theme, language and size. They are needed before the vault opens, so they lie beside it."""

from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QByteArray, QObject, QSettings, Qt, Signal
from PySide6.QtWidgets import QApplication

from reticent_app.theme.look import prepare
from reticent_app.words.language import install_language

SYSTEM = "system"


class Appearance(QObject):
    theme_changed = Signal()
    language_changed = Signal()

    def __init__(self, app: QApplication, home: Path) -> None:
        super().__init__(app)
        self._app = app
        self._path = home / "window.ini"
        saved = QSettings(str(self._path), QSettings.Format.IniFormat)
        self.theme, self.language = (str(saved.value(k, SYSTEM)) for k in ("theme", "language"))
        self.geometry = saved.value("geometry")
        install_language(app, self.language)
        prepare(app)
        app.styleHints().colorSchemeChanged.connect(self.theme_changed)

    def set_theme(self, theme: str) -> None:
        self.theme = theme
        self.theme_changed.emit()

    def set_language(self, language: str) -> None:
        self.language = language
        install_language(self._app, language)
        self.language_changed.emit()

    @property
    def is_dark(self) -> bool:
        if self.theme == SYSTEM:
            return self._app.styleHints().colorScheme() == Qt.ColorScheme.Dark
        return self.theme == "dark"

    def save(self) -> None:
        self._write(theme=self.theme, language=self.language)

    def save_geometry(self, geometry: QByteArray) -> None:
        self._write(geometry=geometry)

    def _write(self, **values: object) -> None:
        saved = QSettings(str(self._path), QSettings.Format.IniFormat)
        for key, value in values.items():
            saved.setValue(key, value)
        saved.sync()
        with suppress(OSError):  # A read-only folder only means that it is not remembered.
            self._path.chmod(0o600)
