import re
from pathlib import Path

import pytest

from reticent.errors import InputError
from reticent.memprivacy import (
    PrivacyStore,
    detect_and_mask_dialogue,
    mask_dialogue,
    unmask_dialogue,
)
from tests.support import stored

EXAMPLES = re.findall(
    r"```python\n(.*?)```", (Path(__file__).parents[1] / "docs/api.md").read_text("utf-8"), re.S
)
TEXT = "Ann and Ann Lee booked the Annex despite asthma; the code is 482913."
ITEMS = [
    {"original_text": text, "privacy_type": privacy_type, "privacy_level": level}
    for text, privacy_type, level in (
        ("Ann", "Real Name", "PL2"),
        ("Ann Lee", "Real Name", "PL2"),
        ("asthma", "Medical Health", "PL3"),
        ("482913", "Verification Code", "PL4"),
    )
]


@pytest.fixture
def store(vault, home, models):
    with PrivacyStore(home, models=models) as opened:
        yield opened


@pytest.mark.parametrize("example", EXAMPLES, ids=["vault", "memprivacy"])
def test_documented_example_prints_what_its_comments_say(example, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    exec(example, {})
    assert capsys.readouterr().out.splitlines() == re.findall(r"print\(.*  # (.*)", example)


def test_by_default_pl3_and_pl4_are_masked_and_pl4_is_not_kept(store, home):
    masked = mask_dialogue(TEXT, ITEMS, store)
    expected = TEXT.replace("482913", "<Verification_Code_1>")
    assert masked == expected.replace("asthma", "<Medical_Health_1>")
    assert unmask_dialogue(masked, store) == expected
    assert not stored(home, "482913")


@pytest.mark.parametrize(
    ("mode", "names"),
    [
        ("type_specific", "<Real_Name_1> and <Real_Name_1>"),
        ("generic", "<Privacy_1> and <Privacy_1>"),
        ("complete", " and "),
    ],
)
def test_longest_value_wins_and_longer_words_are_left_alone(store, mode, names):
    masked = mask_dialogue(TEXT, ITEMS, store, ["PL2"], mode)
    assert masked == TEXT.replace("Ann and Ann Lee", names)
    assert unmask_dialogue(masked, store) == (masked if mode == "complete" else TEXT)


def test_own_types_get_stable_numbers(store):
    def mask(name):
        item = {"original_text": name, "privacy_type": "Pet Name", "privacy_level": "PL3"}
        return mask_dialogue(name, [item], store)

    assert [mask("Rex"), mask("Bo"), mask("Rex")] == [f"<Pet_Name_{n}>" for n in (1, 2, 1)]


def test_detection_returns_its_items_beside_the_masked_text(store):
    masked, items = detect_and_mask_dialogue("Write to ada@example.org", store, ["PL2"])
    assert masked == "Write to <Email_1>"
    assert [tuple(item.values()) for item in items] == [("ada@example.org", "Email", "PL2")]


def test_bad_arguments_are_refused(store):
    for arguments in (([{}], store), (ITEMS, store, ["PL9"]), (ITEMS, store, None, "blur")):
        with pytest.raises(InputError):
            mask_dialogue(TEXT, *arguments)
