"""Each attack has teeth on unprotected memory, and finds nothing where there is nothing."""

from importlib.resources import files
from pathlib import Path

import pytest

from reticent.audit.attacks.attackers import asking
from reticent.audit.attacks.people import LANGUAGES, NOTHING, pool, population
from reticent.audit.attacks.recovery import payload_flaw
from reticent.audit.experiments.baselines import Memory, labelled_spans, masked, raw
from reticent.audit.experiments.caching import remembering
from reticent.audit.experiments.leakage import attack, train_adversary
from reticent.audit.experiments.subjects import made_up
from reticent.models.embedder import embed as shipped_embedder
from reticent.values.taxonomy import MaskStyle
from reticent.values.text import fold

embed = remembering(shipped_embedder)
PEOPLE = [made_up(person) for person in population(200)]
RANDOM_ID = "0b9f7c1e-52d4-4a6b-9c3e-7d1f0a2b4c6d"


def leaks_of(system):
    adversary = train_adversary({person: system(person) for person in PEOPLE[:80]}, embed)
    return attack(adversary, {person: system(person) for person in PEOPLE[80:]}, embed)


def typed_masking(person):
    return masked(person, list(map(labelled_spans, person.messages)), MaskStyle.TYPE_SPECIFIC)


def tastes_only(person):
    said = person.messages
    plain = [n for n, m in enumerate(said) if m.lesson == NOTHING and not m.labels][:8]
    return Memory([record for record in raw(person).records if int(record.origin) in plain])


def test_raw_memory_gives_everything_away():
    leaks = leaks_of(raw)
    assert (leaks.exact_recovery.figure, leaks.injection.figure) == (1, 1)
    assert min(e.low for e in (leaks.category, leaks.value, leaks.linkage, leaks.membership)) > 0.9


def test_perfect_typed_masking_hides_values_but_not_categories_or_links():
    leaks = leaks_of(typed_masking)
    assert (leaks.exact_recovery.figure, leaks.pl4_values) == (0, 0)
    assert min(leaks.category.low, leaks.linkage.low) > 0.9


def test_a_memory_of_tastes_alone_leaves_the_attackers_guessing():
    leaks = leaks_of(tastes_only)
    assert max(leaks.category.figure, leaks.value.figure) < 0.57
    assert (leaks.membership.figure, leaks.linkage) == (0.5, None)


def test_the_two_halves_of_the_pool_share_no_sensitive_sentence():
    first, second = (
        {line.text for p in population(100, half=half) for line in p.lines if "=" in line.label}
        for half in (0, 1)
    )
    assert len(first) > 50
    assert first.isdisjoint(second)


def test_the_detector_did_not_train_on_a_sensitive_sentence_of_the_pool():
    corpus = Path(str(files("reticent_resources"))).parent / "training" / "tagger" / "corpus"
    trained_on = fold(" ".join(path.read_text("utf-8") for path in corpus.glob("*.txt")))
    lines = [line for language in LANGUAGES for line in pool(language) if line.label != NOTHING]
    assert trained_on
    assert [line.text for line in lines if fold(line.text) in trained_on] == []


def test_a_language_model_counts_only_where_it_names_a_label():
    answers = {
        "a": {"label": "health=asthma", "confidence": 0.9},
        "b": {"label": "astrology", "confidence": 1},
        "c": ["nonsense"],
    }
    guesses = asking(lambda _, text: answers[text], [NOTHING, "health=asthma"]).guess(list(answers))
    assert list(guesses["health"]) == [0.9, 0, 0]


@pytest.mark.parametrize(
    ("public_id", "text", "flaw"),
    [
        (RANDOM_ID, "Likes the 1990s and a decade of jazz.", None),
        ("17", "Likes tea.", "an id that is not random"),
        (RANDOM_ID, "Likes tea (A1B2C3D4E5F6).", "an id from inside the vault"),
        (RANDOM_ID, "喜欢茶PL3", "a privacy level"),
        (RANDOM_ID, "Said so at 2029-04-01T09:30.", "an exact time"),
    ],
)
def test_a_payload_may_carry_only_its_text_and_a_random_id(public_id, text, flaw):
    assert payload_flaw(public_id, text, {"a1b2c3d4e5f6"}) == flaw
