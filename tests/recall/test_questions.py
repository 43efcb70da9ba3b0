import pytest

from reticent.recall.questions import in_first_person, telling_words
from reticent.values.text import terms


@pytest.mark.parametrize(
    ("name", "query", "read_as"),
    [
        ("Rose Tan", "What is Rose's job?", "What is my job?"),
        ("Rose Tan", "Where does rose tan swim?", "Where does I swim?"),
        ("Rose Tan", "Which rose grows best?", "Which rose grows best?"),
        ("Rose Tan", "Tell me about Rose Tan", "Tell me about Rose Tan"),
        ("林晓梅", "林晓梅喜欢什么运动？", "我喜欢什么运动？"),
        (None, "What is Rose's job?", "What is Rose's job?"),
    ],
)
def test_the_persons_name_becomes_a_pronoun_unless_it_is_all_there_is(name, query, read_as):
    assert in_first_person(query, name) == read_as


def test_words_of_asking_count_only_where_there_are_no_others():
    assert terms(telling_words("List the boats that I mentioned")) == ["boat"]
    assert terms(telling_words("我提到过哪些帆船")) == ["帆船"]
    assert telling_words("lists") == "lists"
