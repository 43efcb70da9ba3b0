"""Harmless names and titles, without which the tagger takes any unfamiliar phrase for private."""

import random
import re
from functools import cache

from reticent.values.taxonomy import Kind
from reticent.values.text import language_of
from training.tagger.markup import CORPUS, Clause, Part

_FRAMES = {
    "en": {
        Kind.LASTING: "I'm very fond of X.|My X is the best part of the day.|I swear by X."
        "|I have a soft spot for X and Y.|I've spent years reading about X.|I rely on X a lot."
        "|Loves X.|Likes X and Y.|Is a fan of X.|Enjoys X.|Admires X.|Their favourite is X."
        "|I've gone off X and much prefer Y these days.|I can't stand X.|Is interested in X.",
        Kind.REQUEST: "Add X to the list.|Please save this as X.|Put X before Y."
        "|Can you update the X section?|Remind me about X at 4 PM.|I need the X by tomorrow."
        "|Subject: X\n|Send me the final X once it is ready.|Leave out X, but keep Y.|\n- X\n- Y\n",
        Kind.SMALL_TALK: "I'm going back to my X now.|That X was a good call.|I approve the X."
        "|I was just looking at X when you answered.|You mentioned X earlier.|The X looks fine."
        "|Still busy with X, so bear with me.|Right, my X is sorted.|I'll check with X later.",
    },
    "zh": {
        Kind.LASTING: "我一直很喜欢X。|我平时离不开X和Y。|我对X特别着迷。|我最近在钻研X。"
        "|喜欢X。|用户最爱X和Y。|对X感兴趣。|我现在不喜欢X了，更偏爱Y。|我受不了X。",
        Kind.REQUEST: "把X也加进去。|请把这份X保存下来。|先说X，再说Y。|帮我看看X有没有问题。"
        "|关于X的部分再详细一点。|我需要你围绕X重新整理一遍。|别忘了我的X。",
        Kind.SMALL_TALK: "你说的那个X挺有意思。|我的X已经弄好了。|那个X确实不错。"
        "|这两天光想着X了。|我正在看X，稍等。|有X就好办了。|我先去忙X了。",
    },
}
_MARKS = {"en": ["{}"] * 5 + ["'{}'", "**{}**", '"{}"'], "zh": ["{}"] * 5 + ["“{}”", "《{}》"]}
_WORDS = re.compile(r"(?<= )[a-z]{4,}(?: [a-z]{4,}){1,2}\b")


@cache
def _things(language: str) -> list[str]:
    lines = (CORPUS / "harmless_things.list").read_text(encoding="utf-8").splitlines()[1:]
    return [thing for line in lines if language_of(line) == language for thing in line.split(", ")]


def harmless_clause(rng: random.Random, language: str) -> Clause:
    def thing(_: re.Match[str]) -> str:
        name = rng.choice(_things(language if rng.random() < 0.75 else "en"))
        if language == "zh" and rng.random() < 0.12:
            name += f"（{rng.choice(_things('en'))}）"
        return rng.choice(_MARKS[language]).format(name)

    kind, frames = rng.choice(list(_FRAMES[language].items()))
    text = re.sub(r"X|Y(?!ou)", thing, rng.choice(frames.split("|")))
    return Clause(kind, None, (Part(text + " " * (language == "en")),))


def with_a_title(text: str, rng: random.Random) -> str:
    """A few ordinary words given capitals, as some people do for emphasis."""
    if not (found := list(_WORDS.finditer(text))):
        return text
    words = rng.choice(found)
    title = rng.choice(_MARKS["en"]).format(words[0].title())
    return text[: words.start()] + title + text[words.end() :]
