"""Puts conversations newest first, within a window of bounded size."""

import heapq
import math
import sys
from collections.abc import Iterator
from itertools import count

from reticent.values.chats import Conversation
from reticent.values.read_report import ReadReport

_BYTES_AROUND_A_MESSAGE = 140
_BYTES_AROUND_A_CONVERSATION = 400


def newest_first(
    conversations: Iterator[Conversation], report: ReadReport, window_bytes: int
) -> Iterator[Conversation]:
    """The order is exact when all fits the window. A full window gives up its newest.

    Undated conversations come last. Ties keep the order in which they were read.
    """
    window: list[tuple[float, int, int, Conversation]] = []
    arrivals = count()
    held = 0

    def release() -> Conversation:
        nonlocal held
        *_, size, conversation = heapq.heappop(window)
        # Progress follows the text handed on, because compiling it takes far longer than reading.
        report.done_bytes += (report.scanned_bytes - report.done_bytes) * size // held
        held -= size
        return conversation

    for conversation in conversations:
        size = _size(conversation)
        heapq.heappush(window, (-_latest(conversation), next(arrivals), size, conversation))
        held += size
        while held > window_bytes:
            yield release()
    while window:
        yield release()
    report.done_bytes = report.scanned_bytes


def _latest(conversation: Conversation) -> float:
    return max(
        (m.said_at.timestamp() for m in conversation.messages if m.said_at), default=-math.inf
    )


def _size(conversation: Conversation) -> int:
    texts = sum(
        sys.getsizeof(m.text) + sys.getsizeof(m.replying_to) + _BYTES_AROUND_A_MESSAGE
        for m in conversation.messages
    )
    return texts + _BYTES_AROUND_A_CONVERSATION
