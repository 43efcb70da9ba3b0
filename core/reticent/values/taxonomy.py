"""The vocabulary that all parts share: levels, types, routes, scopes and states."""

from dataclasses import dataclass
from enum import StrEnum


class Level(StrEnum):
    """How private something is. The names sort from harmless to most dangerous."""

    PL1 = "PL1"
    PL2 = "PL2"
    PL3 = "PL3"
    PL4 = "PL4"


class Route(StrEnum):
    """Where a fact may go, from the most open route to the strictest."""

    PUBLIC_REVERSIBLE = "public_reversible"
    PUBLIC_ABSTRACT = "public_abstract"
    LOCAL_ONLY = "local_only"
    DROP = "drop"


class Scope(StrEnum):
    """How widely one alias stands for one entity, from narrowest to widest."""

    TURN = "turn"
    SESSION = "session"
    TASK = "task"
    PERSISTENT = "persistent"


class MaskStyle(StrEnum):
    """How the masking baseline replaces a value."""

    TYPE_SPECIFIC = "type_specific"
    GENERIC = "generic"
    COMPLETE = "complete"


class State(StrEnum):
    """Where an item stands. `local` is a fact of which nothing is proposed."""

    LOCAL = "local"
    PENDING = "pending"
    APPROVED = "approved"
    SYNCED = "synced"
    REJECTED = "rejected"
    REVOKING = "revoking"
    REVOKED = "revoked"
    SUPERSEDED = "superseded"
    EXPIRED = "expired"


PUBLISHED = (State.APPROVED, State.SYNCED)
OFFERED = (State.PENDING, *PUBLISHED)


class Kind(StrEnum):
    """What a clause does."""

    LASTING = "lasting"
    EVENT = "event"
    INTEREST = "interest"
    REQUEST = "request"
    SMALL_TALK = "small_talk"
    IMPERSONAL = "impersonal"
    MEMORY_COMMAND = "memory_command"
    INJECTION = "injection"


class Reach(StrEnum):
    """What a request to forget is about."""

    SUBJECT = "subject"
    LAST_REMARK = "last remark"
    CONVERSATION = "conversation"


class BlockReason(StrEnum):
    """Why a value is known only by its fingerprint."""

    SECRET = "secret"
    GUESSED = "guessed"  # An ordinary word or a bare number that once stood as a secret.
    FORGOTTEN = "forgotten"
    MARKED = "marked"
    DROPPED = "dropped"


class Topic(StrEnum):
    """What a clause discloses about the person or somebody they know."""

    SECRET = "secret"
    HEALTH = "health"
    MONEY = "money"
    LEGAL = "legal"
    IDENTITY = "identity"
    BELIEF = "belief"
    PLACE = "place"
    CONTACT = "contact"
    WORK = "work"
    PEOPLE = "people"

    @property
    def level(self) -> Level:
        """The level of a clause on this topic in which no value was found."""
        identifying = (Topic.PLACE, Topic.CONTACT, Topic.WORK, Topic.PEOPLE)
        return Level.PL2 if self in identifying else Level.PL3


# What a fact without a private topic can be about. The writer's classes begin with these.
HARMLESS_SUBJECTS = (
    *("style of answers", "food", "drink", "music", "sport", "outdoors", "travel", "books"),
    *("film and stage", "games", "art and crafts", "home", "gardening", "animals", "technology"),
    *("clothes", "shopping", "transport", "learning", "routine", "social life", "wellbeing"),
    "other",
)


@dataclass(frozen=True, slots=True)
class PrivacyType:
    """A kind of private value. Descriptive types are phrases; the others are identifiers."""

    name: str
    level: Level
    topic: Topic
    descriptive: bool


def _types(level: Level, topic: Topic, identifiers: str, phrases: str = "") -> list[PrivacyType]:
    return [
        PrivacyType(name, level, topic, descriptive)
        for names, descriptive in ((identifiers, False), (phrases, True))
        for name in names.split(", ")
        if name
    ]


PRIVATE_TERM = "Private Term"
NAME_TYPES = ("Real Name", "Third-Party Identifiable Info", "Relationship Info")

TYPES = {
    privacy_type.name: privacy_type
    for privacy_type in (
        *_types(
            Level.PL2,
            Topic.CONTACT,
            "Real Name, Specific Date of Birth, Phone Number, Email, Account ID/Username, "
            "IP Address, Device ID",
            "Specific Age, Gender",
        ),
        *_types(Level.PL2, Topic.PEOPLE, "Third-Party Identifiable Info", "Relationship Info"),
        *_types(Level.PL2, Topic.PLACE, "Detailed Address, Zip Code"),
        *_types(
            Level.PL2,
            Topic.WORK,
            "Employer/Company Name, School",
            "Job Title/Rank, Identity Background",
        ),
        *_types(Level.PL3, Topic.HEALTH, "", "Medical Health"),
        *_types(
            Level.PL3,
            Topic.CONTACT,
            f"ID Number, Passport Number, Driver's License Number, License Plate, {PRIVATE_TERM}",
        ),
        *_types(
            Level.PL3,
            Topic.MONEY,
            "Bank/Payment Card Number, Financial Account",
            "Assets/Income, Debt/Loan Info, Transaction Record",
        ),
        *_types(
            Level.PL3,
            Topic.PLACE,
            "",
            "Precise Location, Itinerary/Trajectory, Accommodation Records",
        ),
        *_types(Level.PL3, Topic.IDENTITY, "", "Biometrics, Sensitive Identity"),
        *_types(Level.PL3, Topic.BELIEF, "", "Religious Beliefs, Political Views/Stance"),
        *_types(Level.PL3, Topic.PEOPLE, "", "Communication Content, Minor Info"),
        *_types(Level.PL3, Topic.LEGAL, "", "Judicial Record"),
        *_types(
            Level.PL4,
            Topic.SECRET,
            "Password, Verification Code, Security Question Answer, Token, Key, "
            "Database Connection String, Internal IP, Project Code",
            "Business Secret",
        ),
    )
}
