import re

import pytest
from hypothesis import HealthCheck, assume, given, settings
from hypothesis import strategies as st

from reticent.errors import DetectionError, InputError
from reticent.live_items import MaskOptions
from reticent.values.taxonomy import Level, MaskStyle, Scope
from tests.scripted import open_vault
from tests.servers.upstream import ALIAS
from tests.support import item_with, say, stored

EMAIL = "ada@example.org"
TWO_EMAILS = f"My email is {EMAIL}. Her email is mei@example.org."
ILLNESS = "I was diagnosed with epilepsy last year"
VALUES_ONLY = MaskOptions(withhold_topics=False)


def round_trip(vault, text, options=None):
    return vault.live.unmask(vault.live.mask(text, options).text).text


def shape(masked):
    return re.sub(r"_[b-z][a-z2-9]{3}>", ">", masked.text)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("call 202-555-0143, thanks", "call <Phone_Number>, thanks"),
        ("* 🙂 Noor Haddad agreed", "* 🙂 <Real_Name> agreed"),
        ("邮箱是lin@example.org谢谢", "邮箱是<Email>谢谢"),
        ("I like tea.\r\n", "I like tea.\r\n"),
        ("", ""),
    ],
)
def test_value_is_replaced_and_nothing_else(vault, text, expected):
    masked = vault.live.mask(text, VALUES_ONLY)
    assert shape(masked) == expected
    assert vault.live.unmask(masked.text).text == text


def test_spellings_of_one_entity_share_an_alias_and_come_back_exactly(vault):
    text = "Noor Haddad here. Call me Noor, or NOOR HADDAD on the list."
    masked = vault.live.mask(text, VALUES_ONLY)
    (alias,) = set(ALIAS.findall(masked.text))
    assert vault.live.unmask(f"\n{masked.text}\n").text == f"\n{text}\n"
    assert vault.live.unmask(f"Dear {alias},").text.lower() == "dear noor haddad,"


def test_private_term_inside_a_longer_word_is_left_alone(vault):
    vault.mark_private("Ann")
    assert vault.live.mask("Ann booked the annex", VALUES_ONLY).text.endswith("> booked the annex")


def test_clause_on_a_private_topic_becomes_one_alias_that_names_no_topic(vault):
    text = f"{ILLNESS}. Suggest a film for tonight."
    masked = vault.live.mask(text)
    assert shape(masked) == "<Withheld>. Suggest a film for tonight."
    assert vault.live.unmask(masked.text).text == text


def test_opting_out_of_topics_still_hides_the_value(vault):
    masked = vault.live.mask(f"{ILLNESS}.", VALUES_ONLY).text
    assert masked.startswith("I was") and "epilepsy" not in masked


def test_withheld_clause_does_not_block_its_harmless_words(vault):
    assert shape(vault.live.mask("My asthma flares up when watching old films.")) == "<Withheld>."
    assert vault.live.mask("I love watching old films.").text == "I love watching old films."


def test_fragment_of_a_known_value_is_hidden(vault):
    say(vault, "My card number is 4539 1488 0343 6467.")
    text = "Use my card ending in 6467, please."
    assert "6467" not in vault.live.mask(text, VALUES_ONLY).text
    assert round_trip(vault, text, VALUES_ONLY) == text


@pytest.mark.parametrize(
    ("text", "secret"),
    [
        ("My password is Tr0ub4dor&3x", "Tr0ub4dor"),
        ("The plan is <private>to sell the orchard</private>", "orchard"),
        ("I have epilepsy and take <private>lamotrigine</private> for it", "lamotrigine"),
    ],
)
def test_secret_or_marked_text_is_hidden_and_never_stored(vault, home, text, secret):
    masked = vault.live.mask(f"My email is {EMAIL}.\n{text}.")
    unmasked = vault.live.unmask(masked.text)
    assert secret not in masked.text + unmasked.text
    assert EMAIL in unmasked.text and len(unmasked.unknown) == 1
    assert not masked.replacements[-1].restorable
    assert not stored(home, secret)


def test_secret_is_known_again_without_its_context(vault):
    vault.live.mask("My password is bluekettle99")
    assert "bluekettle" not in vault.live.mask("I really like bluekettle99.").text


def test_alias_that_the_person_typed_does_not_become_a_value(vault):
    alias = vault.live.mask(EMAIL).text
    text = f"What do {alias} and <Email_1> mean?"
    masked = vault.live.mask(text, VALUES_ONLY).text
    assert vault.live.mask(EMAIL, MaskOptions(mode=MaskStyle.TYPE_SPECIFIC)).text == "<Email_1>"
    assert alias not in masked
    assert vault.live.unmask(masked).text == text


def test_unknown_alias_stays_and_is_reported(vault):
    vault.live.mask(EMAIL, MaskOptions(mode=MaskStyle.TYPE_SPECIFIC))
    unmasked = vault.live.unmask("<b>email_1</b> and <Email_2>")
    assert (unmasked.text, unmasked.unknown) == (f"<b>{EMAIL}</b> and <Email_2>", ("<Email_2>",))


@pytest.mark.parametrize(
    ("options", "expected"),
    [
        (
            MaskOptions(mode=MaskStyle.TYPE_SPECIFIC),
            "My email is <Email_1>. Her email is <Email_2>.",
        ),
        (MaskOptions(mode=MaskStyle.GENERIC), "My email is <Privacy_1>. Her email is <Privacy_2>."),
        (MaskOptions(mode=MaskStyle.COMPLETE), "My email is . Her email is ."),
        (MaskOptions(from_level=Level.PL4), TWO_EMAILS),
    ],
)
def test_baseline_modes_and_levels_are_stable(vault, options, expected):
    for _ in range(2):
        assert vault.live.mask(TWO_EMAILS, options).text == expected


def test_scope_decides_how_widely_an_alias_holds(vault):
    def alias(scope, context=""):
        return vault.live.mask(EMAIL, MaskOptions(scope, context)).text

    assert alias(Scope.TURN) != alias(Scope.TURN)
    assert alias(Scope.TASK, "trip") == alias(Scope.TASK, "trip") != alias(Scope.TASK, "taxes")
    with pytest.raises(InputError, match="allow_persistent"):
        alias(Scope.PERSISTENT)


def test_another_process_restores_until_the_alias_expires(vault, clock, home):
    masked = vault.live.mask(f"{ILLNESS}. Write to {EMAIL}.").text
    with open_vault(clock=clock) as other:
        assert other.live.unmask(masked).restored == 2
    clock.advance(days=31)
    vault.tidy()
    assert vault.live.unmask(masked).text == masked
    assert not stored(home, "I was diagnosed")
    assert set(ALIAS.findall(vault.live.mask(EMAIL).text)).isdisjoint(ALIAS.findall(masked))


@pytest.mark.parametrize(
    "forget",
    [
        lambda vault: vault.forget_about("epilepsy"),
        lambda vault: vault.forget(item_with(vault, "epilepsy").id),
        lambda vault: vault.mark_secret("epilepsy"),
    ],
    ids=["subject", "item", "secret"],
)
def test_forgetting_reaches_a_withheld_clause_for_good(vault, home, forget):
    say(vault, f"{ILLNESS}.")
    masked = vault.live.mask(f"{ILLNESS}.").text
    forget(vault)
    assert vault.live.unmask(masked).text == masked
    assert "epilepsy" not in round_trip(vault, f"{ILLNESS}.")
    assert not stored(home, "epilepsy")


def test_forgetting_a_value_reaches_each_of_its_spellings(vault, home):
    masked = vault.live.mask(f"{EMAIL} or {EMAIL.upper()}", VALUES_ONLY).text
    vault.forget_about(EMAIL)
    assert vault.live.unmask(masked).text == masked
    assert not stored(home, EMAIL)


def test_other_language_is_withheld_unless_allowed(vault):
    text = "Bonjour, je voudrais savoir pourquoi le ciel est bleu."
    withheld = vault.live.mask(text)
    assert (shape(withheld), withheld.checked) == ("<Unchecked>.", False)
    assert "pourquoi" in vault.live.mask(text, MaskOptions(allow_unchecked=True)).text


def test_failed_detection_gives_no_text(vault, models):
    models.tagger.fails_on = "sentence"
    with pytest.raises(DetectionError):
        vault.live.mask("A harmless sentence.")


_FRAGMENTS = [
    *("Noor Haddad", "noor", "HADDAD", EMAIL, EMAIL.upper(), "+1 202 555 0143", "202-555-0143"),
    *("I have asthma", "我有糖尿病", "我叫林晓梅", "I owe $12.50", "I owe $1,250", "I like tea"),
    *("<Email_1>", "email_1", "&lt;", "<", ">", "\\", "https://example.org/", "_"),
    *(" ", ". ", ", ", "\r\n", "。", "🙂"),
]
_TEXTS = st.lists(st.sampled_from(_FRAGMENTS) | st.text(max_size=4), max_size=9).map("".join)
_OPTIONS = [None, VALUES_ONLY, MaskOptions(Scope.TURN), MaskOptions(mode=MaskStyle.TYPE_SPECIFIC)]


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(_TEXTS, st.sampled_from(_OPTIONS))
def test_any_text_without_secrets_comes_back_unchanged(vault, text, options):
    masked = vault.live.mask(text, options)
    assume(all(replacement.level < Level.PL4 for replacement in masked.replacements))
    assert EMAIL not in masked.text.lower()
    assert vault.live.unmask(masked.text).text == text
