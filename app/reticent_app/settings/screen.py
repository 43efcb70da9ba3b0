"""The pages of Settings."""

from reticent_app.settings.assistants import AssistantsPage
from reticent_app.settings.cloud import CloudPage
from reticent_app.settings.detection import DetectionPage
from reticent_app.settings.general import GeneralPage
from reticent_app.settings.keys import KeysPage
from reticent_app.settings.limits import LimitsPage
from reticent_app.settings.sharing import SharingPage
from reticent_app.shell.desk import Desk
from reticent_app.shell.screen import TabbedScreen
from reticent_app.words.language import tr


class SettingsScreen(TabbedScreen):
    def __init__(self, desk: Desk) -> None:
        super().__init__(
            desk,
            tr("Settings"),
            {
                "sharing": (tr("Sharing"), lambda: SharingPage(desk)),
                "limits": (tr("Limits"), lambda: LimitsPage(desk)),
                "cloud": (tr("Cloud"), lambda: CloudPage(desk)),
                "assistants": (tr("Assistants"), lambda: AssistantsPage(desk)),
                "detection": (tr("Detection"), lambda: DetectionPage(desk)),
                "keys": (tr("Keys and backups"), lambda: KeysPage(desk)),
                "general": (tr("Preferences"), lambda: GeneralPage(desk)),
            },
        )
