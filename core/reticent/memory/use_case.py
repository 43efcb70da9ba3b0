"""What the parts of `Vault` and of its services are given."""

from collections.abc import Iterable
from typing import Protocol

from reticent.items import ImportSummary, Item, PublicItem, Recalled
from reticent.memory.workspace import Workspace


class UseCase:
    """One group of calls, each of which holds its own transactions."""

    def __init__(self, workspace: Workspace) -> None:
        self._workspace = workspace


class VaultCalls(Protocol):
    """What the services ask of the `Vault` that made them."""

    def add(self, text: str, *, origin: str, inferred: bool) -> ImportSummary: ...

    def recall(self, query: str, limit: int) -> list[Recalled]: ...

    def export(self) -> list[PublicItem]: ...

    def search_public(self, query: str, limit: int) -> list[PublicItem]: ...

    def choose_rung(self, item_id: str, level: int) -> Item: ...

    def revoke(self, ids: Iterable[str]) -> list[Item]: ...
