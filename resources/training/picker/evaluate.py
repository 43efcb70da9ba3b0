"""Scoring the exported picker on the sentences that were held out."""

from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from reticent.detect.picker import Picker
from reticent.taxonomy import Kind
from training.picker.sentences import Sentence, text_of

_LEAST_OVERLAP = 0.7
_WORTHS = (0.5, 0.7, 0.9)


def evaluate(folder: Path, sentences: Sequence[Sentence]) -> None:
    """A pick is right if it and a marked stretch share most of what either covers."""
    picker, counts = Picker(folder), Counter[tuple[str, bool, float]]()
    for sentence in sentences:
        text, position, marked = text_of(sentence), 0, []
        for stretch in sentence:
            marked.append((range(position, position + len(stretch.text)), stretch))
            position += len(stretch.text)
            if stretch.subject:
                counts.update(("marked", stretch.role == "interest", worth) for worth in _WORTHS)
        for pick in picker.pick(text, 0, len(text)).picks:
            place, is_interest = set(range(pick.start, pick.end)), pick.kind is Kind.INTEREST
            overlap, stretch = max(
                ((len(place.intersection(at)) / len(place.union(at)), s) for at, s in marked),
                key=lambda pair: pair[0],
            )
            right = overlap >= _LEAST_OVERLAP and stretch.subject is not None
            verdicts = {
                "picked": True,
                "right": right,
                "subject": right and pick.subject == stretch.subject,
                "private": stretch.role in ("identifying", "harmful"),
            }
            for worth in (worth for worth in _WORTHS if pick.worth >= worth):
                counts.update((name, is_interest, worth) for name, yes in verdicts.items() if yes)
    print(f"{len(sentences)} held-out sentences")
    for is_interest, worth in ((interest, w) for interest in (False, True) for w in _WORTHS):
        marks, picked, right_ones, subjects, private = (
            counts[name, is_interest, worth]
            for name in ("marked", "picked", "right", "subject", "private")
        )
        print(
            f"{'interests' if is_interest else 'memories'} from {worth}: {picked} picked, "
            f"{right_ones} right of {marks} marked, {subjects} with the right subject, "
            f"{private} private"
        )
