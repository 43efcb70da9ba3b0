import pytest

from reticent.models.inference import shipped_vocabulary
from reticent.models.writer.steps import Steps
from reticent.models.writer.window import make_window
from reticent.models.writer.words import Form


def window(text):
    return make_window(shipped_vocabulary(), "", text, pretending=False)


@pytest.mark.parametrize(
    ("chosen", "thing", "sentence"),
    [
        ("a", "axolotl", "Has an axolotl."),
        ("an", "kayak", "Has a kayak."),
        ("a", "ukulele", "Has a ukulele."),
        ("an", "SLR", "Has an SLR."),
    ],
)
def test_a_listed_article_fits_the_next_word(chosen, thing, sentence):
    steps = Steps(["has", "a", "an"])
    taken = [steps.listed.index("has"), steps.listed.index(chosen), steps.copy(0, Form.SAME)]
    assert steps.sentence(taken, window(thing)) == sentence


@pytest.mark.parametrize(
    ("copied", "sentence"),
    [
        ("keeps hens (about six", "Keeps hens."),
        ("keeps hens (six)", "Keeps hens (six)."),
        ('hates "delve', "Hates delve."),
    ],
)
def test_a_sentence_leaves_nothing_open(copied, sentence):
    steps, read = Steps([]), window(copied)
    assert (
        steps.sentence([steps.copy(n, Form.SAME) for n in range(len(read.words))], read) == sentence
    )


@pytest.mark.parametrize(
    ("typed", "read"),
    [
        ("爱吃藕 不吃姜", "爱吃藕，不吃姜"),
        ("笔记用Bear 日历用系统的", "笔记用Bear，日历用系统的"),
        ("我用 Bear 记笔记", "我用Bear记笔记"),
    ],
)
def test_a_space_in_chinese_is_read_as_a_pause(typed, read):
    assert "".join(window(typed).words) == read
