"""Endpoints, syncing, and receipts."""

from reticent.vault.cloud.checking import Checking
from reticent.vault.cloud.endpoints import Endpoints
from reticent.vault.cloud.foreign import Foreign
from reticent.vault.cloud.records import Records
from reticent.vault.cloud.searching import Searching
from reticent.vault.cloud.syncing import Syncing


class Cloud(Endpoints, Checking, Syncing, Foreign, Searching, Records):
    """A vault's cloud endpoints. No connection is made until one is added."""
