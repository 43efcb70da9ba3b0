"""Endpoints: what each holds, what it is owed, and what can be done about it."""

from collections.abc import Callable, Iterable
from functools import partial

from PySide6.QtWidgets import QMenu, QWidget

from reticent import Vault
from reticent.cloud_items import EndpointInfo
from reticent.vault.restoring import PAUSED
from reticent_app.settings.add_endpoint import add_endpoint
from reticent_app.settings.cloud_check import check_cloud
from reticent_app.shell.page import Page
from reticent_app.widgets.controls import button, check_box, icon_button, line_field
from reticent_app.widgets.empty import empty_state
from reticent_app.widgets.forms import facts, named
from reticent_app.widgets.layout import STRETCH, Part, card, column, row, warning
from reticent_app.widgets.sheet import Sheet
from reticent_app.widgets.text import Glyph, chip, label
from reticent_app.words.language import tr
from reticent_app.words.quantities import day_and_time, dotted, memories
from reticent_app.words.sentences import explain
from reticent_app.work.jobs import Lane


class CloudPage(Page[list[EndpointInfo]]):
    def read(self, vault: Vault) -> list[EndpointInfo]:
        return vault.cloud.endpoints()

    def stand_in(self, reading: list[EndpointInfo]) -> QWidget | None:
        if reading:
            return None
        advice = tr(
            "Reticent makes no connection until you add one. It can keep your approved "
            "memories in Mem0, LangMem or Memobase."
        )
        add = button(tr("Add a cloud…"), partial(add_endpoint, self, self.desk), "primary")
        return empty_state("cloud", tr("No cloud is connected"), advice, add)

    def draw(self, reading: list[EndpointInfo]) -> Iterable[Part]:
        add = partial(add_endpoint, self, self.desk)
        advice = tr("Approved memories are sent, and revoked ones deleted, while Reticent is open.")
        sync = button(tr("Sync now"), self.desk.services.upkeep.sync_now, "primary")
        yield row((label(advice, "muted"), 1), button(tr("Add a cloud…"), add), sync)
        yield from map(self._card, reading)

    def _card(self, endpoint: EndpointInfo) -> QWidget:
        name, trouble = endpoint.name, endpoint.paused or endpoint.problem
        more = icon_button(tr("More"), "dots-three-bold")
        menu = QMenu(more)
        change_key = partial(self._change_key, name)
        menu.addAction(tr("Change the API key…"), change_key)
        if not endpoint.paused:
            menu.addAction(tr("Pause"), partial(self._do, lambda vault: vault.cloud.pause(name)))
        menu.addAction(tr("Remove…"), partial(self._remove, endpoint))
        more.setMenu(menu)
        resume = partial(self._do, lambda vault: vault.cloud.resume(name))
        if endpoint.paused == PAUSED:
            resume = partial(check_cloud, self, self.desk, name, resume)
        about = label(dotted(explain(endpoint.provider.title), endpoint.url), "small")
        owed = tr(
            "{send} to send, {delete} to delete", send=endpoint.to_send, delete=endpoint.to_delete
        )
        last = day_and_time(endpoint.synced_at) if endpoint.synced_at else tr("Not yet")
        return card(
            row(
                Glyph("cloud", 24, "accent"),
                (column(label(name, "heading"), about, gap=0), 1),
                _standing(endpoint),
                gap=12,
            ),
            warning(explain(trouble)) if trouble else None,
            facts(
                [
                    (tr("Holds"), memories(endpoint.held)),
                    (tr("Waiting"), owed),
                    (tr("Last synced"), last),
                    (tr("User id"), endpoint.user_id),
                ]
            ),
            row(
                button(tr("Change the API key…"), change_key) if trouble else None,
                button(tr("Check the cloud…"), partial(check_cloud, self, self.desk, name)),
                button(tr("Test connection"), partial(self._test, name)),
                button(tr("Resume"), resume) if endpoint.paused else None,
                STRETCH,
                more,
            ),
            gap=12,
        )

    def _do(self, work: Callable[[Vault], None]) -> None:
        self.session.change(self, work, lambda _: self.desk.services.upkeep.sync_if_due())

    def _test(self, name: str) -> None:
        def connected(count: int) -> None:
            self.session.tell(tr("Connected. It lists {memories}.", memories=memories(count)))

        self.session.run_task(
            tr("Test connection"),
            lambda vault, _: vault.cloud.test_connection(name),
            connected,
            lane=Lane.NETWORK,
            cancellable=False,
        )

    def _change_key(self, name: str) -> None:
        sheet, field = Sheet(self, tr("Change the API key")), line_field(tr("API key"), secret=True)

        def save() -> None:
            key = field.text() or None
            self.session.change(sheet, lambda v: v.cloud.update_key(name, key), saved, sheet.fail)

        def saved(_: None) -> None:
            sheet.accept()
            self.desk.services.upkeep.sync_if_due()

        sheet.offer(tr("Save"), save, "primary")
        sheet.present(named(field), label(tr("It is kept inside the encrypted vault."), "small"))

    def _remove(self, endpoint: EndpointInfo) -> None:
        sheet = Sheet(self, tr("Remove {name}?", name=endpoint.name))
        first = check_box(tr("First delete what Reticent put there"), checked=True)

        def removed(finished: bool) -> None:
            later = tr("Its memories could not all be deleted yet. It is removed once they are.")
            self.session.tell(tr("Removed.") if finished else later)

        def remove() -> None:
            revoke = first.isChecked()
            self.session.run_task(
                tr("Removing a cloud"),
                lambda vault, _: vault.cloud.remove_endpoint(endpoint.name, revoke=revoke),
                removed,
                lane=Lane.NETWORK,
                cancellable=False,
            )
            sheet.accept()

        sheet.offer(tr("Remove"), remove, "danger")
        text = tr(
            "It holds {memories}. A later forget cannot reach what you leave there.",
            memories=memories(endpoint.held),
        )
        sheet.present(label(text), first, label(explain(endpoint.provider.may_keep), "small"))


def _standing(endpoint: EndpointInfo) -> QWidget:
    if endpoint.leaving:
        return chip(tr("Being removed"), "warning")
    if endpoint.paused or endpoint.problem:
        return chip(tr("Paused") if endpoint.paused else tr("Will try again"), "warning")
    if endpoint.to_send or endpoint.to_delete:
        return chip(tr("Waiting"), "info")
    return chip(tr("Up to date"), "accent")
