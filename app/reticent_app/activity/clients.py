"""What each assistant read and wrote."""

from functools import partial

from PySide6.QtWidgets import QWidget

from reticent.items import Item
from reticent.live_items import Activity
from reticent.values.taxonomy import PUBLISHED
from reticent_app.activity.log_page import Log, LogPage
from reticent_app.shell.desk import Desk
from reticent_app.widgets.controls import button
from reticent_app.widgets.empty import empty_state
from reticent_app.widgets.row_painter import Row
from reticent_app.widgets.rows import framed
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
    "taken back": "warning",
}


def clients_page(desk: Desk) -> QWidget:
    def open_(request: Activity) -> None:
        ids = request.read + request.written
        desk.session.read(
            page, lambda v: v.items_with_ids(ids), partial(_show, page, desk, request)
        )

    empty = empty_state(
        "robot",
        tr("No assistant has called yet"),
        tr("Connect one, and each thing that it reads or writes is listed here."),
        button(tr("Connect an assistant"), lambda: desk.go("settings/assistants")),
    )
    log: Log[Activity] = Log(
        name=tr("Assistants"),
        read=lambda vault, limit: vault.live.activity(limit),
        time_of=lambda request: request.at,
        describe=_describe,
        open=open_,
    )
    page = LogPage(desk, log, empty)
    return page


def _describe(request: Activity) -> Row:
    return Row(
        dotted(request.client, capitalised(explain(request.action))),
        dotted(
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


def _show(parent: QWidget, desk: Desk, request: Activity, items: list[Item]) -> None:
    def describe(entry: tuple[str, bool]) -> Row:
        item, was_written = found.get(entry[0]), entry[1]
        wording = _wording(item, private=was_written or request.private)
        return Row(wording, tr("Written") if was_written else tr("Read"), forgettable=bool(item))

    def forget(entry: tuple[str, bool]) -> None:
        desk.forget(entry[0])
        sheet.accept()  # It would stand in the way of the undo.

    found, shown = {item.id: item for item in items}, _describe(request)
    rows = [*((i, False) for i in request.read), *((i, True) for i in request.written)]
    unproven = tr("The client gave this name itself, so it proves nothing.")
    sheet = Sheet(parent, shown.title, 580)
    sheet.present(
        label(dotted(day_and_time(request.at), shown.detail), "muted"),
        None if request.verified else label(unproven, "small"),
        framed(tr("Memories"), rows, describe, forget) if rows else None,
        label(tr("Memories are shown as they are worded now."), "small") if rows else None,
        dismiss=tr("Close"),
    )


def _wording(item: Item | None, *, private: bool) -> str:
    if item is None:
        return tr("A memory that has since been forgotten")
    if private:
        return item.fact
    return item.text if item.state in PUBLISHED else tr("A memory that is no longer shared")
