from reticent.detect.logs import ReadLines, log_lines

NOTHING, A_VALUE = frozenset(), frozenset({6})


def logged(*endings):
    padding = ["started"] * 20
    text = "".join(f"08:00:{n:02} {each}\n" for n, each in enumerate([*endings, *padding]))
    return log_lines(text)[: len(endings)]


def test_a_line_stands_for_one_whose_words_were_all_read_in_their_places():
    first, second, mixed, swapped, new = logged(
        "cache hit 12", "queue miss 7", "cache miss 310", "hit cache 12", "cache lost 12"
    )
    read = ReadLines()
    read.add(first, NOTHING)
    read.add(second, NOTHING)
    assert [read.standing_for(line) for line in (mixed, swapped, new)] == [first, None, None]


def test_words_from_lines_with_different_outcomes_do_not_mix():
    count, code, mixed = logged("shop total 4417", "door code 5528", "shop code 6639")
    read = ReadLines()
    read.add(count, NOTHING)
    read.add(code, A_VALUE)
    assert read.standing_for(mixed) is None


def test_records_are_a_log_and_sentences_of_one_form_are_not():
    words = [first + second for first in "bcdfg" for second in ("at", "in", "ot", "ub", "ed")]
    assert len(log_lines("".join(f'{{"n": 1, "kind": "{word}"}}\n' for word in words))) == 25
    assert log_lines("".join(f"Paid 12 for the {word}.\n" for word in words)) == []
