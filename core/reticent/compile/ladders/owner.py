"""Whose fact something is: the person's, somebody else's, or nobody can tell."""

import re
from collections.abc import Sequence

from reticent.compile.ladders.data import Entry
from reticent.compile.ladders.lexicon import Hit
from reticent.compile.ladders.mood import clause_around

SELF: Entry = {"role": "self"}
UNKNOWN: Entry = {"role": "unknown"}
SOMEBODY: Entry = {"role": "somebody", "someone": "someone they know | 有认识的人"}
_OBJECT: Entry = {"role": "object"}

_PRONOUN = re.compile(
    r"(?P<object>\b(?:me|us)\b|(?<=[让叫给帮跟诉问托对])我)"
    r"|(?P<self>\b(?:i|im|ive|my|we|our|myself)\b|我|本人|咱|俺)"
    r"|(?P<other>\b(?:he|she|his|her|their|someone|somebody)\b|(?<![其吉])[他她](?![汀莫克]))"
    r"|(?P<vague>\b(?:they|you|your|people)\b|它|有人|别人)"
)
_PRONOUN_OWNERS = {"object": _OBJECT, "self": SELF, "other": SOMEBODY, "vague": UNKNOWN}
_THIRD_PERSON = re.compile(
    r"(?<!\bit)(?<!that)(?<!this)(?<!there)(?<!which)(?<!job)(?<!title)(?<!role) "
    r"(?:takes|works|lives|earns|suffers|studies|has(?! been| come| flared| got)"
    r"|is (?:an?|allergic|diabetic|pregnant))\b"
)
_SUBJECT = re.compile(r"\b(?:i|we)\b|我[^的们家]")
_OWN_ROLE = re.compile(r"(?:\b(?:i'm|i am|as) an? (?:\w+ ){0,2}|(?:我是|作为|身为)[^，。]{0,8})$")
_COMPANION = re.compile(r"(?:\bwith (?:(?:my|our|an?|the) )?(?:\w+ )?|[和跟与同]我?的?)$")
_BENEFICIARY = re.compile(r"(?:\bfor (?:my|our) (?:\w+ )?|[给帮替陪带]我?的?)$")
_HOLDER = re.compile(r"'|,? (?:who|whose|has|had|is|was|with)\b|的|[有得患是]")
_LINK_TO_OWNER = re.compile(r" |的|(?: \w+){0,3} (?:for|of) (?:my|our) (?:\w+ )?|是(?:给我?|我)")


def mentions(text: str, roles: Sequence[Hit], names: Sequence[tuple[int, int]]) -> list[Hit]:
    """Everybody whom a `plain` text mentions, from left to right."""
    people = [
        role
        for role in roles
        if "someone" in role.entry and not _OWN_ROLE.search(text, 0, role.start)
    ]
    for start, end in names:
        # A name beside a role is the same person.
        if not any(role.start < end + 3 and start - 3 < role.end for role in roles):
            people.append(Hit(start, end, SOMEBODY))
    for match in _PRONOUN.finditer(text):
        people.append(Hit(*match.span(), _PRONOUN_OWNERS[match.lastgroup or "vague"]))
    for verb in _THIRD_PERSON.finditer(text):
        # The subject may be a name that detection missed, or a role that is not listed.
        if not any(p.entry is not SELF and 0 <= verb.start() - p.end <= 16 for p in people):
            people.append(Hit(verb.start(), verb.start(), UNKNOWN))
    return sorted(people, key=lambda hit: hit.start)


def owner_of(text: str, people: Sequence[Hit], start: int, end: int) -> Entry | None:
    """The role that a range belongs to, or None when the text mentions nobody."""
    later = [person for person in people if person.start >= end]
    for person in later:
        if "words" in person.entry and _LINK_TO_OWNER.fullmatch(text, end, person.start):
            return person.entry
    earlier = [person for person in people if person.end <= start]
    if not earlier:
        others = [person.entry for person in later if person.entry not in (SELF, _OBJECT)]
        return UNKNOWN if others else SELF if later else None
    acted_on = False
    for person in reversed(earlier):
        if person.entry is _OBJECT:
            acted_on = True
        elif person.entry is SELF:
            return SELF
        elif acted_on:
            return UNKNOWN
        elif _HOLDER.match(text, person.end) or _BENEFICIARY.search(text, 0, person.start):
            return person.entry
        elif not _COMPANION.search(text, 0, person.start):
            before, _ = clause_around(text, person.start, person.end)
            return UNKNOWN if _SUBJECT.search(before) else person.entry
    return SELF
