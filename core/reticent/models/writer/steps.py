"""The steps by which the writer builds a sentence. Each copies a word or takes a listed one.

Steps are numbers: first `END`, `NEXT_FACT` and the closed list, then each form of each word.
"""

from collections.abc import Sequence

import regex

from reticent.models.writer.window import Window
from reticent.models.writer.words import Form, forms_of
from reticent.values.text import HAN, language_of

END, NEXT_FACT = range(2)
MOST_STEPS = 64
_NO_SPACE_BEFORE = regex.compile(r"[\p{Han}\p{Pe}\p{Pf},.;:!?%°/、，：；（《「]")
_NO_SPACE_AFTER = regex.compile(r"[\p{Han}\p{Ps}\p{Pi}\p{Sc}°/、，：；）》」]")
_VOWEL_SOUND = regex.compile(r"(?i)[ai]|e(?![uw])|o(?!n[ce])")
_CONSONANT_SOUND = regex.compile(r"(?i:[bcdgjkpqtvwyz])|[FfLlMmNnRrSs][a-z]*[aeiouy]")
_UNCLOSED = regex.compile(r"(?<=\w) ?[(（][^)）]*$")
_TRAILING = " ,.;:!?-，。、；：！？"


def _article(word: str) -> str | None:
    """None where the spelling does not tell the sound."""
    if _VOWEL_SOUND.match(word):
        return "an"
    return "a" if _CONSONANT_SOUND.match(word) else None


class Steps:
    def __init__(self, closed_list: Sequence[str]) -> None:
        self.listed = ["", "", *closed_list]
        self.first_copy = len(self.listed)

    def copy(self, word: int, form: Form) -> int:
        return self.first_copy + word * len(Form) + form

    def copied_word(self, step: int) -> int | None:
        return (step - self.first_copy) // len(Form) if step >= self.first_copy else None

    def text(self, step: int, window: Window) -> str | None:
        """None for a form that the word does not have."""
        if step < self.first_copy:
            return self.listed[step]
        word, form = divmod(step - self.first_copy, len(Form))
        return forms_of(window.words[word]).get(Form(form))

    def inputs(self, steps: Sequence[int], stretch: range) -> list[tuple[int, int]]:
        """What the decoder is told before each step: the last step, and the last word copied."""
        told = [(END, stretch.start - 1)]
        for step in steps:
            if (word := self.copied_word(step)) is None:
                told.append((step, told[-1][1]))
            else:
                told.append((step - word * len(Form), word))
        return told

    def sentence(self, steps: Sequence[int], window: Window) -> str:
        text, before = "", None
        parts = [self.text(step, window) or "" for step in steps]
        for step, part, following in zip(steps, parts, [*parts[1:], ""], strict=True):
            word = self.copied_word(step)
            if word is None and part in ("a", "an"):
                part = _article(following) or part
            if not text or HAN.match(part) or HAN.match(text[-1]):
                spaced = False
            elif before is not None and word == before + 1:
                spaced = window.spans[before][1] != window.spans[before + 1][0]
            else:
                spaced = not (_NO_SPACE_BEFORE.match(part) or _NO_SPACE_AFTER.match(text[-1]))
            text, before = text + " " * spaced + part, word
        text = _UNCLOSED.sub("", text)
        text = (text.replace('"', "") if text.count('"') % 2 else text).strip(_TRAILING)
        if language_of(text) == "zh":
            return f"{text}。"
        return f"{text[:1].upper()}{text[1:]}."
