"""A message that came in several parts, which a value or a private tag may run across."""

from collections.abc import Sequence
from itertools import accumulate

from reticent.detect.seams import cut_values
from reticent.ingest.marks import marked_ranges
from reticent.values.findings import Analyse
from reticent.values.ranges import Ranges


def mended_parts(parts: Sequence[str], analyse: Analyse) -> list[str]:
    """The same text, in parts that can each be read alone."""
    marked = Ranges(marked_ranges("".join(parts)))
    groups = [[parts[0]]]
    seams = zip(parts[1:], accumulate(map(len, parts)), cut_values(parts, analyse), strict=False)
    for part, at, is_cut in seams:
        if is_cut or marked.contain(at - 1, at + 1):
            groups[-1].append(part)
        else:
            groups.append([part])
    return ["".join(group) for group in groups]
