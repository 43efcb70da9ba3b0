"""Running the masking proxy beside the window."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal

from reticent import Vault
from reticent_app.work.jobs import Lane
from reticent_app.work.session import Session

if TYPE_CHECKING:
    from reticent.serve.server import ProxyServer


class ProxyRunner(QObject):
    """`url` is where it listens, while it does."""

    changed = Signal()

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._session = session
        self._server: ProxyServer | None = None

    @property
    def url(self) -> str | None:
        server = self._server
        return server.url if server else None

    def start(self) -> None:
        self._session.read(self, self._restart, self._tell, self._fail, Lane.DECIDING)

    def stop(self) -> None:
        self._session.read(self, lambda _: self.close(), self._tell, self._fail, Lane.DECIDING)

    def close(self) -> None:
        server, self._server = self._server, None
        if server:
            server.stop()

    def _restart(self, vault: Vault) -> None:
        from reticent.serve.server import ProxyServer  # Its web server is slow to import.

        self.close()
        self._server = ProxyServer(vault).start()

    def _tell(self, _: None) -> None:
        self.changed.emit()

    def _fail(self, error: Exception) -> None:
        self.changed.emit()
        self._session.report(error)
