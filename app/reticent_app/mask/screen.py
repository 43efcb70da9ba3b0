"""Paste in, copy out."""

from PySide6.QtWidgets import QPlainTextEdit

from reticent.live_items import Masked, MaskOptions, Unmasked
from reticent.values.taxonomy import Level, MaskStyle, Scope
from reticent_app.shell.desk import Desk
from reticent_app.shell.screen import Screen, TabbedScreen
from reticent_app.widgets.controls import (
    button,
    check_box,
    choice,
    copy_button,
    shortcut,
    text_field,
)
from reticent_app.widgets.forms import named
from reticent_app.widgets.layout import GUTTER, STRETCH, Part, column, row
from reticent_app.widgets.text import Status, label
from reticent_app.words.language import tr
from reticent_app.words.names import level_name, scope_name, style_name
from reticent_app.words.sentences import explain, explain_error
from reticent_app.work.jobs import Lane
from reticent_app.work.latest import Latest

_DEFAULT = "default"


class MaskScreen(TabbedScreen):
    def __init__(self, desk: Desk) -> None:
        super().__init__(
            desk,
            tr("Mask"),
            {
                "mask": (tr("Mask a message"), lambda: _MaskPage(desk)),
                "restore": (tr("Restore a reply"), lambda: _RestorePage(desk)),
            },
        )


class _Converter(Screen):
    """Two texts side by side. The right one is emptied whenever it is out of date."""

    def __init__(self, desk: Desk, given: QPlainTextEdit, result: QPlainTextEdit) -> None:
        super().__init__(desk)
        self._given, self._result, self._status = given, result, Status()
        self._loader: Latest[Masked | Unmasked] = Latest(
            self.session, self, self._show, self._fail, lane=Lane.LISTING
        )
        result.setReadOnly(True)
        given.textChanged.connect(self._clear)
        self.setFocusProxy(given)

    def _lay_out(self, advice: str, options: Part, verb: str) -> None:
        go = button(verb, self._convert, "primary")
        shortcut(self, "Ctrl+Return", self._convert)
        texts = row((named(self._given), 1), (named(self._result), 1), gap=16)
        foot = row(go, 4, (self._status, 100), STRETCH, copy_button(self._result.toPlainText))
        parts = label(advice, "muted"), options, (texts, 1), foot
        self.setLayout(column(*parts, gap=14, margins=(GUTTER, 18, GUTTER, 18)))

    def _convert(self) -> None:
        raise NotImplementedError

    def _clear(self) -> None:
        self._loader.drop()
        self._result.clear()
        self._status.say("")

    def _show(self, outcome: Masked | Unmasked) -> None:
        self._result.setPlainText(outcome.text)
        self._status.say(_masked(outcome) if isinstance(outcome, Masked) else _restored(outcome))

    def _fail(self, error: Exception) -> None:
        self._status.say(explain_error(error), "error")


class _MaskPage(_Converter):
    def __init__(self, desk: Desk) -> None:
        given = text_field(tr("Your message"), tr("Paste what you want to send."))
        super().__init__(desk, given, text_field(tr("Masked")))
        levels = [(level, level_name(level)) for level in (Level.PL2, Level.PL3, Level.PL4)]
        self._level = choice(tr("Mask from"), levels)
        scopes = [(scope, scope_name(scope)) for scope in Scope]
        self._scope = choice(tr("Alias scope"), [(_DEFAULT, tr("As the policy says")), *scopes])
        styles = [(style, style_name(style)) for style in MaskStyle]
        self._style = choice(tr("Replace with"), [(_DEFAULT, tr("Rotating aliases")), *styles])
        self._topics = check_box(tr("Hide whole clauses on sensitive topics"), checked=True)
        self._topics.toggled.connect(self._clear)
        choices = self._level, self._scope, self._style
        for each in choices:
            each.currentIndexChanged.connect(self._clear)
        advice = tr(
            "For chats in a browser. Private details become aliases that only this vault can "
            "restore. Detection can miss things, so read the result before you paste it."
        )
        options = column(row(*((named(each), 1) for each in choices), gap=16), self._topics, gap=12)
        self._lay_out(advice, options, tr("Mask it"))

    def _convert(self) -> None:
        text, scope, style = self._given.toPlainText(), self._scope, self._style
        options = MaskOptions(
            scope=Scope(scope.currentData()) if scope.currentIndex() else None,
            from_level=Level(self._level.currentData()),
            mode=MaskStyle(style.currentData()) if style.currentIndex() else None,
            withhold_topics=self._topics.isChecked(),
        )
        self._status.say(tr("Working…"))
        self._loader.ask(lambda vault: vault.live.mask(text, options))


class _RestorePage(_Converter):
    def __init__(self, desk: Desk) -> None:
        given = text_field(tr("The reply"), tr("Paste the assistant's answer."))
        super().__init__(desk, given, text_field(tr("Restored")))
        advice = tr("Your real details come back here. Do not paste the result into a cloud chat.")
        self._lay_out(advice, None, tr("Restore it"))

    def _convert(self) -> None:
        text = self._given.toPlainText()
        self._loader.ask(lambda vault: vault.live.unmask(text))


def _masked(masked: Masked) -> str:
    secrets = sum(each.level is Level.PL4 for each in masked.replacements)
    found = tr("Details replaced: {n}.", n=len(masked.replacements))
    sentences = (
        found if masked.replacements else tr("Checked: nothing private was found in it."),
        tr("Secrets among them are not kept, so they cannot be restored.") if secrets else "",
        "" if masked.checked else tr("Some of it is in a language that is not checked."),
        explain(masked.taken_back.sentence) if masked.taken_back else "",
    )
    return " ".join(filter(None, sentences))


def _restored(unmasked: Unmasked) -> str:
    said = tr("Aliases restored: {n}.", n=unmasked.restored)
    if not unmasked.unknown:
        return said
    left = tr(
        "Unknown or expired, and left as they are: {names}", names=", ".join(unmasked.unknown[:6])
    )
    return f"{said} {left}"
