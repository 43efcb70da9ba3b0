"""Keeping what detection said of an approved text, so that it need not run at every exit.

Only detection is spared: the gate judges the analysis afresh, by all that the vault knows then.
"""

from collections.abc import Iterable, Sequence
from contextlib import suppress

from pydantic import TypeAdapter
from sqlalchemy.orm import Session

from reticent.findings import Analysis
from reticent.vault.steps.workspace import Workspace, header

_ANALYSIS = TypeAdapter(Analysis)
_DIGEST_BYTES = 16


class Analyses:
    """A record starts with a keyed hash of the detector's version, the person's name and the
    text that was read. If any of them has changed, it is not found and detection runs."""

    def __init__(
        self, workspace: Workspace, session: Session, records: Iterable[bytes | None] = ()
    ) -> None:
        self._hasher, self._detect = workspace.hasher, workspace.analyser(session)
        self._reader = workspace.detector(session).version, header(session).owner_name
        self._kept = {r[:_DIGEST_BYTES]: r[_DIGEST_BYTES:] for r in records if r}
        self._latest: list[tuple[bytes, Analysis]] = []

    def __call__(self, texts: Sequence[str]) -> list[Analysis]:
        digests = [self._hasher.digest("analysis", ascii((self._reader, t))) for t in texts]
        found = {digest: kept for digest in digests if (kept := self._recalled(digest))}
        unseen = {d: text for d, text in zip(digests, texts, strict=True) if d not in found}
        found |= zip(unseen, self._detect(list(unseen.values())), strict=True)
        self._latest = [(digest, found[digest]) for digest in digests]
        return [analysis for _, analysis in self._latest]

    def records(self) -> list[bytes]:
        """One for each text of the latest call."""
        return [digest + _ANALYSIS.dump_json(analysis) for digest, analysis in self._latest]

    def _recalled(self, digest: bytes) -> Analysis | None:
        with suppress(KeyError, ValueError):
            return _ANALYSIS.validate_json(self._kept[digest])
        return None
