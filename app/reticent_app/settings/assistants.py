"""Connecting assistants over MCP, the proxy, and tokens."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import partial

from PySide6.QtWidgets import QWidget

from reticent import Vault
from reticent.live_items import (
    ClientConfiguration,
    IssuedToken,
    ProxySettings,
    TokenInfo,
    TokenKind,
)
from reticent_app.settings.proxy import set_up_proxy
from reticent_app.shell.desk import Desk
from reticent_app.shell.page import Page
from reticent_app.widgets.controls import (
    Segments,
    button,
    choice,
    code_view,
    copy_button,
    line_field,
)
from reticent_app.widgets.forms import named, section, setting
from reticent_app.widgets.layout import STRETCH, Part, box, card, column, row, warning
from reticent_app.widgets.sheet import Sheet
from reticent_app.widgets.text import label, selectable
from reticent_app.words.language import phrase, tr
from reticent_app.words.quantities import day_and_time, dotted
from reticent_app.words.sentences import explain

_KINDS = {
    TokenKind.PROXY: phrase("Opens the proxy"),
    TokenKind.LOCAL_TOOL: phrase("Reads private facts"),
}


@dataclass(frozen=True, slots=True)
class _Reading:
    configurations: list[ClientConfiguration]
    proxy: ProxySettings | None
    tokens: list[TokenInfo]
    needs_passphrase: bool


class AssistantsPage(Page[_Reading]):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._proxy = desk.services.proxy
        self._proxy.changed.connect(self.redraw)

    def read(self, vault: Vault) -> _Reading:
        live, locked = vault.live, not Vault.protection(vault.home).in_keychain
        return _Reading(live.client_configurations(), live.proxy_settings(), live.tokens(), locked)

    def draw(self, reading: _Reading) -> Iterable[Part]:
        passphrase = tr(
            "Your vault has a passphrase, so the assistant needs it as RETICENT_PASSPHRASE. "
            "Keeping the key in the keychain avoids that."
        )
        yield section(
            tr("Memory for your assistants (MCP)"),
            tr(
                "An assistant reads only what you approved, and what it adds waits for your review."
            ),
            column(
                _configurations(reading.configurations),
                label(passphrase, "small") if reading.needs_passphrase else None,
            ),
        )
        yield section(
            tr("Masking proxy"),
            tr("For apps that use an OpenAI API. It masks what you send and restores replies."),
            *self._proxy_lines(reading.proxy),
        )
        yield section(
            tr("Tokens"),
            "",
            *map(self._token_line, reading.tokens),
            setting(
                tr("One for each app"),
                tr("For the proxy, or for a tool with a local model that may read private facts."),
                button(tr("Issue a token…"), self._ask_for_token),
            ),
        )

    def _proxy_lines(self, settings: ProxySettings | None) -> Iterable[Part]:
        set_up = partial(set_up_proxy, self, self.desk, settings)
        if settings is None:
            off = tr("Nothing is forwarded until you set it up.")
            yield setting(tr("Off"), off, button(tr("Set up the proxy…"), set_up))
            return
        change, turn_off = button(tr("Change…"), set_up), button(tr("Turn off"), self._turn_off)
        yield setting(tr("Forwards to"), settings.upstream_url, change, turn_off)
        if url := self._proxy.url:
            advice = tr("Give an app {url} as its address, and a token as its key.", url=url)
            stop = button(tr("Stop"), self._proxy.stop)
            yield setting(tr("Running"), advice, copy_button(lambda: url or ""), stop)
        else:
            advice = tr("It runs until the vault locks. To run it on its own, use reticent serve.")
            yield setting(tr("Not running here"), advice, button(tr("Start"), self._proxy.start))

    def _turn_off(self) -> None:
        self.session.change(self, lambda vault: vault.live.turn_off_proxy())
        self._proxy.stop()

    def _token_line(self, token: TokenInfo) -> QWidget:
        used = token.last_used_at
        when = tr("last used {when}", when=day_and_time(used)) if used else tr("never used")
        revoke = partial(self.session.change, self, lambda v: v.live.revoke_token(token.id))
        about = dotted(tr(_KINDS[token.kind]), when)
        return setting(token.name, about, button(tr("Revoke"), revoke, "danger"))

    def _ask_for_token(self) -> None:
        sheet, name = Sheet(self, tr("Issue a token")), line_field(tr("Name of the app"))
        kind = choice(tr("What it may do"), [(key, tr(text)) for key, text in _KINDS.items()])
        caution = warning(tr("Give this only to a tool whose model runs on this computer."))
        kind.currentIndexChanged.connect(lambda number: caution.setVisible(number > 0))

        def submit() -> None:
            def issue(vault: Vault) -> tuple[IssuedToken, list[ClientConfiguration]]:
                token, live = vault.live.issue_token(text, chosen), vault.live
                local = chosen is TokenKind.LOCAL_TOOL
                return token, live.client_configurations(token.secret) if local else []

            text, chosen = name.text(), TokenKind(kind.currentData())
            sheet.wait(tr("Working…"), hold=True)
            self.session.change(sheet, issue, lambda made: issued(*made), sheet.fail)

        def issued(token: IssuedToken, configurations: list[ClientConfiguration]) -> None:
            sheet.accept()
            Sheet(self, tr("Copy the token now"), 620).present(
                label(tr("The vault keeps only a hash of it, so it is not shown again."), "muted"),
                card(row((selectable(token.secret), 1), copy_button(lambda: token.secret))),
                _configurations(configurations) if configurations else None,
                dismiss=tr("Close"),
            )

        sheet.offer(tr("Issue"), submit, "primary")
        sheet.present(named(name), named(kind), caution)
        caution.hide()


def _configurations(configurations: Sequence[ClientConfiguration]) -> QWidget:
    clients = Segments([each.client for each in configurations])
    where, text = label(role="muted"), code_view(tr("Configuration"), "", 132)

    def show(number: int) -> None:
        where.setText(explain(configurations[number].where))
        text.setPlainText(configurations[number].text)

    clients.chosen.connect(show)
    show(0)
    return box(column(row(clients, STRETCH, copy_button(text.toPlainText)), where, text))
