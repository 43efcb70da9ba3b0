"""What Review says with nothing to review, which is whatever the person should do next."""

from reticent import Vault
from reticent.values.taxonomy import PUBLISHED
from reticent_app.shell.desk import Desk
from reticent_app.shell.screen import Screen
from reticent_app.widgets.controls import button
from reticent_app.widgets.empty import empty_state
from reticent_app.widgets.holder import Holder
from reticent_app.widgets.layout import column
from reticent_app.words.language import tr
from reticent_app.words.quantities import memories
from reticent_app.work.latest import Latest

# How many items there are, how many of them are approved, and whether a cloud is connected.
_Standing = tuple[int, int, bool]


class NextStep(Screen):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._content, self._standing = Holder(), (-1, -1, False)
        self._loader = Latest(self.session, self, self._show, worth_showing=True)
        self.setLayout(column(self._content))

    def refresh(self) -> None:
        self._loader.ask(_standing)

    def _show(self, standing: _Standing) -> None:
        if standing == self._standing:
            return
        total, approved, connected = self._standing = standing
        desk, importer = self.desk, self.desk.importer
        icon, title = "check-circle", tr("Nothing is waiting for you")
        if not total:
            icon, title = "file-arrow-down", tr("Drop a chat export here")
            advice = tr("It is read on this computer. Nothing leaves until you approve it.")
            ways = [
                button(tr("Import chats…"), importer.start, "primary"),
                button(tr("Add a note"), importer.add_note),
                *(
                    []
                    if self.session.demo
                    else [button(tr("Try the demo"), desk.services.demo_wanted.emit)]
                ),
            ]
        elif approved and not connected:
            advice = tr(
                "You approved {memories}. Choose who gets them, or copy them from Memories.",
                memories=memories(approved),
            )
            ways = [
                button(tr("Connect a cloud"), lambda: desk.go("settings/cloud"), "primary"),
                button(tr("Connect an assistant"), lambda: desk.go("settings/assistants")),
            ]
        else:
            advice = tr(
                "Your vault holds {memories}. New proposals will appear here.",
                memories=memories(total),
            )
            ways = [
                button(tr("See all in Memories"), lambda: desk.go("memories/all")),
                button(tr("Import chats…"), importer.start),
            ]
        self._content.hold(empty_state(icon, title, advice, *ways))


def _standing(vault: Vault) -> _Standing:
    items = vault.mirrored_items()
    return len(items), sum(item.state in PUBLISHED for item in items), bool(vault.cloud.endpoints())
