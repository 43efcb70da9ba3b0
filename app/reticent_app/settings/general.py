"""Appearance, locking, and watched folders."""

from collections.abc import Iterable
from functools import partial
from pathlib import Path

from reticent import Vault
from reticent.values.preferences import Preferences
from reticent_app.appearance import SYSTEM
from reticent_app.settings.preferences import with_preferences
from reticent_app.shell.page import Page
from reticent_app.widgets.controls import button, choice, icon_button
from reticent_app.widgets.forms import section, setting
from reticent_app.widgets.layout import Part
from reticent_app.widgets.sheet import choose_paths
from reticent_app.widgets.switch import Switch
from reticent_app.words.language import tr

_LOCK_MINUTES = (1, 5, 15, 30, 60, 240)


class GeneralPage(Page[Preferences]):
    def read(self, vault: Vault) -> Preferences:
        return vault.preferences()

    def draw(self, reading: Preferences) -> Iterable[Part]:
        yield self._appearance()
        spans = sorted({*_LOCK_MINUTES, reading.lock_after_minutes} - {0})
        options = [*((str(n), tr("After {n} min", n=n)) for n in spans), ("0", tr("Never"))]
        lock = choice(tr("Lock when idle"), options, str(reading.lock_after_minutes))
        lock.setFixedWidth(190)
        lock.currentIndexChanged.connect(lambda: self._set(lock_after_minutes=lock.currentData()))
        ask = Switch(on=reading.ask_on_command_line)
        ask.toggled.connect(lambda: self._set(ask_on_command_line=ask.isChecked()))
        yield section(
            tr("Locking"),
            "",
            setting(
                tr("Lock when idle"),
                tr(
                    "Locking closes the vault, and stops this window's syncing, watching and proxy."
                ),
                lock,
            ),
            setting(
                tr("Ask on the command line"),
                tr("Before it reveals or approves anything. Useful if your agents have a shell."),
                ask,
            ),
        )
        folders = reading.watched_folders

        def watch(folder: Path) -> None:
            self._set(watched_folders=list(dict.fromkeys([*folders, folder])))

        def unwatch(folder: Path) -> None:
            self._set(watched_folders=[each for each in folders if each != folder])

        yield section(
            tr("Watched folders"),
            "",
            *(
                setting(str(f), "", icon_button(tr("Stop watching"), "x", partial(unwatch, f)))
                for f in folders
            ),
            setting(
                tr("Logs of coding agents"),
                tr("Such as ~/.claude/projects or ~/.codex/sessions. Only what you typed is read."),
                button(
                    tr("Watch a folder…"),
                    lambda: choose_paths(self, tr("Watched folders"), "folder", watch),
                ),
            ),
        )

    def _appearance(self) -> Part:
        appearance, system = self.desk.services.appearance, (SYSTEM, tr("As the system"))
        themes = [system, ("light", tr("Light")), ("dark", tr("Dark"))]
        theme = choice(tr("Theme"), themes, appearance.theme)
        languages = [system, ("en", "English"), ("zh", "简体中文")]
        language = choice(tr("Language"), languages, appearance.language)
        theme.currentIndexChanged.connect(lambda: appearance.set_theme(theme.currentData()))
        language.currentIndexChanged.connect(
            lambda: appearance.set_language(language.currentData())
        )
        for field in (theme, language):
            field.setFixedWidth(190)
            if not self.session.demo:
                field.currentIndexChanged.connect(appearance.save)
        lines = setting(tr("Theme"), "", theme), setting(tr("Language"), "", language)
        return section(tr("Appearance"), "", *lines)

    def _set(self, **changes: object) -> None:
        upkeep = self.desk.services.upkeep
        self.session.change(self, with_preferences(**changes), lambda _: upkeep.do_chores())
