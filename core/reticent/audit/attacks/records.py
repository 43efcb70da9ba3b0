"""What an attacker sees, with the truth that it is scored against."""

from dataclasses import dataclass, field


@dataclass(frozen=True, slots=True)
class Record:
    """One public text. `origin` names the message behind it, which no attacker is shown."""

    id: str
    text: str = field(repr=False)
    origin: str = ""


@dataclass(frozen=True, slots=True)
class Mention:
    """A record that refers to an entity by a `handle`: an alias, or the value itself."""

    record: Record
    handle: str = field(repr=False)
    privacy_type: str
    entity: str = field(repr=False)
    conversation: str
    day: float = 0.0
