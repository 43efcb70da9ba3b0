"""Attacking the vault's own public memory."""

from reticent.vault.audit.audit import Audit

__all__ = ["Audit"]
