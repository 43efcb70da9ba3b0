"""Changing one preference without disturbing the others."""

from collections.abc import Callable

from reticent import Vault
from reticent.values.preferences import Preferences


def with_preferences(**changes: object) -> Callable[[Vault], None]:
    def change(vault: Vault) -> None:
        settings = vault.preferences().model_dump() | changes
        vault.set_preferences(Preferences.model_validate(settings))

    return change
