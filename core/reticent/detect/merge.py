"""Joining findings that overlap."""

from collections.abc import Iterable
from dataclasses import replace

from reticent.findings import Span


def merge_spans(spans: Iterable[Span]) -> tuple[Span, ...]:
    """Cover each group of overlapping spans once, as its strictest and then longest member."""
    groups: list[list[Span]] = []
    reach = 0
    for span in sorted(spans, key=lambda s: s.start):
        if not groups or span.start >= reach:
            groups.append([])
        groups[-1].append(span)
        reach = max(reach, span.end)
    return tuple(
        replace(
            max(group, key=lambda s: (s.level, s.end - s.start, s.confidence)),
            start=group[0].start,
            end=max(s.end for s in group),
        )
        for group in groups
    )
