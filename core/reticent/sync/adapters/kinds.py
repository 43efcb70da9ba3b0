"""The adapter for each kind of endpoint."""

from reticent.errors import InputError
from reticent.sync.adapters.base import Adapter
from reticent.sync.adapters.langmem import LangMem
from reticent.sync.adapters.mem0 import HostedMem0, Mem0
from reticent.sync.adapters.memobase import Memobase

ADAPTERS: tuple[type[Adapter], ...] = (LangMem, Mem0, HostedMem0, Memobase)


def adapter_for(kind: str) -> type[Adapter]:
    for adapter in ADAPTERS:
        if adapter.provider.kind == kind:
            return adapter
    kinds = ", ".join(adapter.provider.kind for adapter in ADAPTERS)
    raise InputError(f"The kind of endpoint must be one of {kinds}.")
