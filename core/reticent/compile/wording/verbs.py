"""Enough English grammar to move a verb from "I" to the third person."""

import regex


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


ADVERB = (
    r"(?:(?!(?:apply|fly|reply|rely|supply|rally|tally|comply|multiply|family)\b)[a-z]{2,}ly"
    r"|also|always|never|often|still|just|now|already|sometimes|seldom|even|ever|only|much|very"
    r"|almost|quite|rather|once|first|then|too|somehow|no longer|kind of|sort of|kinda)"
)
_IRREGULAR = {
    "am": "is",
    "have": "has",
    "do": "does",
    "go": "goes",
    "don't": "doesn't",
    "dont": "doesn't",
    "haven't": "hasn't",
    "cant": "can't",
    "wanna": "wants to",
    "gotta": "has to",
}
_UNCHANGED = _words(
    """can can't cannot could couldn't may might must mustn't shall should shouldn't will won't
    would wouldn't ought did didn't had hadn't was wasn't ate awoke became began bent bit blew bore
    bought broke brought built burnt came caught chose dealt drank drew dreamt drove dug fed fell
    felt fled flew forgave forgot fought found froze gave got grew heard held hid hung kept knelt
    knew laid learnt led left lent lit lost made meant met misread overheard overslept paid ran rang
    rebuilt rewrote rode rose said sang sank sat saw sent sewed shook shot slept slid sold sought
    spent spoke spun stole stood struck stuck swam swept swore taught thought threw told took tore
    understood undertook underwent went wept withdrew woke won wore wrote"""
)
_SAME_IN_THE_PAST = _words("bet cut hit hurt let put quit read reread reset set shut split spread")
_PRESENT_IN_ED = _words("need feed breed bleed speed proceed succeed exceed weed shed embed")
# Rarely nouns, so after "and" they are safely read as a second verb of the same subject.
_PLAINLY_VERBS = _words(
    """admire adore allow am appreciate attend avoid bake believe bring buy choose collect despise
    dislike do don't eat enjoy expect feel find get give go grow hate have haven't keep know
    learn like listen live love maintain make need own prefer read refuse rely see sing speak
    spend stay take teach tend think try want wear write"""
)
_ALSO_NOUNS = _words(
    """ensure manage
    add aim book brew carry check climb consider drop fear finish focus follow head help hope
    invest leave let look meet pack pay pick put review save set sit start step stop store support
    switch talk test track turn wake wish cook cycle dance drink drive hike host knit lift paint
    plan play practice practise ride run sew shop sketch sleep study swim train travel use value
    visit volunteer walk watch work"""
)
_RARELY_MODIFIERS = _words(
    "drink ensure invest manage play practice practise use value visit watch"
)
_SECOND_VERB = regex.compile(
    rf"(?:(?<=\b(?:and|but|or|then) )|(?<=, ))((?:{ADVERB} )*)([a-z']+)\b(?= ?(\S*))"
)
_NEW_SUBJECT_OR_INFINITIVE = regex.compile(
    r"\b(?:I|we|you|they|who|that|which|can|could|will|would|me|to (?!the|a|an|my)\w+)\b"
)
_OBJECT_START = regex.compile(
    r"(?:a|an|the|my|that|up|out|about|to|at|on|in|with|for|from|every|most|only|twice|them|it|\w+ly)\b"
)


def third_person(verb: str, *, past: bool = False) -> str:
    """`past` settles verbs such as "read", which are spelled alike in both tenses."""
    lower = verb.lower()
    if lower in _IRREGULAR:
        return _IRREGULAR[lower]
    is_past = lower.endswith("ed") and lower not in _PRESENT_IN_ED
    if is_past or lower in _UNCHANGED or (past and lower in _SAME_IN_THE_PAST):
        return lower
    if regex.search(r"[^aeiou]y$", lower):
        return f"{lower[:-1]}ies"
    return lower + ("es" if regex.search(r"(?:s|sh|ch|x|z|[^o]o)$", lower) else "s")


def agree_later_verbs(first_verb: str, rest: str) -> str:
    """In "love jazz and play piano", make "play" follow "love" into the third person."""
    takes_bare_verbs = first_verb.lower() in ("do", "don't") or first_verb.lower() in _UNCHANGED

    def agree(match: regex.Match[str]) -> str:
        adverbs, verb, following = match.groups()
        if verb in ("am", "don't", "haven't"):
            fits = not regex.search(r"\bI\b", rest[: match.start()])
        else:
            has_object = _OBJECT_START.match(following) or (
                verb in _RARELY_MODIFIERS and following[:1].isalpha()
            )
            is_verb = verb in _PLAINLY_VERBS or (
                verb in _ALSO_NOUNS and bool(adverbs or has_object)
            )
            is_preposition = verb == "like" and rest[: match.start()].endswith(", ")
            governed = _NEW_SUBJECT_OR_INFINITIVE.search(rest, 0, match.start())
            shares_auxiliary = takes_bare_verbs and not rest[: match.start()].endswith("but ")
            fits = is_verb and not (is_preposition or governed or shares_auxiliary)
        return adverbs + third_person(verb) if fits else match[0]

    return _SECOND_VERB.sub(agree, rest)
