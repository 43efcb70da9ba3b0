"""What the cloud knows, and the audit."""

from reticent_app.privacy.audit import AuditPage
from reticent_app.privacy.overview import OverviewPage
from reticent_app.shell.desk import Desk
from reticent_app.shell.screen import TabbedScreen
from reticent_app.words.language import tr


class PrivacyScreen(TabbedScreen):
    def __init__(self, desk: Desk) -> None:
        super().__init__(
            desk,
            tr("Privacy"),
            {
                "overview": (tr("Overview"), lambda: OverviewPage(desk)),
                "audit": (tr("Audit"), lambda: AuditPage(desk)),
            },
        )
