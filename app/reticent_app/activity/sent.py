"""All that was sent, where and when."""

from PySide6.QtWidgets import QWidget

from reticent.cloud_items import Action, SentEntry
from reticent_app.activity.log_page import Log, LogPage
from reticent_app.shell.desk import Desk
from reticent_app.widgets.controls import button
from reticent_app.widgets.empty import empty_state
from reticent_app.widgets.forms import facts
from reticent_app.widgets.row_painter import Row
from reticent_app.widgets.sheet import Sheet
from reticent_app.words.language import tr
from reticent_app.words.quantities import day_and_time, dotted

_ICONS = {Action.ADD: "cloud-arrow-up", Action.DELETE: "trash", Action.SEARCH: "magnifying-glass"}


def sent_page(desk: Desk) -> QWidget:
    def open_(entry: SentEntry) -> None:
        unsure = tr("It failed or got no answer, and may still have arrived.")
        lines = [
            (tr("What"), _what(entry)),
            (tr("Where"), entry.endpoint),
            (tr("When"), day_and_time(entry.at)),
            (tr("Cloud id"), entry.public_id or "–"),
            (tr("Outcome"), tr("Confirmed") if entry.confirmed else unsure),
        ]
        Sheet(page, tr("Sent"), 540).present(facts(lines), dismiss=tr("Close"))

    empty = empty_state(
        "cloud",
        tr("Nothing has been sent"),
        tr("Once a cloud is connected, every memory sent to it or deleted there is listed here."),
        button(tr("Connect a cloud"), lambda: desk.go("settings/cloud")),
    )
    log: Log[SentEntry] = Log(
        name=tr("Sent"),
        read=lambda vault, limit: vault.cloud.sent_log(limit),
        time_of=lambda entry: entry.at,
        describe=_describe,
        open=open_,
        item_of=lambda entry: entry.public_id if entry.text else None,
    )
    page = LogPage(desk, log, empty)
    return page


def _what(entry: SentEntry) -> str:
    if entry.action == Action.ADD:
        return entry.text or tr("A memory that has since been forgotten")
    return tr("A request to delete") if entry.action == Action.DELETE else tr("A search")


def _describe(entry: SentEntry) -> Row:
    return Row(
        _what(entry),
        dotted(tr("To {name}", name=entry.endpoint), entry.public_id),
        tag="" if entry.confirmed else tr("Not confirmed"),
        tone="warning" if not entry.confirmed else "accent" if entry.text else "muted",
        icon=_ICONS[entry.action],
    )
