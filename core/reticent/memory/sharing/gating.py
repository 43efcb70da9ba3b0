"""The gate inside a transaction, and at every exit, without waiting there for detection.

Only detection is spared: the gate judges each analysis afresh, by all that the vault knows then.
"""

from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from functools import partial
from typing import TypeVar

from pydantic import TypeAdapter
from sqlalchemy.orm import Session

from reticent.compile.gate import Gate
from reticent.memory.workspace import DetectionNeeded, Workspace, header
from reticent.values.findings import Analyse, Analysis

_T = TypeVar("_T")
_ANALYSIS = TypeAdapter(Analysis)
_DIGEST_BYTES = 16


class KeptAnalyses:
    """What detection said of some texts. `records` are those that were stored with an approval.

    Each is kept under a keyed hash of the detector's version, the person's name and the text. If
    any of them has changed, it is not found.
    """

    def __init__(self, workspace: Workspace, records: Iterable[bytes | None] = ()) -> None:
        self._workspace = workspace
        self._found: dict[bytes, Analysis] = {}
        self._latest: list[bytes] = []
        for record in filter(None, records):
            with suppress(ValueError):
                analysis = _ANALYSIS.validate_json(record[_DIGEST_BYTES:])
                self._found[record[:_DIGEST_BYTES]] = analysis

    def gate(self, session: Session, *, locked: bool = False) -> Gate:
        """Where a text is new it runs detection or, if `locked`, raises `DetectionNeeded`."""
        workspace = self._workspace
        reader = workspace.detector(session).version, header(session).owner_name
        detect = workspace.analyser(session)

        def analyse(texts: Sequence[str]) -> list[Analysis]:
            digests = [workspace.hasher.digest("analysis", ascii((reader, t))) for t in texts]
            if new := {d: t for d, t in zip(digests, texts, strict=True) if d not in self._found}:
                if locked:
                    raise DetectionNeeded(partial(self._detect, detect, new))
                self._detect(detect, new)
            self._latest = digests
            return [self._found[digest] for digest in digests]

        return Gate(analyse, workspace.knowledge(session))

    def records(self) -> list[bytes]:
        """One for each text of the gate's latest check."""
        return [digest + _ANALYSIS.dump_json(self._found[digest]) for digest in self._latest]

    def _detect(self, detect: Analyse, texts: dict[bytes, str]) -> None:
        self._found |= zip(texts, detect(list(texts.values())), strict=True)


def gated(
    workspace: Workspace, change: Callable[[Session, Gate], _T], kept: KeptAnalyses | None = None
) -> _T:
    """Make a change in one transaction, whose gate runs no model.

    If the gate meets a new text, the transaction is rolled back, detection runs, and `change` is
    called again. So it should ask the gate before it does anything else that costs or lasts.
    """
    kept = kept or KeptAnalyses(workspace)
    while True:
        try:
            with workspace.writing() as session:
                return change(session, kept.gate(session, locked=True))
        except DetectionNeeded as needed:
            detect = needed.detect
        detect()
