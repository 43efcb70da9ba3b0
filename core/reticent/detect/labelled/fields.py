"""Which parts of data that is already parsed hold secrets."""

from collections.abc import Mapping, Sequence

from reticent.detect.labelled.labels import secret_type, stays_secret
from reticent.detect.labelled.pairs import NAME_FIELD, VALUE_FIELD
from reticent.detect.labelled.values import is_field_name

_LONGEST_NAME = 120


def secret_fields(record: Mapping[str, object], above: str | None) -> dict[str, str | None]:
    """For each key, the type of secret that it holds. `above` is that of the record itself."""
    names = (value for key, value in record.items() if NAME_FIELD.fullmatch(key))
    named = next(filter(None, map(_type_of, names)), None)
    return {
        key: _type_of(key)
        or (named if VALUE_FIELD.fullmatch(key) else None)
        or (above if above and stays_secret([key]) else None)
        for key in record
    }


def secret_pair(items: Sequence[object]) -> str | None:
    """The type of the second of two items, if the first is a secret's name."""
    is_pair = len(items) == 2 and isinstance(items[1], str) and not is_field_name(items[1])
    return _type_of(items[0]) if is_pair else None


def _type_of(name: object) -> str | None:
    return secret_type(name) if isinstance(name, str) and len(name) <= _LONGEST_NAME else None
