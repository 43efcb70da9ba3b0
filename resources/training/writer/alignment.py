"""Finding the steps by which the writer could have written a labelled sentence."""

from collections import defaultdict

from reticent.models.writer.steps import Steps
from reticent.models.writer.window import Window
from reticent.models.writer.words import WORD, Form, forms_of

_LISTED, _JUMP, _JUMP_OUTSIDE, _BACKWARDS, _PER_WORD = 0.9, 1.0, 1.6, 0.05, 0.002
_LONGEST_LISTED = 3


class Aligner:
    """Prefers long runs copied from the stretch, and takes lone small words from the list."""

    def __init__(self, steps: Steps) -> None:
        self._steps = steps
        self._listed = {word: step for step, word in enumerate(steps.listed) if word}

    def align(self, sentence: str, window: Window, stretch: range) -> list[int] | None:
        """None if a word is neither in the window nor on the list."""
        wanted = WORD.findall(sentence.rstrip(".。").replace("’", "'"))
        copies = _copies(window)
        # For each number of words written: the cheapest way there, by the last word copied.
        ways: list[dict[int, tuple[float, list[int]]]] = [{} for _ in range(len(wanted) + 1)]
        ways[0][stretch.start - 1] = (0.0, [])

        def offer(written: int, last: int, cost: float, steps: list[int]) -> None:
            if last not in ways[written] or cost < ways[written][last][0]:
                ways[written][last] = (cost, steps)

        for written, word in enumerate(wanted):
            for last, (cost, steps) in ways[written].items():
                for end in range(written + 1, min(written + _LONGEST_LISTED, len(wanted)) + 1):
                    phrase = "".join(wanted[written:end]).lower()
                    if phrase in self._listed and (end == written + 1 or not phrase.isascii()):
                        offer(end, last, cost + _LISTED, [*steps, self._listed[phrase]])
                running = bool(steps) and self._steps.copied_word(steps[-1]) is not None
                for place, form in copies[word.lower()].items():
                    price = _JUMP if place in stretch else _JUMP_OUTSIDE
                    price += _PER_WORD * abs(place - last) + _BACKWARDS * (place <= last)
                    if running and place == last + 1:
                        price = 0.0
                    if form is Form.SAME and _is_lowered(word, window.words[place], written):
                        form = Form.LOWER_CASE
                    offer(written + 1, place, cost + price, [*steps, self._steps.copy(place, form)])
        return min(ways[-1].values())[1] if wanted and ways[-1] else None


def _copies(window: Window) -> dict[str, dict[int, Form]]:
    copies: dict[str, dict[int, Form]] = defaultdict(dict)
    for place, word in enumerate(window.words):
        for form, text in forms_of(word).items():
            copies[text.lower().replace("’", "'")].setdefault(place, form)
    return copies


def _is_lowered(wanted: str, said: str, written: int) -> bool:
    if written == 0:
        return said[1:] != said[1:].lower() and wanted[1:].islower()
    return said != said.lower() and wanted.islower()
