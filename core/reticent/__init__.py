"""Reticent keeps AI memory in a local vault and gives the cloud only what was approved."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from reticent.errors import ReticentError
    from reticent.values.policy import Policy
    from reticent.vault.vault import Vault

__all__ = ["Policy", "ReticentError", "Vault"]

# Loaded on first use, so that the window and `--help` do not wait for the database's libraries.
_MODULES = {"Policy": "values.policy", "ReticentError": "errors", "Vault": "vault.vault"}


def __getattr__(name: str) -> object:
    if name not in _MODULES:
        raise AttributeError(f"module 'reticent' has no attribute '{name}'")
    return getattr(import_module(f"reticent.{_MODULES[name]}"), name)
