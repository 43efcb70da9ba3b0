"""The vault's keys and backups."""

from reticent.vault.steps.workspace import UseCase


class Keys(UseCase):
    pass
