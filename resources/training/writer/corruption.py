"""False and garbled sentences for the check to learn from, made as the writer errs."""

from random import Random

import regex

from reticent.models.writer.words import WORD
from reticent.values.text import language_of, terms
from training.writer.chats import Chat

_OPPOSITES = [
    (r"^(Likes|Loves|Enjoys|Prefers|Wants|Uses|Needs)\b", ["Dislikes", "Avoids", "Hates"]),
    (r"^(Dislikes|Hates|Avoids|Cannot stand|Skips)\b", ["Likes", "Loves", "Prefers", "Wants"]),
    (r"^(Never|No longer|Rarely) ", ["", "Always ", "Usually "]),
    (r"^(Always|Usually|Often|Only) ", ["Never ", "No longer "]),
    (r"^(?:Does not|Cannot) (\w+)", [r"\1s"]),
    (r"^(Stopped|Quit|Gave up|Sold)\b", ["Likes", "Started", "Has"]),
    (r" (no|not|never) ", [" "]),
    (r"\bwithout\b", ["with", "in"]),
    (r"\bwith\b", ["without"]),
    (r"^(Is|Has|Wants) (?!no)", [r"\1 not ", r"\1 no "]),
    (r"^(?!Dislikes|Hates|Avoids|Does|Is|Always|Has|Was)(?=\w+s )", ["Never ", "No longer "]),
    (r"^(\w+ )(.+?)( to | over | instead of | rather than |, not )(.+)$", [r"\1\4\3\2"]),
    (r"^(\w+ from )(.+?)( to )(.+)$", [r"\1\4\3\2"]),
    (r"^(Wife|Husband|Partner|Sister|Brother|Mother|Father|Mum|Mom|Dad|Son|Daughter) ", [""]),
    (r"不再|从不|不|没有|别", [""]),
    (r"^(喜欢|偏好|偏爱|爱|常用|习惯)", ["不喜欢", "讨厌", "不用"]),
    (r"^(讨厌|不喜欢|避免|受不了)", ["喜欢", "偏好"]),
    (r"^(?:每天|经常|只|常)?(?=[吃喝用玩看听养开骑穿会])", ["不", "不再"]),
    (r"^(..)(.+?)(，?而不是)(.+)$", [r"\1\4\3\2"]),
]
_OPENINGS = {
    "en": ["Likes ", "Wants ", "Uses ", "Has ", "Is ", "Prefers ", "Dislikes ", "Has a "],
    "zh": ["喜欢", "希望", "常用", "有", "是", "正在", "不喜欢", "习惯"],
}
_DANGLING = regex.compile(
    r" (?:a|an|the|to|of|in|on|for|with|and|their|than|at|from)(?= )|[的和在对]"
)


def corrupted(sentence: str, chat: Chat, random: Random) -> str | None:
    """A true sentence made false or ill-formed, if the way that was drawn applies to it."""
    body, stop = sentence[:-1], sentence[-1]
    gap = "" if stop == "。" else " "
    words = WORD.findall(body) if stop == "。" else body.split()
    cut, way = random.randrange(1, max(len(words), 2)), random.random()
    if way < 0.45:
        fitting = [pair for pair in _OPPOSITES if regex.search(pair[0], body)]
        if not fitting:
            return None
        pattern, others = random.choice(fitting)
        changed = regex.sub(pattern, random.choice(others), body[0] + body[1:], count=1)
        changed = regex.sub(r"^(Never|No longer|Always|Usually) \p{Lu}", _lower_last, changed)
    elif way < 0.65:
        other = _elsewhere(sentence, chat, random)
        changed = gap.join([*words[:cut], other]) if other else body
    elif way < 0.75:
        ends = [found.end() for found in _DANGLING.finditer(body)]
        changed = body[: random.choice(ends)] if ends else gap.join(words[: 1 if gap else 2])
    elif way < 0.83:
        changed = gap.join(words[: cut + 1] + words[max(cut - random.randint(0, 2), 0) :])
    elif way < 0.92 and len(words) > 3:
        changed = gap.join([words[0], *random.sample(words[1:], len(words) - 1)])
    else:  # The person's own words, copied behind an opening that does not fit them.
        said = chat.user[slice(*random.choice(chat.facts).stretch)]
        if not regex.match(r"[Ii]\b|[Ii]'?(m|ve)\b|我", said):
            return None
        changed = random.choice(_OPENINGS[language_of(sentence)]) + said
    changed = changed[:1].upper() + changed[1:] + stop
    return None if changed.lower() == sentence.lower() else changed


def invented(chat: Chat, random: Random) -> str | None:
    """A memory made of words from which no fact comes."""
    language, words = language_of(chat.user), _elsewhere("", chat, random)
    stop = "。" if language == "zh" else "."
    return f"{random.choice(_OPENINGS[language])}{words}{stop}" if words else None


def _lower_last(match: regex.Match[str]) -> str:
    return match[0][:-1] + match[0][-1].lower()


def _elsewhere(sentence: str, chat: Chat, random: Random) -> str | None:
    """A few words that say something, from outside every stretch that holds a fact."""
    text = chat.user
    for start, end in (*(fact.stretch for fact in chat.facts), *chat.topics):
        text = text[:start] + "," * (end - start) + text[end:]
    runs = regex.findall(r"[\p{L}\p{N}' -]{3,}", f"{text},{chat.assistant}")
    if not runs:
        return None
    run = random.choice(runs).strip()
    words = [*WORD.finditer(run)][-random.randint(1, 4 if run.isascii() else 6) :]
    found = run[words[0].start() :] if words else ""
    return found if set(terms(found)) - set(terms(sentence)) else None
