"""Joining findings that overlap."""

from bisect import bisect_right
from collections.abc import Iterable
from dataclasses import replace

from reticent.values.findings import Analysis, Span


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


def with_spans(analysis: Analysis, added: Iterable[Span]) -> Analysis:
    """With more findings, and without the doubts that they settle."""
    spans = merge_spans([*analysis.spans, *added])
    ends = [span.end for span in spans]

    def is_open(doubt: Span) -> bool:
        place = bisect_right(ends, doubt.start)
        return place == len(spans) or spans[place].start >= doubt.end

    return replace(analysis, spans=spans, doubts=tuple(filter(is_open, analysis.doubts)))
