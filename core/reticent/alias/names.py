"""What an alias looks like."""

import secrets

import regex

from reticent.values.taxonomy import NAME_TYPES, MaskStyle

# No vowels, so that a suffix never spells a word.
_LETTERS = "bcdfghjkmnpqrstvwxz"
_SYMBOLS = _LETTERS + "23456789"


def label_of(privacy_type: str, style: MaskStyle = MaskStyle.TYPE_SPECIFIC) -> str:
    """`Medical Health` becomes `Medical_Health`."""
    if style is not MaskStyle.TYPE_SPECIFIC:
        return "Privacy"
    return "_".join(regex.findall(r"[A-Za-z0-9]+", privacy_type.replace("'", ""))) or "Privacy"


def rotating_label(privacy_type: str) -> str:
    """All names share one label, since a label that differs would link an entity's aliases."""
    return label_of("Real Name" if privacy_type in NAME_TYPES else privacy_type)


def random_alias(label: str, length: int = 4) -> str:
    """Its suffix starts with a letter, so it is never one of the numbered aliases."""
    suffix = "".join(secrets.choice(_SYMBOLS if i else _LETTERS) for i in range(length))
    return f"<{label}_{suffix}>"


def numbered_alias(label: str, number: int) -> str:
    return f"<{label}_{number}>"
