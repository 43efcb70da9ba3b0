"""What each assistant read and wrote."""

from functools import partial

from PySide6.QtWidgets import QWidget

from reticent.items import Item
from reticent.live_items import Activity
from reticent.taxonomy import PUBLISHED
from reticent_app.activity.log_page import LogPage
from reticent_app.shell.desk import Desk
from reticent_app.widgets.controls import button
from reticent_app.widgets.empty import empty_state
from reticent_app.widgets.row_painter import Row
from reticent_app.widgets.rows import RowList, framed
from reticent_app.widgets.sheet import Sheet
from reticent_app.widgets.text import label
from reticent_app.words.language import tr
from reticent_app.words.quantities import day_and_time, dotted
from reticent_app.words.sentences import capitalised, explain

_ICONS = {
    "added": "plus",
    "revoked": "cloud-slash",
    "chatted": "chat-circle",
    "refused": "prohibit",
}


def clients_page(desk: Desk) -> QWidget:
    def open_(request: Activity) -> None:
        ids = request.read + request.written
        desk.session.read(page, lambda v: v.items_with_ids(ids), partial(_show, page, request))

    empty = empty_state(
        "robot",
        tr("No assistant has called yet"),
        tr("Connect one, and each thing that it reads or writes is listed here."),
        button(tr("Connect an assistant"), lambda: desk.go("settings/assistants")),
    )
    rows = RowList(tr("Assistants"), _describe)
    page = LogPage(desk, rows, lambda vault: vault.live.activity(), open_, empty)
    return page


def _describe(request: Activity) -> Row:
    return Row(
        dotted(request.client, capitalised(explain(request.action))),
        dotted(
            day_and_time(request.at),
            explain(request.channel),
            tr("read {n}", n=len(request.read)) if request.read else None,
            tr("wrote {n}", n=len(request.written)) if request.written else None,
            tr("masked {n}", n=request.masked) if request.masked else None,
            explain(request.detail),
        ),
        tag=tr("Read private facts") if request.private else "",
        tone="warning" if request.private or request.action == "refused" else "muted",
        icon=_ICONS.get(request.action, "magnifying-glass"),
    )


def _show(parent: QWidget, request: Activity, items: list[Item]) -> None:
    found, shown = {item.id: item for item in items}, _describe(request)
    rows = [
        *(Row(_wording(found.get(i), private=request.private), tr("Read")) for i in request.read),
        *(Row(_wording(found.get(i), private=True), tr("Written")) for i in request.written),
    ]
    unproven = tr("The client gave this name itself, so it proves nothing.")
    Sheet(parent, shown.title, 580).present(
        label(shown.detail, "muted"),
        None if request.verified else label(unproven, "small"),
        framed(tr("Memories"), rows) if rows else None,
        label(tr("Memories are shown as they are worded now."), "small") if rows else None,
        dismiss=tr("Close"),
    )


def _wording(item: Item | None, *, private: bool) -> str:
    if item is None:
        return tr("A memory that has since been forgotten")
    if private:
        return item.fact
    return item.text if item.state in PUBLISHED else tr("A memory that is no longer shared")
