"""Values that are secrets because a label says so, however ordinary they look."""

from collections.abc import Iterator

from reticent.detect.labelled.answers import answers_in
from reticent.detect.labelled.assignments import assigned
from reticent.detect.labelled.commands import COMMAND_RULES
from reticent.detect.labelled.labels import labels_in
from reticent.detect.labelled.nesting import nested
from reticent.detect.labelled.pairs import paired
from reticent.detect.labelled.speech import logins, spoken
from reticent.detect.labelled.tables import tabled
from reticent.detect.labelled.values import CONFIDENCE, is_real
from reticent.detect.rules import finding
from reticent.values.findings import Span

_FORMS = {
    "assigned to a secret's name": assigned,
    "nested under a secret's name": nested,
    "paired with a secret's name": paired,
    "in a table of secrets": tabled,
    "said to be a secret": spoken,
}


def secret_field(privacy_type: str, value: str) -> list[Span]:
    """For data that was parsed already, and has this value under a secret's name."""
    is_secret = is_real(value.strip())
    return [finding(0, len(value), privacy_type, CONFIDENCE, "in a secret's field")] * is_secret


def labelled_secrets(text: str) -> Iterator[Span]:
    labels = list(labels_in(text))
    for rule, form in _FORMS.items() if labels else ():
        for label, place in form(text, labels):
            if label.fits(text[slice(*place)]):
                yield finding(*place, label.privacy_type, CONFIDENCE, rule)
    for place in logins(text):
        yield finding(*place, "Password", CONFIDENCE, "given with a user name")
    yield from answers_in(text, labels)
    for command in COMMAND_RULES:
        yield from command.find(text)
