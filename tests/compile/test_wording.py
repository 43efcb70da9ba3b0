import pytest
from hypothesis import given
from hypothesis import strategies as st

from reticent.compile.wording import word
from reticent.taxonomy import Kind


@pytest.mark.parametrize(
    ("said", "memory"),
    [
        ("I love jazz.", "Loves jazz."),
        ("but i really don't eat pork,", "Really doesn't eat pork."),
        ("I'm learning Greek", "Is learning Greek."),
        ("I've never liked olives!", "Has never liked olives."),
        (
            "I study at night and teach my dog tricks.",
            "Studies at night and teaches their dog tricks.",
        ),
        ("I love jazz and play piano on Sundays.", "Loves jazz and plays piano on Sundays."),
        ("I like to swim and run on Sundays.", "Likes to swim and run on Sundays."),
        ("I don't smoke or drink on weekdays.", "Doesn't smoke or drink on weekdays."),
        ("I love tea and cook books.", "Loves tea and cook books."),
        ("I cook when I am bored.", "Cooks when they are bored."),
        ("On Sundays I bake bread.", "On Sundays the user bakes bread."),
        ("My favourite film is Alien.", "Their favourite film is Alien."),
        ("Jazz helps me relax.", "Jazz helps the user relax."),
        ("I love dogs because they follow me.", "Loves dogs because they follow the user."),
        ("Please remember that I prefer trains.", "Prefers trains."),
        ("- **I prefer** metric units", "Prefers metric units."),
        ('I often sing "I Will Survive".', 'Often sings "I Will Survive".'),
        ("I want you to use bullet points.", "Wants the assistant to use bullet points."),
        ("From now on, keep your answers short.", "Wants the assistant to keep its answers short."),
        ("Please don't use emoji.", "Wants the assistant not to use emoji."),
        ("I LOVE SPICY FOOD", "Loves spicy food."),
        ("我喜欢爵士乐。", "喜欢爵士乐。"),
        ("不过，我从来不吃香菜，", "从来不吃香菜。"),
        ("我的爱好是书法。", "用户的爱好是书法。"),
        ("我每天都遛我的狗。", "每天都遛自己的狗。"),
        ("以后请用表格回答。", "希望助手用表格回答。"),
    ],
)
def test_a_lasting_fact_is_worded_in_the_third_person(said, memory):
    assert word(said, Kind.LASTING) == (memory, True)


def test_an_event_settles_a_verb_that_is_spelled_alike_in_the_past():
    assert word("I read Emma in May.", Kind.EVENT).text == "Read Emma in May."
    assert word("I read novels.", Kind.LASTING).text == "Reads novels."


@pytest.mark.parametrize(
    "said",
    [
        "I like that one.",
        "It helps me relax.",
        "I will use this tomorrow.",
        "In my outreach work,",
        "When I am tired,",
        "My passport number",
        "I hope you are well.",
        "I like tea (mostly green",
        "这对我很重要。",
        "如果我有空的话，",
        "下个月，",
    ],
)
def test_what_leans_on_its_chat_is_not_standalone(said):
    assert not word(said, Kind.LASTING).standalone


def test_a_question_is_quoted_and_not_turned_into_a_claim():
    assert word("Am I allergic to cats?", Kind.INTEREST).text == "Asked: “Am I allergic to cats?”"


@given(
    st.text(), st.text(st.characters(exclude_categories=["Co"])), st.text(), st.sampled_from(Kind)
)
def test_a_value_always_stands_unchanged(before, value, after, kind):
    value = f"my {value} x"
    before, after = (part.replace('"', "").replace("“", "") for part in (before, after))
    assert value in word(f"I said {before} {value} {after}.", kind, [value]).text
