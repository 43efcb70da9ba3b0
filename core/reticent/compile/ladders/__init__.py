"""Vaguer wordings of a fact, from the data in `reticent_resources/ladders`."""

from reticent.compile.ladders.build import build_ladder
from reticent.compile.ladders.data import expected_queries
from reticent.compile.ladders.placeholders import is_filler, is_placeholder
from reticent.compile.ladders.subjects import SUBJECTS, subject_of

__all__ = [
    "SUBJECTS",
    "build_ladder",
    "expected_queries",
    "is_filler",
    "is_placeholder",
    "subject_of",
]
