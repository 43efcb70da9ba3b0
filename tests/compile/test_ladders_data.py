"""What must hold for every entry of the ladder files, and for any input at all."""

from importlib import resources

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from reticent.compile.ladders import SUBJECTS, build_ladder, expected_queries, is_placeholder
from reticent.compile.ladders.data import load
from reticent.compile.ladders.lexicon import lexicon, plain
from reticent.values.numbers import numbers_in
from reticent.values.statements import GENERAL, SPECIFIC, Statement, Value
from reticent.values.taxonomy import TYPES, Kind, Level, Topic
from reticent.values.text import HAN, language_of, occurrences

FILES = sorted(
    path.name.removesuffix(".yaml")
    for path in (resources.files("reticent_resources") / "ladders").iterdir()
)
WORDING_KEYS = {"specific", "general", "prefers", "name", "has", "someone", "young"}


def ladder(said, language, value=None, privacy_type=None, topics=None, kind=Kind.LASTING):
    values = (Value(value, privacy_type, TYPES[privacy_type].level, 0.9, "test"),) if value else ()
    return build_ladder(Statement(said, said, language, kind, 0.9, values, topics or {}))


def words_of(entry):
    for item in entry["words"].split(", "):
        yield from item.split() if HAN.search(item) else [item]


def wordings(node):
    if isinstance(node, dict):
        for key, child in node.items():
            if isinstance(child, str) and (key in WORDING_KEYS or " | " in child):
                yield child
            yield from wordings(child)
    elif isinstance(node, list):
        for child in node:
            yield from wordings(child)


def test_every_wording_has_an_english_and_a_chinese_half():
    found = [wording for file in FILES for wording in wordings(load(file))]
    assert len(found) > 500
    for wording in found:
        english, chinese = wording.split(" | ")
        assert english.isascii(), wording
        assert HAN.search(chinese) or chinese == "{}{}", wording
        assert english.count("{}") == chinese.count("{}"), wording


def test_every_listed_condition_gives_a_need_that_does_not_name_it():
    for need in load("health")["needs"]:
        for word in () if need.get("ignore") else words_of(need):
            language = "zh" if HAN.search(word) else "en"
            said = f"我有{word}。" if language == "zh" else f"I have {word}."
            rungs = ladder(said, language, word, "Medical Health")
            assert not is_placeholder(rungs[0]), word
            assert not any(occurrences(word, rung.text) for rung in rungs), word


def test_no_need_is_worded_with_the_name_of_any_condition():
    conditions = lexicon("health", "needs")
    for need in (*load("health")["needs"], *load("health")["allergens"]):
        assert conditions.find(plain(need.get("specific", ""))) == [], need["specific"]


def test_every_listed_place_gives_a_region_with_its_bits():
    areas = load("places")["areas"]
    for region in (*areas, *(inner for area in areas for inner in area.get("regions", ()))):
        for word in words_of(region):
            language = "zh" if HAN.search(word) else "en"
            said = f"我住在{word}。" if language == "zh" else f"I live in {word}."
            rung = ladder(said, language, topics={Topic.PLACE: 0.9})[0]
            ((key, bits),) = rung.traits.items()
            assert key == "region=" + region["name"].split(" | ")[0], word
            assert 2 <= bits <= 11


@pytest.mark.parametrize("language", ["en", "zh"])
def test_every_type_and_topic_falls_back_to_a_placeholder_in_its_language(language):
    private = {name for name, kind in TYPES.items() if kind.level < Level.PL4}
    assert set(load("placeholders")["types"]) == private
    ladders = [ladder("qxz", language, "qxz", name) for name in TYPES]
    ladders += [ladder("qxz", language, topics={topic: 0.9}) for topic in Topic]
    for (rung,) in [*ladders, ladder("qxz", language)]:
        assert (rung.level, rung.curated, rung.traits) == (GENERAL, True, {})
        assert is_placeholder(rung)
        assert language_of(rung.text) == language


def test_the_exported_subjects_are_those_of_the_data():
    topics = [topic.value for topic in Topic]
    assert list(SUBJECTS) == [*topics, *load("subjects")["subjects"], "other"]


def test_the_query_bank_is_half_chinese_and_has_no_repeats():
    queries = expected_queries()
    assert len(set(queries)) == len(queries) == 300
    assert sum(language_of(query) == "zh" for query in queries) == 150


@pytest.mark.parametrize(
    ("written", "value"),
    [
        ("85k", 85_000),
        ("1,200.50", 1200.5),
        ("2.3 million", 2_300_000),
        ("seventy-four", 74),
        ("3万5", 35_000),
        ("1.5万", 15_000),
        ("两百一十万", 2_100_000),
        ("九千三", 9300),
        ("三十二", 32),
        ("４２", 42),
    ],
)
def test_a_number_is_read_however_it_is_written(written, value):
    assert [n.value for n in numbers_in(plain(written), 0, len(written))] == [value]


WORDS = (
    "I |my |sister |Ana |live in |Leeds|, |not |asthma |earn |$|85k |a month|glucose |9.1|/|140 "
    "|nurse |work as a |love |jazz| because |(|)|{}|我|妈妈|住在|北京|月薪|三万|十|岁|，|一米|İ|ß"
    "|\ud800|\n|file|has |mentioned |1986|6'|kg|百"
)


@settings(max_examples=400, derandomize=True, deadline=None, database=None)
@given(st.lists(st.sampled_from(WORDS.split("|")), max_size=12), st.data())
def test_any_statement_gets_whole_sentences_without_its_value(pieces, data):
    said = "".join(pieces)
    start = data.draw(st.integers(0, len(pieces)))
    value = "".join(pieces[start : start + data.draw(st.integers(0, 3))]).strip()
    privacy_type = data.draw(st.sampled_from(sorted(TYPES)))
    topics = data.draw(st.dictionaries(st.sampled_from(Topic), st.just(0.9), max_size=1))
    kind = data.draw(st.sampled_from(Kind))
    rungs = ladder(said, language_of(said), value, privacy_type, topics, kind)
    assert [rung.level for rung in rungs] in ([GENERAL], [SPECIFIC, GENERAL])
    for rung in rungs:
        assert rung.text.endswith(tuple(".!?。！？"))
        assert not occurrences(value, rung.text)
