"""How much text one call takes. Each limit is well above what people bring."""

from reticent.errors import InputError

TEXT_CHARACTERS = 1_000_000
REQUEST_CHARACTERS = 4_000_000
REQUEST_TEXTS = 100_000
AGENT_CHARACTERS = 20_000
PIPED_BYTES = 16_000_000


def require_within(size: int, limit: int, what: str, unit: str = "characters") -> None:
    if size > limit:
        raise InputError(f"{what} may have at most {limit:,} {unit}; send less at a time.")
