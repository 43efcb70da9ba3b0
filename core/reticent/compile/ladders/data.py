"""The ladder files. A wording in them is one string, `English | 中文`."""

from collections.abc import Sequence
from functools import cache
from importlib import resources
from typing import Any

import yaml

Entry = dict[str, Any]


@cache
def load(name: str) -> Entry:
    source = resources.files("reticent_resources") / "ladders" / f"{name}.yaml"
    content: Entry = yaml.load(source.read_text(encoding="utf-8"), yaml.CSafeLoader)
    return content


def in_language(wording: str, language: str) -> str:
    english, chinese = wording.split(" | ")
    return chinese if language == "zh" else english


def as_sentence(text: str, language: str) -> str:
    text = text.rstrip(" ,;:，；：、")
    closing = "" if text.endswith(tuple(".!?。！？")) else "。" if language == "zh" else "."
    return text[:1].upper() + text[1:] + closing


def expected_queries() -> list[str]:
    """Things that people ask an assistant where memory helps, in English and Chinese."""
    return [query for queries in load("queries").values() for query in queries]


def band_of(value: float, bands: Sequence[Entry]) -> Entry:
    """The first band that a value is `below`; the last band has no limit."""
    return next((band for band in bands[:-1] if value < band["below"]), bands[-1])
