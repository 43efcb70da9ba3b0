"""What each forget has reached."""

from PySide6.QtWidgets import QWidget

from reticent.cloud_items import Receipt, ReceiptLine
from reticent_app.activity.log_page import Log, LogPage
from reticent_app.shell.desk import Desk
from reticent_app.shell.screen import Screen
from reticent_app.widgets.empty import empty_state
from reticent_app.widgets.holder import Holder
from reticent_app.widgets.layout import card, column, row
from reticent_app.widgets.row_painter import Row
from reticent_app.widgets.sheet import Sheet
from reticent_app.widgets.text import chip, label
from reticent_app.words.language import tr
from reticent_app.words.quantities import day_and_time, dotted, memories
from reticent_app.words.sentences import explain


def receipts_page(desk: Desk) -> QWidget:
    def open_(receipt: Receipt) -> None:
        show_receipt(page, desk, receipt.id)

    advice = tr("When you forget something, a receipt without its content shows how far that came.")
    empty = empty_state("receipt", tr("Nothing has been forgotten"), advice)
    log: Log[Receipt] = Log(
        name=tr("Receipts"),
        read=lambda vault, limit: vault.cloud.receipts()[:limit],
        time_of=lambda receipt: receipt.at,
        describe=_describe,
        open=open_,
    )
    page = LogPage(desk, log, empty)
    return page


def show_receipt(parent: QWidget, desk: Desk, receipt_id: str) -> None:
    sheet = Sheet(parent, tr("Receipt"), 560)
    sheet.present(_LiveReceipt(desk, receipt_id), dismiss=tr("Close"))


class _LiveReceipt(Screen):
    def __init__(self, desk: Desk, receipt_id: str) -> None:
        super().__init__(desk)
        self._id, self._content = receipt_id, Holder()
        self.setLayout(column(self._content))

    def refresh(self) -> None:
        self.session.read(self, lambda vault: vault.cloud.receipt(self._id), self._show)

    def _show(self, receipt: Receipt) -> None:
        mark = chip(tr("Erased"), "accent") if receipt.wiped else chip(tr("Wiping"), "warning")
        here = row((label(tr("This computer"), "strong"), 1), mark)
        self._content.hold(
            label(dotted(memories(receipt.items), day_and_time(receipt.at), receipt.id), "muted"),
            card(here, label(tr("Backups that you made earlier still hold it."), "small"), gap=4),
            *map(_endpoint_card, receipt.endpoints),
            None if receipt.endpoints else label(tr("No cloud was ever sent any of it."), "muted"),
        )


def _endpoint_card(line: ReceiptLine) -> QWidget:
    if line.remaining:
        mark = chip(tr("Still to delete: {n}", n=line.remaining), "warning")
        state = explain(line.waiting or "")
    else:
        mark = chip(tr("Verified gone"), "accent")
        when = day_and_time(line.checked_at) if line.checked_at else ""
        state = tr("Copies deleted: {n}. Last read back {when}.", n=line.copies, when=when)
    title = row((label(line.endpoint, "strong"), 1), mark)
    return card(title, label(state), label(explain(line.may_keep), "small"), gap=4)


def _describe(receipt: Receipt) -> Row:
    places = (line.endpoint for line in receipt.endpoints)
    pending = tr("Waiting for the cloud") if receipt.in_cloud else tr("Wiping")
    return Row(
        tr("Forgot {memories}", memories=memories(receipt.items)),
        dotted(tr("This computer"), *places),
        tag=tr("Done") if receipt.done else pending,
        tone="accent" if receipt.done else "warning",
        icon="receipt",
    )
