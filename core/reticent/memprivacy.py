"""MemPrivacy's masking calls, on an encrypted vault. docs/api.md says where they differ."""

import os
from collections.abc import Iterable, Mapping
from typing import Self, TypedDict

from reticent.errors import InputError
from reticent.pipeline.models import Models
from reticent.values.statements import Value
from reticent.values.taxonomy import TYPES, Level, MaskStyle
from reticent.vault.standalone import detect
from reticent.vault.vault import Vault

__all__ = [
    "PrivacyItem",
    "PrivacyStore",
    "detect_and_mask_dialogue",
    "mask_dialogue",
    "unmask_dialogue",
]

_DEFAULT_LEVELS = (Level.PL3, Level.PL4)


class PrivacyItem(TypedDict):
    original_text: str
    privacy_type: str
    privacy_level: str


class PrivacyStore:
    """`db_path` becomes a vault's folder. It is opened like any vault, and made if it is new."""

    def __init__(
        self,
        db_path: str | os.PathLike[str],
        *,
        passphrase: str | None = None,
        models: Models | None = None,
    ) -> None:
        enter = Vault.open if Vault.exists(db_path) else Vault.create
        self.vault: Vault = enter(db_path, passphrase=passphrase, models=models)
        self.models = models

    def close(self) -> None:
        self.vault.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()


def mask_dialogue(
    text: str,
    privacy_items: Iterable[Mapping[str, object]],
    store: PrivacyStore,
    mask_levels: Iterable[str] | None = None,
    mode: str = "type_specific",
) -> str:
    """Replace the given items of the given levels, by default PL3 and PL4, and nothing else."""
    if mode not in list(MaskStyle):
        raise InputError(f"The mode must be one of {', '.join(MaskStyle)}.")
    levels = _DEFAULT_LEVELS if mask_levels is None else tuple(map(_level, mask_levels))
    values = [value for value in map(_value, privacy_items) if value.text and value.level in levels]
    return store.vault.live.mask_values(text, values, MaskStyle(mode)).text


def unmask_dialogue(text: str, store: PrivacyStore) -> str:
    """Put back what `mask_dialogue` replaced, PL4 aside."""
    return store.vault.live.unmask(text).text


def detect_and_mask_dialogue(
    text: str,
    store: PrivacyStore,
    mask_levels: Iterable[str] | None = None,
    mode: str = "type_specific",
    user_name: str | None = None,
) -> tuple[str, list[PrivacyItem]]:
    """The masked text, and the items of every level that detection found on this computer."""
    (analysis,) = detect([text], user_name or store.vault.owner_name(), store.models)
    items = [
        PrivacyItem(
            original_text=text[span.start : span.end],
            privacy_type=span.privacy_type,
            privacy_level=span.level.value,
        )
        for span in analysis.spans
    ]
    return mask_dialogue(text, items, store, mask_levels, mode), items


def _value(item: Mapping[str, object]) -> Value:
    text, privacy_type = item.get("original_text"), item.get("privacy_type")
    if not isinstance(text, str) or not isinstance(privacy_type, str):
        raise InputError("Each item needs original_text, privacy_type and privacy_level.")
    level = _level(item.get("privacy_level"))
    # A password is never stored, whatever level it was given.
    is_secret = privacy_type in TYPES and TYPES[privacy_type].level is Level.PL4
    return Value(text, privacy_type, Level.PL4 if is_secret else level, 1.0, "given")


def _level(name: object) -> Level:
    if not isinstance(name, str) or name.upper() not in list(Level):
        raise InputError(f"A privacy level must be one of {', '.join(Level)}.")
    return Level(name.upper())
