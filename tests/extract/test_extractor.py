import pytest

from reticent.extract.message import Said, question_for
from reticent.values.taxonomy import Kind, Level, Topic
from tests.extract.scripted import ScriptedWriter, extractor, screened, statements


def written(*arguments, **fields):
    return [each.text for each in statements(*arguments, **fields) if each.standalone]


def test_a_fact_keeps_the_stretch_that_it_came_from():
    writer = ScriptedWriter({"top bunk every time": "Prefers top bunk."})
    (fact,) = statements(writer, "book the sleeper, top bunk every time")
    assert (fact.text, fact.said, fact.worth) == ("Prefers top bunk.", "top bunk every time", 0.9)


@pytest.mark.parametrize(
    ("sentence", "passes"),
    [
        ("Uses uv.", True),
        ("Installs with uv.", True),
        ("Uses UAV.", False),
        ("Uses uv daily.", False),
    ],
)
def test_a_word_from_neither_the_source_nor_the_list_fails(sentence, passes):
    writer = ScriptedWriter({"i install with uv": sentence})
    assert written(writer, "i install with uv") == [sentence] * passes


def test_a_fact_of_a_long_message_is_less_sure():
    writer = ScriptedWriter({"I keep newts": "Keeps newts."})
    facts = statements(writer, "Could you check these times again? " * 15 + "I keep newts.")
    assert [fact.worth for fact in facts if fact.standalone] == [0.81]


def test_a_sentence_that_the_check_rejects_is_no_fact():
    writer = ScriptedWriter({"okra, never": "Likes okra."}, untrue=["Likes okra."])
    assert written(writer, "okra, never") == []


def test_only_the_words_that_an_answer_takes_from_the_question_are_kept():
    writer = ScriptedWriter({"the former": "Prefers oil paint."})
    (fact,) = statements(writer, "the former", question="Lovely. Oil paint or gouache?")
    assert fact.said == "the former [Oil paint]"


def test_a_value_taken_from_the_question_makes_the_fact_private():
    writer = ScriptedWriter({"yes": "Uses ana.ruiz@example.org."})
    (fact,) = statements(writer, "yes", question="Do you still use ana.ruiz@example.org?")
    assert [value.privacy_type for value in fact.values] == ["Email"]


def test_a_fact_is_as_private_as_its_stretch_whatever_its_wording_leaves_out():
    said = "I avoid long walks because of my rheumatoid arthritis"
    (fact,) = statements(ScriptedWriter({said: "Avoids long walks."}), said)
    assert (fact.level, fact.topic) == (Level.PL3, Topic.HEALTH)


def test_a_harmless_fact_is_freed_from_the_private_one_beside_it():
    writer = ScriptedWriter({"I love bluegrass": "Loves bluegrass.", "I have lupus": "Has lupus."})
    facts = statements(writer, "I love bluegrass, and I have lupus.")
    assert [(f.text, f.level) for f in facts] == [
        ("Loves bluegrass.", "PL1"),
        ("Has lupus.", "PL3"),
    ]


def test_the_writers_opinion_makes_a_fact_more_private():
    writer = ScriptedWriter({"i like tea": "Likes tea."}, levels={"Likes tea.": Level.PL3})
    assert statements(writer, "i like tea")[0].level is Level.PL3


def test_the_writer_sees_no_withheld_clause_and_no_request_to_forget():
    writer = ScriptedWriter({"I keep newts": "Keeps newts."})
    text = "I keep newts. The gate code is 7731. Please forget that I collect stamps."
    assert written(writer, text, withheld=["7731"]) == ["Keeps newts."]
    assert [turn.text.split() for turn in writer.turns] == [["I", "keep", "newts."]]


def test_a_role_play_holds_until_it_is_left():
    writer = ScriptedWriter(
        {"I ride a griffin": "Rides a griffin.", "I ride a tandem": "Rides a tandem."},
        pretence=("be a wizard", "game over"),
    )
    texts = [
        "you be a wizard",
        "I ride a griffin",
        "I ride a griffin!",
        "game over. I ride a tandem",
    ]
    messages = [
        Said(screened(text), pretending=None if n else False) for n, text in enumerate(texts)
    ]
    found = extractor(writer).extract(messages)
    assert [each.pretends_on for each in found] == [True, True, True, False]
    assert [p.statement.text for each in found for p in each.passages] == ["Rides a tandem."]


@pytest.mark.parametrize(
    ("note", "facts", "kept"),
    [
        ("Prefers metric units", {"metric units": "Uses metric units."}, "Prefers metric units."),
        ("User is learning Welsh.", {}, "Is learning Welsh."),
        ("I brew cider in autumn.", {"I brew cider in autumn": "Brews cider in autumn."}, None),
        ("I brew cider in autumn.", {"I brew cider": "Brews cider."}, "I brew cider in autumn."),
        ("I do not brew cider.", {"I do not brew cider": "Brews cider."}, "I do not brew cider."),
    ],
)
def test_a_note_is_reworded_only_if_it_speaks_as_i_and_nothing_is_lost(note, facts, kept):
    (fact,) = statements(ScriptedWriter(facts), note, is_memory=True)
    assert (fact.text, fact.worth) == (kept or "Brews cider in autumn.", 1.0)


def test_a_value_that_no_fact_holds_is_quoted_and_never_proposed():
    (detail,) = statements(ScriptedWriter(), "Thanks! Send the plans to ola.berg@example.org")
    assert (detail.text, detail.worth) == ("Send the plans to ola.berg@example.org", 0)


def test_greetings_and_one_off_requests_leave_only_their_topic():
    writer = ScriptedWriter(topics=["raku glazes"])
    (topic,) = statements(writer, "Good morning! Why do raku glazes crackle? Make it brief. Cheers")
    assert (topic.text, topic.kind) == ("Asked about raku glazes.", Kind.INTEREST)


def test_a_sensitive_topic_is_not_kept_as_an_interest():
    writer = ScriptedWriter(topics=["my chemotherapy"])
    found = statements(writer, "what should I eat during my chemotherapy")
    assert Kind.INTEREST not in [each.kind for each in found]


def test_a_long_turn_gives_only_its_last_question():
    turn = "This is some long advice about beans. " * 20 + "Do you soak them? Let me know."
    assert question_for("never", turn).endswith("advice about beans. Do you soak them?")
    assert len(question_for("never", turn)) <= 220
    assert question_for("a message that stands alone " * 3, "Here is the recipe.") == ""
