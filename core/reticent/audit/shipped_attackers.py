"""The attackers of a real vault. `training.attackers` makes their weights from made-up text."""

import zlib
from collections.abc import Mapping
from functools import cache
from importlib.resources import files
from importlib.resources.abc import Traversable
from io import BytesIO
from typing import Any
from zipfile import BadZipFile

import numpy as np
from numpy.typing import NDArray

from reticent.audit.attacks.attackers import Attacker
from reticent.audit.attacks.linkage import Linker, LinkerWeights
from reticent.audit.attacks.weights import AttackerWeights
from reticent.models.embedder import EMBEDDER, embed
from reticent.models.inference import checksum, unusable_model

ATTACKERS, LINKERS = "attackers.npz", "linkers.npz"
_FOLDER = files("reticent_resources") / "audit"


@cache
def attribute_attackers() -> Mapping[str, Attacker]:
    return AttackerWeights(**read_weights(ATTACKERS)).attackers(embed)


@cache
def linkers() -> Mapping[str, Linker]:
    return LinkerWeights(**read_weights(LINKERS)).linkers()


def read_weights(name: str, folder: Traversable = _FOLDER) -> dict[str, NDArray[Any]]:
    try:
        with np.load(BytesIO((folder / name).read_bytes())) as saved:
            arrays = dict(saved)
    except OSError:
        raise unusable_model(name, "missing") from None
    except (EOFError, ValueError, BadZipFile, zlib.error):
        raise unusable_model(name, "damaged") from None
    if arrays.pop("embedder", None) != checksum(EMBEDDER):
        raise unusable_model(name, "made for another embedder")
    return arrays
