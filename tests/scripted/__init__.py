"""Stand-ins for the trained models, so that training them again changes no test but their own."""

from functools import partial

import numpy as np

from reticent import Vault
from reticent.models.embedder import embed
from reticent.models.encoder import DIMENSIONS
from reticent.pipeline.models import Models
from tests.scripted.tagger import VERSION, ScriptedTagger
from tests.scripted.writer import RewordingWriter


def encode(texts):
    """The embedder's vectors, at the width of the encoder's, which may open the same vault."""
    vectors = embed(texts)
    return np.pad(vectors, ((0, 0), (0, DIMENSIONS - vectors.shape[1])))


def scripted_models():
    """The embedder is the shipped one, which is a fixed table and is not trained here."""
    return Models(ScriptedTagger(), RewordingWriter(), encode=encode)


def without_detection(version=VERSION, **options):
    """The test's vault as a program opens it whose tagger always fails."""
    broken = ScriptedTagger(version, fails_on="")
    return Vault.open(models=Models(broken, RewordingWriter(), encode=encode), **options)


create_vault = partial(Vault.create, models=scripted_models())
open_vault = partial(Vault.open, models=scripted_models())
restore_vault = partial(Vault.restore, models=scripted_models())
