import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from reticent.errors import DetectionError
from reticent.models.inference import (
    MANIFEST,
    MODELS,
    VOCABULARY,
    read_model_file,
    shipped_vocabulary,
)
from reticent.models.piece_network import WINDOW, windows
from reticent.models.tagger import TAGGER_MODEL, TaggerNetwork

ANY_TEXT = st.text(st.one_of(st.characters(), st.sampled_from(" \n▁¶林，a1\ud800\x1c🙂")))


@settings(derandomize=True, deadline=None, max_examples=300)
@given(ANY_TEXT)
def test_the_pieces_of_any_text_cover_all_of_it_but_spaces_once_and_in_order(text):
    _, starts, ends = shipped_vocabulary().cut(text)
    assert all(starts < ends) and all(ends[:-1] <= starts[1:])
    covered = "".join(text[start:end] for start, end in zip(starts, ends, strict=True))
    assert "".join(covered.split()) == "".join(text.split())


def test_width_and_spacing_beside_chinese_do_not_change_the_pieces():
    cut = shipped_vocabulary().cut
    assert cut("尾号４４１７的Visa卡").ids.tolist() == cut("尾号 4417 的 Visa 卡").ids.tolist()


@pytest.mark.parametrize("length", [0, 1, WINDOW, WINDOW + 1, 2 * WINDOW, 10_007])
def test_windows_fit_the_model_and_answer_for_each_piece_once(length):
    pieces = list(range(length))
    assert all(len(pieces[seen]) <= WINDOW for seen, _ in windows(length))
    assert [piece for seen, kept in windows(length) for piece in pieces[seen][kept]] == pieces


def test_each_shipped_file_matches_its_checksum_and_is_under_50_mb():
    names = json.loads((MODELS / MANIFEST).read_bytes())
    assert {path.name for path in MODELS.iterdir()} == {*names, MANIFEST}
    assert all(0 < len(read_model_file(name)) < 50e6 for name in names)


@pytest.mark.parametrize(("content", "state"), [(None, "missing"), (b"cut short", "damaged")])
def test_a_missing_or_damaged_model_is_named(tmp_path, content, state):
    for name in (MANIFEST, VOCABULARY):
        (tmp_path / name).write_bytes((MODELS / name).read_bytes())
    if content:
        (tmp_path / TAGGER_MODEL).write_bytes(content)
    with pytest.raises(DetectionError, match=f"tagger.onnx is {state}"):
        TaggerNetwork(tmp_path)
