"""English memories: "I love jazz" becomes "Loves jazz."."""

import regex

from reticent.compile.wording.verbs import ADVERB, agree_later_verbs, third_person
from reticent.taxonomy import Kind

_LEAD_IN = regex.compile(
    r"""^(?:
      (?:and|but|so(?!\ far)|yet|plus|also|btw|fyi)\b[,\s]+
    | (?:because|since|although|though|as)\ (?=(?:I|my|we|our)\b)(?!.*,\ (?:I|my|we|it)\b)
    | (?:hi|hey|hello|ok|okay|oh|well|yes|yeah|no|sure|actually|honestly|anyway|however|frankly
        |personally|additionally|furthermore|moreover|besides|by\ the\ way|for\ context|for\ me
        |to\ be\ honest|of\ course|in\ fact|as\ you\ know|that\ said|unfortunately|luckily|thanks
        |first|second|finally|for\ the\ record|for\ reference|listen|look|wait|right|good|great
        |perfect|now|still|obviously|for\ example|in\ short|after\ all|naturally)\s?[,:!—–-]\s*
    | (?:please\ |just\ )?(?:remember|note|keep\ in\ mind|bear\ in\ mind|don't\ forget|you\ know)
        (?:\ that\ |[,:]\ ?|\ (?=(?:I|my)\b))
    )+""",
    regex.I | regex.X,
)
_ALSO = regex.compile(r"(?<=^I(?: (?:am|have|do|can|will))?) also\b")
_LOOSE_END = regex.compile(
    r"(?r)(?: (?:and|but|because|although|whereas)|, (?:so|as|since|partly|mostly|mainly)) ?$"
)
_CONTRACTIONS = {"'m": " am", "m": " am", "'ve": " have", "ve": " have", "'ll": " will"}
_SUBJECT = regex.compile(rf"\bI ((?:{ADVERB},? )*)([A-Za-z]+(?:-[a-z]+)?(?:'t)?)\b")
_FIRST_PERSON = regex.compile(r"\b(?:I|[Mm]y|me|mine|myself|[Ww]e|[Oo]ur|us|ours|ourselves)\b")
_THIRD_PERSON = {
    "i": "they",
    "we": "they",
    "me": "them",
    "us": "them",
    "my": "their",
    "our": "their",
    "mine": "theirs",
    "ours": "theirs",
    "myself": "themselves",
    "ourselves": "themselves",
}
_NAMED = {"me": "the user", "my": "the user's", "our": "the user's"}
_ASKED_OF_ASSISTANT = regex.compile(
    r"(?<=\b(?:want|need|like|prefer|expect|ask|require) )you(?= to)"
)
_YOU = regex.compile(r"\byou(?:rs?|rself)?\b", regex.I)
_STANDING_ORDER = regex.compile(
    r"(?:(?:from now on|going forward|in (?:the )?future),? )?(?:please,? )?(?P<order>"
    r"(?:always|never|only|don't|do not|keep|use|give|avoid|answer|reply|skip|stop|exclude|call"
    r"|write|show|suggest|recommend|explain|stick|leave|be|make)\b.*)",
    regex.I,
)
_REQUEST = regex.compile(r"(?:please|let's|(?:can|could|would|will) you)\b", regex.I)
_SUBORDINATE = regex.compile(
    r"(?:if|when|whenever|while|after|before|until|unless|once|given|even|despite|whether|where"
    r"|as|between|during|which|who|especially|something|not|just|like|that)\b",
    regex.I,
)
_LEFT_OPEN = regex.compile(
    r"(?:\bthat|[—–:]) (?:even|when|if|while|after)\b[^,]*$|\bwondering\b|\b(?:is|are|to)$"
)
_FINITE = regex.compile(
    r"\b(?:I|[Ww]e) \w|\b(?:is|are|was|were|has|have|had|will|can|does|do)\b|\w(?:s|ed) me\b"
    r"|\w's\s(?:a|an|the|my)\b"
    r"|^(?:My|my|Our|our) (?:[\w'-]+ ){1,4}?\w+(?:[^s]s|ed|ame|ent|ade|ook|ot) \w"
)
_POINTS_BACK = regex.compile(
    r"""
      ^(?:it|that|this(?!\ (?:evening|morning
        |year|month|week|weekend|summer|winter|spring|autumn|fall)\b)|these
        (?!\ days)|those|they|he|she|his|her|which|such|both|either|otherwise|instead|then)\b
    | \b(?:this|these|those)\b(?!\ (?:days|who|year|month|week|weekend|morning|afternoon|evening
        |summer|winter|spring|autumn|fall|season|semester|past|coming|\w+day)\b)
    | \b(?:of|for|to|with|about|on|in|at|like|do|did|need|want|love|prefer)\ that\b(?!\ (?:I|my)\b)
    | ^(?:\S+\ ){1,4}(?:it|them|him|her|there|one)\b(?!\ (?:when|easier|hard|easy|a\ point|of)\b)
    | \bthat$ | \bthe\ (?:former|latter|above|following|same|(?:first|second|third|other)\ one)\b
    """,
    regex.I | regex.X,
)


def reword(said: str, kind: Kind, *, is_memory: bool) -> tuple[str, bool]:
    """The memory, and whether it makes sense alone."""
    text = _LOOSE_END.sub("", _LEAD_IN.sub("", said.replace("’", "'"))).rstrip(" ,;:—–-") or said
    if "?" in text[-3:] or (_REQUEST.match(text) and kind is not Kind.LASTING):
        return f"Asked: “{_closed(text)}”", kind is Kind.INTEREST and not _POINTS_BACK.search(text)
    plain = _ASKED_OF_ASSISTANT.sub("the assistant", _spelled_out(text.rstrip(".!… ")))
    if kind is Kind.LASTING and not is_memory and (order := _STANDING_ORDER.fullmatch(plain)):
        asked = regex.sub(r"^to (?:don't|do not)\b", "not to", f"to {_lower_first(order['order'])}")
        plain = f"I want the assistant {asked.replace(' your ', ' its ')}"
    plain = _ALSO.sub("", plain)
    plain = regex.sub(r"^[Aa]s (?=an? )(?!.*\bI\b)", "I am ", plain)
    personal = _FIRST_PERSON.search(plain)
    if _YOU.search(plain) or not (personal or is_memory or kind in (Kind.LASTING, Kind.EVENT)):
        return f"Said: “{_closed(text)}”", False
    # After the first main clause, "this" can point at something in the fact itself.
    opening = regex.sub(r"(\bI\b(?:\s+[^\s,]+){4,}),.*", r"\1", plain, count=1)
    whole = _is_main_clause(plain) and not (_POINTS_BACK.search(opening) or _REQUEST.match(plain))
    standalone = is_memory or (bool(personal) and whole)
    return _closed(_in_third_person(plain, past=kind is Kind.EVENT)), standalone


def _is_main_clause(text: str) -> bool:
    if _LEFT_OPEN.search(text):
        return False
    if _SUBORDINATE.match(text):
        return bool(regex.search(r", (?:I|my|we)\b", text)) or len(_SUBJECT.findall(text)) > 1
    return bool(_FINITE.search(text))


def _spelled_out(text: str) -> str:
    if text.isupper():
        text = text.lower()
    text = regex.sub(r"\bi\b(?!\.e)", "I", text)
    text = regex.sub(r"\b[Ii]('m|m|'ve|ve|'ll)\b", lambda m: f"I{_CONTRACTIONS[m[1]]}", text)
    text = regex.sub(rf"\bI'd(?= (?:{ADVERB} )*(?:been|had|\w+[^e]ed)\b)", "I had", text)
    return regex.sub(r"\bI'd\b", "I would", text)


def _in_third_person(text: str, *, past: bool) -> str:
    first = _FIRST_PERSON.search(text)
    if first is None:
        return text
    before, rest = text[: first.start()], text[first.start() :]
    # With another "they" in the sentence, a second one for the person would be ambiguous.
    crowded = bool(regex.search(r"\b(?:they|them|their)\b", text, regex.I))
    if before.endswith(" and ") and first[0] == "I" and not before.endswith(", and "):
        before, rest = f"{before}the user", rest[1:]
    elif subject := _SUBJECT.match(rest):
        adverbs, verb = subject.groups()
        before += f"{'the user ' if before else ''}{adverbs}{third_person(verb, past=past)}"
        rest = agree_later_verbs(verb, rest[subject.end() :])
    elif before and first[0].lower() in _NAMED:
        before, rest = before + _NAMED[first[0].lower()], rest[len(first[0]) :]
    rest = regex.sub(r"(?<=^(?:My|my) \S+(?: \S+)? and )I\b", "the user", rest)
    rest = regex.sub(rf"(?<=\bI (?:{ADVERB} )*)am\b", "are", rest)
    rest = regex.sub(rf"(?<=\bI (?:{ADVERB} )*)was(?=\b|n't)", "were", rest)
    pronouns = _THIRD_PERSON | (_NAMED if crowded else {})
    return before + _FIRST_PERSON.sub(lambda match: pronouns[match[0].lower()], rest)


def _lower_first(text: str) -> str:
    return text[:1].lower() + text[1:]


def _closed(text: str) -> str:
    text = text[:1].upper() + text[1:]
    return text if text.rstrip("\"”')").endswith((".", "?", "!")) else f"{text}."
