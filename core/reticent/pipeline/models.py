"""The models that a vault or an experiment is given."""

from dataclasses import dataclass, field

from reticent.detect.reader import ShippedTagger
from reticent.extract.network_writer import shipped_writer
from reticent.extract.writer import WriterModel
from reticent.models.embedder import embed as shipped_embedder
from reticent.models.encoder import encode as shipped_encoder
from reticent.models.tagger import Tagger
from reticent.values.statements import Embed


@dataclass(frozen=True, slots=True)
class Models:
    """By default the shipped ones, each of which loads on first use.

    A vault stores its facts' vectors, so it must always be given the same `embed` and
    `encode`. The first is quick enough to run under the write lock, and the second is not.
    """

    tagger: Tagger = field(default_factory=ShippedTagger)
    writer: WriterModel = field(default_factory=shipped_writer)
    embed: Embed = shipped_embedder
    encode: Embed = shipped_encoder
