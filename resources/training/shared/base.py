"""The pretrained encoder, with its vocabulary pruned to what English and Chinese need."""

import json
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

import regex
import torch
from huggingface_hub import hf_hub_download
from safetensors.torch import load_file

from reticent.models.inference import SPECIAL_PIECES, Vocabulary

ENCODER = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
WORD_LIST = "google-bert/bert-base-uncased"
_COMMON_PIECES = 24_000

# No piece mixes letters, digits and punctuation, so a value can end exactly where it should.
_LATIN = regex.compile(r"▁?\p{Latin}{2,}")
_ALWAYS_KEPT = regex.compile(
    r"\p{Han}+|▁?(?:[0-9]+|([[:punct:]])\1+|[\p{Latin}\p{Greek}\p{P}\p{Sc}\p{Sm}°℃])|▁"
)


class Base(NamedTuple):
    pieces: list[tuple[str, float]]
    weights: dict[str, torch.Tensor]


def english_words() -> list[str]:
    lines = Path(hf_hub_download(WORD_LIST, "vocab.txt")).read_text(encoding="utf-8").split()
    return sorted(word for word in lines if regex.fullmatch("[a-z]{2,}", word))


def load_base(words: Iterable[str]) -> Base:
    """Keeps all Chinese pieces, common Latin ones, and those that spell `words`."""
    tokenizer = json.loads(Path(hf_hub_download(ENCODER, "tokenizer.json")).read_bytes())
    scored = [(piece, round(score, 3)) for piece, score in tokenizer["model"]["vocab"]]
    special = range(len(SPECIAL_PIECES))
    scored[: len(special)] = [(piece, 0.0) for piece in SPECIAL_PIECES]
    always = [*special, *(i for i, (p, _) in enumerate(scored) if _ALWAYS_KEPT.fullmatch(p))]
    latin = [i for i, (piece, _) in enumerate(scored) if _LATIN.fullmatch(piece)]
    candidates = always + latin
    unpruned = Vocabulary([scored[row] for row in candidates])
    plain = " ".join(words)
    samples = (plain, plain.title(), plain.upper())
    used = {candidates[piece] for text in samples for piece in unpruned.cut(text).ids}
    rows = sorted({*always, *latin[:_COMMON_PIECES], *used})
    weights = load_file(hf_hub_download(ENCODER, "model.safetensors"))
    table = "embeddings.word_embeddings.weight"
    weights[table] = weights[table][rows]
    return Base([scored[row] for row in rows], weights)
