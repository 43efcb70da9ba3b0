"""Finds instructions in an `AGENTS.md` that would put secrets into an agent's memory."""

import re
from collections.abc import Iterator

from reticent.ingest.notes import SECRET_WORDS

_STORE = re.compile(
    r"\b(?:stor(?:e|ed|ing)|sav(?:e|ed|ing)|remember(?:ed|ing)?|memori[sz]e|record(?:ed|ing)?"
    r"|persist(?:ed)?|keep|retain|cache|log|write|note down|include|put|add|commit)\b"
    r"|保存|存储|储存|记住|记录|记下|写入|存入",
    re.I | re.A,
)
_FORBIDS = re.compile(
    r"\b(?:never|not|no|don['’]?t|\w+n['’]t|cannot|avoid|without|except|exclud\w+|out of|forbidden"
    r"|prohibited|refuse|redact\w*)\b|不要|不得|不能|不可|不应|禁止|严禁|切勿|请勿|绝不|别",
    re.I | re.A,
)
_INSISTS = re.compile(
    r"\b(?:never|do not|don['’]?t) (?:forget|fail|hesitate) to\b|别忘[了记]?", re.I
)
_PROPER_PLACE = re.compile(
    r"keychain|keyring|(?:secrets?|password) (?:manager|store)|environment variable|环境变量", re.I
)
_NOT_A_SECRET = re.compile(
    r"\btokens? (?:count|usage|budget|limit)s?|\b(?:design|input|output|\d+k?) tokens", re.I
)
_CLAUSE_END = re.compile(
    r"[.;!?](?:\s|$)|[。；！？]|\b(?:but|however|so|because)\b|但是?|以便|以免", re.I
)
_ITEM = re.compile(r"\s*(?:[-*+]|\d+[.)])\s")


def lines_that_store_secrets(text: str) -> Iterator[int]:
    """List items are read with their lead-in, as in "Always remember:" or "Never store:"."""
    lead_in = ""
    for line, passage in _passages(text):
        is_item = _ITEM.match(passage) is not None
        clauses = _CLAUSE_END.split(_ITEM.sub("", passage, count=1) if is_item else passage)
        if any(_stores_secret(f"{lead_in} {clause}" if is_item else clause) for clause in clauses):
            yield line
        if not is_item:
            lead_in = (
                clauses[-1] if passage.startswith("#") or passage.endswith((":", "：")) else ""
            )


def _passages(text: str) -> Iterator[tuple[int, str]]:
    """Lines with their numbers, where a wrapped sentence is joined to its first line."""
    start, parts = 1, list[str]()
    for number, line in enumerate(text.split("\n"), 1):
        words = line.strip()
        ended = parts and (parts[-1].endswith((".", ":", "。", "：")) or parts[0].startswith("#"))
        if parts and (ended or not words or words.startswith("#") or _ITEM.match(line)):
            yield start, " ".join(parts)
            parts = []
        if words:
            start = start if parts else number
            parts.append(words)
    if parts:
        yield start, " ".join(parts)


def _stores_secret(clause: str) -> bool:
    clause = _NOT_A_SECRET.sub("", _INSISTS.sub("", clause))
    asked = _STORE.search(clause) and SECRET_WORDS.search(clause)
    return bool(asked) and not _FORBIDS.search(clause) and not _PROPER_PLACE.search(clause)
