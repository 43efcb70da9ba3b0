"""What each assistant read and wrote."""

from functools import partial

from PySide6.QtWidgets import QWidget

from reticent.items import Item
from reticent.live_items import Activity
from reticent_app.activity.log_page import LogPage
from reticent_app.shell.desk import Desk
from reticent_app.widgets.controls import button
from reticent_app.widgets.empty import empty_state
from reticent_app.widgets.rows import Row, RowList, framed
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
        "plug",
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
    gone = tr("A memory that has since been forgotten")
    rows = [
        Row(found[id_].fact if id_ in found else gone, verb)
        for verb, ids in ((tr("Read"), request.read), (tr("Written"), request.written))
        for id_ in ids
    ]
    unproven = tr("The client gave this name itself, so it proves nothing.")
    form = tr("Memories are shown as your vault keeps them. It read only their approved wording.")
    Sheet(parent, shown.title, 580).present(
        label(shown.detail, "muted"),
        None if request.verified else label(unproven, "small"),
        framed(tr("Memories"), rows) if rows else None,
        label(form, "small") if request.read and not request.private else None,
        dismiss=tr("Close"),
    )
