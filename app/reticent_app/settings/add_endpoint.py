"""Adding an endpoint, after seeing what it will receive and what it may keep."""

from functools import partial

from PySide6.QtWidgets import QWidget

from reticent import Vault
from reticent.cloud_items import DEFAULT_USER, Provider
from reticent.items import PublicItem
from reticent_app.shell.desk import Desk
from reticent_app.widgets.controls import check_box, choice, line_field, text_field
from reticent_app.widgets.forms import named
from reticent_app.widgets.holder import Holder
from reticent_app.widgets.layout import column, row, warning
from reticent_app.widgets.sheet import Sheet
from reticent_app.widgets.text import label
from reticent_app.words.language import tr
from reticent_app.words.quantities import memories
from reticent_app.words.sentences import explain
from reticent_app.work.jobs import Lane

_MOST_SHOWN = 500


def add_endpoint(parent: QWidget, desk: Desk) -> None:
    desk.session.read(parent, lambda v: v.cloud.providers(), partial(_AddSheet, parent, desk))


class _AddSheet(Sheet):
    def __init__(self, parent: QWidget, desk: Desk, providers: list[Provider]) -> None:
        super().__init__(parent, tr("Add a cloud"), 640)
        self._desk, self._providers = desk, providers
        self._kind = choice(tr("Service"), [(p.kind, explain(p.title)) for p in providers])
        self._name, self._url = line_field(tr("Name")), line_field(tr("Address"))
        self._key = line_field(tr("API key"), secret=True)
        self._user = line_field(tr("User id that your agents use"), DEFAULT_USER)
        self._http = check_box(tr("Allow unencrypted HTTP to another computer"))
        self._terms, self._first = Holder(), Holder()
        self.offer(tr("Add and sync"), self._add, "primary")
        self._kind.currentIndexChanged.connect(self._describe)
        self._describe()
        self.present(
            row((named(self._kind), 1), (named(self._name), 1), (named(self._user), 1), gap=10),
            row((named(self._url), 2), (named(self._key), 1), gap=10),
            self._http,
            self._first,
            self._terms,
        )
        self.wait(tr("Working out what it would get…"))
        desk.session.read(
            self, lambda vault: vault.export(), self._show_first, self.fail, Lane.LISTING
        )

    def _describe(self) -> None:
        provider = self._providers[self._kind.currentIndex()]
        self._name.setPlaceholderText(provider.kind)
        self._url.setText(provider.usual_url)
        self._key.setPlaceholderText("" if provider.needs_key else tr("Optional"))
        receives = label(explain(provider.receives), "small")
        self._terms.hold(receives, warning(explain(provider.may_keep)))

    def _show_first(self, items: list[PublicItem]) -> None:
        title = tr("It will get {memories} now", memories=memories(len(items)))
        lines = "\n".join(item.text for item in items[:_MOST_SHOWN])
        shown = text_field(title, tr("Nothing is approved yet."), 84)
        shown.setReadOnly(True)
        shown.setPlainText(lines)
        self._first.hold(column(label(title, "caption"), shown, gap=5))
        self.succeed("")

    def _add(self) -> None:
        kind, url, allow_http = self._kind.currentData(), self._url.text(), self._http.isChecked()
        name, key, user = self._name.text() or kind, self._key.text(), self._user.text()

        def add(vault: Vault) -> None:
            vault.cloud.add_endpoint(
                name, kind, url, api_key=key or None, user_id=user or None, allow_http=allow_http
            )

        def added(_: None) -> None:
            self.accept()
            self._desk.services.upkeep.sync_now()

        self.wait(tr("Working…"), hold=True)
        self._desk.session.change(self, add, added, self.fail)
