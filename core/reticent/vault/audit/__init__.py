"""Attacking the vault's own public memory."""

from reticent.vault.steps.workspace import UseCase


class Audit(UseCase):
    pass
