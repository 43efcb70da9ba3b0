"""The tagger, which finds private values and judges what each clause does."""

from pathlib import Path
from typing import NamedTuple, Protocol

from reticent.models.inference import MODELS, Floats, Indices, Pieces, shared
from reticent.models.piece_network import EDGES, Network
from reticent.values.taxonomy import PRIVATE_TERM, TYPES, Kind, Topic

TAGGER_MODEL = "tagger.onnx"

# The classes of each head, in the model's order. Changing one means training again.
TYPE_NAMES = ("", *sorted(set(TYPES) - {PRIVATE_TERM}))
KINDS = tuple(Kind)
TOPICS = (None, *Topic)
HEADS = {"types": len(TYPE_NAMES), "edges": len(EDGES), "kinds": len(KINDS), "topics": len(TOPICS)}


class Tagging(NamedTuple):
    """For each piece of a text, the probability of each class of each head."""

    pieces: Pieces
    types: Floats
    edges: Floats
    kinds: Floats
    topics: Floats


class Reader(Protocol):
    """It may keep what it has read, so make one for each piece of work and let it go afterwards."""

    def read(self, text: str, *, in_context: bool = True) -> Tagging:
        """Without `in_context`, sentences are only read alone, which suits a second look."""


class Tagger(Protocol):
    @property
    def version(self) -> str:
        """What a tagger of another version said of a text is not trusted."""

    def reader(self) -> Reader: ...


class TaggerNetwork:
    def __init__(self, folder: Path = MODELS) -> None:
        self._network = Network(TAGGER_MODEL, HEADS, folder)

    def read(self, text: str) -> Tagging:
        pieces, heads = self._network.label(text)
        return Tagging(pieces, *heads)

    def label(self, ids: Indices) -> list[Floats]:
        return self._network.label_pieces(ids)


shipped_network = shared(TaggerNetwork)
