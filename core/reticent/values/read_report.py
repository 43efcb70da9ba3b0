"""What reading files found, as plain values. Nothing here holds what a file says."""

from collections import Counter
from dataclasses import dataclass, field

MAX_PROBLEMS = 50


@dataclass(slots=True)
class ReadReport:
    """Filled in while files are read, so that another thread may show it as progress.

    `formats` counts conversations by origin. `skipped` counts what was left out, and `warnings`
    what went in with a flaw, each by its reason. `problems` says where the first faults were.
    Of `total_bytes`, `scanned_bytes` were looked through and `done_bytes` were handed on.
    """

    files: int = 0
    conversations: int = 0
    messages: int = 0
    formats: Counter[str] = field(default_factory=Counter)
    skipped: Counter[str] = field(default_factory=Counter)
    warnings: Counter[str] = field(default_factory=Counter)
    problems: list[str] = field(default_factory=list)
    scanned_bytes: int = 0
    done_bytes: int = 0
    total_bytes: int = 0

    def add_problem(self, problem: str) -> None:
        if len(self.problems) < MAX_PROBLEMS and problem not in self.problems:
            self.problems.append(problem)


@dataclass(frozen=True, slots=True, order=True)
class Problem:
    """A fault in a memory file. Lines count from 1."""

    file: str
    line: int
    reason: str

    def __str__(self) -> str:
        return f"{self.file}:{self.line}: {self.reason}"
