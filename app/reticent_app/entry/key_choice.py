"""Choosing where a vault's key is kept."""

from PySide6.QtWidgets import QWidget

from reticent.errors import InputError
from reticent_app.widgets.controls import choice, line_field
from reticent_app.widgets.forms import named
from reticent_app.widgets.layout import box, column, row
from reticent_app.widgets.text import label
from reticent_app.words.language import tr

_SHORTEST = 8


class NewPassphrase(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._first = line_field(tr("New passphrase"), secret=True)
        self._again = line_field(tr("The same again"), secret=True)
        self.setLayout(row(named(self._first), named(self._again), gap=10))

    def value(self) -> str:
        if len(self._first.text()) < _SHORTEST:
            raise InputError(tr("Use at least {n} characters. A few words work well.", n=_SHORTEST))
        if self._first.text() != self._again.text():
            raise InputError(tr("The two passphrases are not the same."))
        return self._first.text()


class KeyChoice(QWidget):
    def __init__(self, *, keychain_available: bool) -> None:
        super().__init__()
        places = [("keychain", tr("In this computer's keychain"))] if keychain_available else []
        places.append(("passphrase", tr("Under a passphrase")))
        self._place, self._passphrase = choice(tr("Where the key is kept"), places), NewPassphrase()
        self._note, self._has_keychain = label(role="small"), keychain_available
        self.setLayout(column(box(named(self._place)), self._passphrase, self._note, gap=10))
        self._place.currentIndexChanged.connect(self._follow)
        self._follow()

    def passphrase(self) -> str | None:
        """None for the keychain."""
        return None if self._place.currentData() == "keychain" else self._passphrase.value()

    def _follow(self) -> None:
        in_keychain = self._place.currentData() == "keychain"
        self._passphrase.setVisible(not in_keychain)
        if in_keychain:
            self._note.setText(tr("The vault opens whenever you are signed in to this computer."))
        elif self._has_keychain:
            self._note.setText(tr("You type it each time that you open Reticent."))
        else:
            self._note.setText(tr("No keychain was found, so a passphrase protects the vault."))
