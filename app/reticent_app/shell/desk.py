"""What every screen is given to work with."""

from collections.abc import Callable
from dataclasses import dataclass

from PySide6.QtCore import QObject, Signal

from reticent_app.appearance import Appearance
from reticent_app.importing.importer import Importer
from reticent_app.items.decisions import Decisions
from reticent_app.work.proxy import ProxyRunner
from reticent_app.work.session import Session
from reticent_app.work.upkeep import Upkeep


class Services(QObject):
    """All that lasts as long as a vault is open, while screens come and go."""

    lock_wanted = Signal()
    demo_wanted = Signal()
    restore_wanted = Signal()
    destroyed_vault = Signal()

    def __init__(self, session: Session, appearance: Appearance) -> None:
        super().__init__(session)
        self.session, self.appearance = session, appearance
        session.vault.wipe_in_background()
        self.decisions = Decisions(session)
        self.upkeep = Upkeep(session)
        self.proxy = ProxyRunner(session)
        self.decisions.withdrew.connect(self.upkeep.sync_if_due)

    def close(self) -> None:
        """Follows `Session.stop`, and waits for the work that was running."""
        try:
            self.session.jobs.join()
            self.proxy.close()
        finally:
            self.session.vault.close()
            self.session.deleteLater()


@dataclass(frozen=True, slots=True)
class Desk:
    """`go` opens a place such as `review` or `settings/cloud`."""

    services: Services
    importer: Importer
    go: Callable[[str], None]
    show_item: Callable[[str], None]

    @property
    def session(self) -> Session:
        return self.services.session

    @property
    def decisions(self) -> Decisions:
        return self.services.decisions

    def forget(self, item_id: str | None) -> None:
        if item_id:
            self.decisions.forgetting.soon([item_id])
