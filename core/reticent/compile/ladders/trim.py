"""The core of a sentence, without its reasons and asides."""

import re

from reticent.compile.ladders.data import as_sentence
from reticent.values.text import count_tokens

_ASIDE = re.compile(r" ?[(（][^()（）]*[)）]")
_TAIL = re.compile(
    r"(?:,? (?:(?:mostly|mainly|partly|largely|simply) )?because\b|,? so that\b"
    r"|, (?:so|since|as (?=they|it\b|the\b)|which(?![^,]*,)|especially|particularly)\b|; | ?— ?| – "
    r"|，(?:主要是|就是)?(?:因为|毕竟|所以|这样|免得|省得|不然|否则|尤其|特别是)|；)"
)
_LEADING_REASON = re.compile(r"^(?:因为|由于)[^，]+，所以(?:用户)?")
# What is cut must not turn or limit what is kept.
_QUALIFIES = re.compile(
    r"\b(?:but|unless|except|though|although|however|only|now|any ?more|instead|until|if|not)\b"
    r"|但|不过|除非|除了|可是|现在|如今|只有|只在|而是|却|改"
)
_UNFINISHED = re.compile(
    r"^(?:When|If|Because|Since|As|While|Although|Whenever|The (?:reason|thing))\b|[\"“”:：]"
    r"|\b(?:is|are|was|not|just|only|it|that|this|them|and|or|the|a|of|to|for|with)$"
    r"|^(?:如果|要是|因为|由于|虽然|之所以|每当)|(?:的时候|的话|时|是)$"
)
_SHORTEST = {"en": 3, "zh": 5}


def trimmed(text: str, language: str) -> str | None:
    """None when there is nothing to cut, or no safe place to cut it."""
    core = _ASIDE.sub(lambda aside: aside[0] if _QUALIFIES.search(aside[0]) else "", text)
    core = _LEADING_REASON.sub("", core)
    if (tail := _TAIL.search(core)) and not _QUALIFIES.search(core, tail.start()):
        paired_dashes = "—" in tail[0] and "—" in core[tail.end() :].lstrip("—")
        subject_only = core.startswith(("Their ", "The ")) and "which" in tail[0]
        if not paired_dashes and not subject_only:
            core = core[: tail.start()]
    if core == text:
        return None
    core = core.rstrip(" ,.，。")
    if count_tokens(core) < _SHORTEST.get(language, 3) or _UNFINISHED.search(core):
        return None
    return as_sentence(core, language)
