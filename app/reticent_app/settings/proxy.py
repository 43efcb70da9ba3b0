"""Setting up the masking proxy, which is the person's consent to send masked text."""

from PySide6.QtWidgets import QWidget

from reticent import Vault
from reticent.live_items import PROXY_CONSENT, ProxySettings
from reticent_app.shell.desk import Desk
from reticent_app.widgets.controls import check_box, line_field, number_field
from reticent_app.widgets.forms import named
from reticent_app.widgets.layout import column, row, warning
from reticent_app.widgets.sheet import Sheet
from reticent_app.words.language import tr
from reticent_app.words.sentences import explain


def set_up_proxy(parent: QWidget, desk: Desk, earlier: ProxySettings | None) -> None:
    sheet, now = Sheet(parent, tr("Set up the proxy"), 640), earlier or ProxySettings("")
    url = line_field(tr("Forwards to"), "https://api.openai.com/v1")
    url.setText(now.upstream_url)
    key = line_field(tr("API key"), tr("Unchanged") if earlier else "", secret=True)
    port = number_field(tr("Port"), now.port, (0, 65_535))
    memory = number_field(tr("Memory, in words"), now.memory_tokens, (0, 100_000))
    tools = line_field(tr("Tools that get real values"), tr("Names, with commas between"))
    tools.setText(", ".join(now.allowed_tools))
    topics = check_box(tr("Hide whole clauses on sensitive topics"), checked=now.withhold_topics)
    remember = check_box(tr("Propose memories from what I say"), checked=now.remember)
    unchecked = check_box(
        tr("Let images, files and other languages through unchecked"), checked=now.allow_unchecked
    )

    def submit() -> None:
        settings = ProxySettings(
            upstream_url=url.text(),
            port=round(port.value()),
            withhold_topics=topics.isChecked(),
            memory_tokens=round(memory.value()),
            allowed_tools=tuple(tools.text().replace(",", " ").replace("，", " ").split()),
            allow_unchecked=unchecked.isChecked(),
            remember=remember.isChecked(),
        )
        api_key = key.text() or None

        def save(vault: Vault) -> None:
            vault.live.set_up_proxy(settings, api_key=api_key, consent=True)

        desk.session.change(sheet, save, saved, sheet.fail)

    def saved(_: None) -> None:
        sheet.accept()
        if desk.services.proxy.url:
            desk.services.proxy.start()  # The port may have changed.

    sheet.offer(tr("Agree and save"), submit, "primary")
    sheet.present(
        warning(explain(PROXY_CONSENT)),
        row((named(url), 3), (named(key), 2), gap=10),
        row((named(tools), 1), named(memory), named(port), gap=10),
        column(topics, remember, unchecked, gap=8),
    )
