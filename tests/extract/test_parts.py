import pytest

from reticent.extract.parts import parts_of
from reticent.models.inference import shipped_vocabulary
from reticent.values.text import fold


@pytest.mark.parametrize(
    "body",
    [
        "The tide turned at noon. " * 90,
        "and then we went on " * 200,
        "潮水中午转向" * 200,
        "x1" * 900,
    ],
)
def test_the_parts_of_a_long_message_cover_it_once_and_repeat_its_opening(body):
    message = f"My aunt wrote this:\n{body}"
    parts = parts_of(message, shipped_vocabulary())
    assert len(parts) > 2
    assert fold("".join(message[part.start : part.end] for part in parts)) == fold(message)
    for part in parts:
        assert part.text.startswith("My aunt wrote this:")
        assert len(shipped_vocabulary().ids_of(part.text)) <= 140
        assert message[part.lead + part.shift : part.end] == part.text[part.lead :]
