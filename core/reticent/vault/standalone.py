"""What needs no vault: detection, checking memory files, and reading text as people save it."""

import io
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from reticent.detect.detector import Detector
from reticent.errors import InputError
from reticent.ingest.memory_files import validate
from reticent.ingest.streams import decode
from reticent.values.findings import Analysis
from reticent.values.limits import TEXT_CHARACTERS, require_within
from reticent.values.policy import Policy
from reticent.values.read_report import Problem

if TYPE_CHECKING:
    from reticent.pipeline.models import Models


def detect(
    texts: Sequence[str], user_name: str | None = None, models: "Models | None" = None
) -> list[Analysis]:
    require_within(max(map(len, texts), default=0), TEXT_CHARACTERS, "A text to check")
    return _detector(models).analyse(texts, user_name=user_name)


def check_memory_files(paths: Sequence[Path], models: "Models | None" = None) -> list[Problem]:
    return validate(paths, _detector(models).analyse)


def _detector(models: "Models | None") -> Detector:
    return Detector(tagger=models.tagger if models else None)


def decoded(content: bytes, *, keep_line_ends: bool = False) -> str:
    return "".join(decode(io.BytesIO(content), keep_line_ends=keep_line_ends))


def read_policy(path: Path) -> Policy:
    try:
        return Policy.from_yaml(decoded(path.read_bytes()))
    except OSError as error:
        raise InputError(f"Cannot read {path}: {error.strerror}.") from None
