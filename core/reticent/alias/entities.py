"""Deciding which spellings name one entity."""

from collections import defaultdict

from reticent.values.taxonomy import NAME_TYPES
from reticent.values.text import fold, name_parts

_NATIONAL_DIGITS = 9


class EntityGraph:
    """Joins "Ann Lee", "Dr. Lee" and "Ann", or a phone number with and without its country.

    A short form that fits two entities joins neither.
    """

    def __init__(self) -> None:
        self._holders: dict[str, set[int]] = defaultdict(set)
        self._keys: dict[int, set[str]] = defaultdict(set)

    def add(self, value: str, privacy_type: str, entity: int) -> None:
        for key in _keys(value, privacy_type):
            self._holders[key].add(entity)
            self._keys[entity].add(key)

    def entity_of(self, value: str, privacy_type: str) -> int | None:
        keys = _keys(value, privacy_type)
        related = {entity for key in keys for entity in self._holders.get(key, ())}
        fitting = [e for e in related if keys <= self._keys[e] or self._keys[e] <= keys]
        return fitting[0] if len(fitting) == 1 else None


def _keys(value: str, privacy_type: str) -> set[str]:
    folded = fold(value)
    if privacy_type in NAME_TYPES:
        return {f"name {fold(part)}" for part in name_parts(value, privacy_type) or [value]}
    if privacy_type == "Phone Number" and len(folded) >= _NATIONAL_DIGITS:
        return {f"phone {folded[-_NATIONAL_DIGITS:]}"}
    return set()
