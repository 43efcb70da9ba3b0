"""Loading the shipped models, and cutting text into the pieces that they read."""

import hashlib
import json
import threading
import unicodedata
from collections.abc import Callable, Sequence
from functools import cache
from importlib.resources import files
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple, TypeVar

import numpy as np
import regex
from numpy.typing import NDArray
from tokenizers import Tokenizer
from tokenizers.models import Unigram

from reticent.errors import DetectionError

if TYPE_CHECKING:
    from onnxruntime import InferenceSession

MODELS = Path(str(files("reticent_resources"))) / "models"
MANIFEST = "manifest.json"
VOCABULARY = "vocabulary.json"
PIECES_MODEL = "pieces.onnx"
ENGLISH_WORDS = "english.txt"

WORD_START = "▁"
LINE_BREAK = "¶"
UNKNOWN = "\ufffd"
# The first pieces of every vocabulary. The three that frame and pad a window match no text.
SPECIAL_PIECES = ("\x02", "\x00", "\x03", UNKNOWN)
OPEN, PAD, CLOSE, UNKNOWN_ID = range(4)

_WIDE = r"\p{Han}、。，：；！？（）《》「」【】"
_RUN = regex.compile(rf"(?P<line>\n)\s*+|(?P<wide>[{_WIDE}]{{1,999}})|[^\s{_WIDE}]{{1,999}}")
_PLAIN_PUNCTUATION = {"’": "'", "‘": "'", "…": ".", "\n": LINE_BREAK}

Indices = NDArray[np.int64]
Floats = NDArray[np.float32]
_Loaded = TypeVar("_Loaded")


class Pieces(NamedTuple):
    """A text's pieces, and where in the text each one starts and ends."""

    ids: Indices
    starts: Indices
    ends: Indices


class _Spelling(dict[int, str]):
    """For `str.translate`: each character becomes exactly one that the vocabulary has."""

    def __init__(self, alphabet: set[str]) -> None:
        self._alphabet = alphabet

    def __missing__(self, code: int) -> str:
        plain = _PLAIN_PUNCTUATION.get(chr(code)) or unicodedata.normalize("NFKC", chr(code))
        forms = (plain, unicodedata.normalize("NFD", plain)[0])
        self[code] = next((form for form in forms if form in self._alphabet), UNKNOWN)
        return self[code]


class Vocabulary:
    """A unigram tokenizer that keeps offsets, by never changing the length of a word."""

    def __init__(self, scored_pieces: Sequence[tuple[str, float]]) -> None:
        pieces = [piece for piece, _ in scored_pieces]
        alphabet = {piece for piece in pieces if len(piece) == 1}
        self._spelling = _Spelling(alphabet - {*SPECIAL_PIECES, WORD_START})
        self._lengths = np.array([len(piece) for piece in pieces])
        self._bare_start = pieces.index(WORD_START)
        self._tokenizer = Tokenizer(Unigram(scored_pieces)).compile()

    def ids_of(self, text: str) -> Indices:
        """The same pieces as `cut` gives, without the cost of their offsets."""
        ids = self._encode(self._words(text)[0])
        return np.compress(ids != self._bare_start, ids)

    def cut(self, text: str) -> Pieces:
        words, shifts = self._words(text)
        ids = self._encode(words)
        ends = np.cumsum(self._lengths[ids])
        sizes = np.array([len(word) for word in words], dtype=np.int64)
        word_of = np.searchsorted(np.cumsum(sizes), ends)
        starts = ends - self._lengths[ids]
        marked = np.array([word[0] == WORD_START for word in words], dtype=np.int64)
        starts = np.maximum(starts, (np.cumsum(sizes) - sizes + marked)[word_of])
        shift = np.array(shifts, dtype=np.int64)[word_of]
        kept = ids != self._bare_start
        return Pieces(ids[kept], (starts + shift)[kept], (ends + shift)[kept])

    def _words(self, text: str) -> tuple[list[str], list[int]]:
        """Also how much later each word ends in the text than in all the words run together."""
        spelled = text.translate(self._spelling)
        words: list[str] = []
        shifts: list[int] = []
        position = 0
        for run in _RUN.finditer(text):
            start, end = run.span(run.lastgroup or 0)
            # Chinese has no spaces, and a word set in it reads the same with or without them.
            words.append(spelled[start:end] if run.lastgroup else WORD_START + spelled[start:end])
            position += len(words[-1])
            shifts.append(end - position)
        return words, shifts

    def _encode(self, words: list[str]) -> Indices:
        pieces = [piece for word in words for piece in self._tokenizer.encode(word).ids]
        return np.array(pieces, dtype=np.int64)


def shared(load: Callable[[], _Loaded]) -> Callable[[], _Loaded]:
    """Make a loader run once in a process, however many threads ask at the same moment."""
    lock, remembered = threading.Lock(), cache(load)

    def get() -> _Loaded:
        with lock:
            return remembered()

    return get


def checksum(name: str, folder: Path = MODELS) -> str:
    """The SHA-256 that a model file had when it was made."""
    try:
        return str(json.loads((folder / MANIFEST).read_bytes())[name])
    except (OSError, ValueError, KeyError, TypeError):
        raise unusable_model(MANIFEST, "missing or damaged") from None


def read_model_file(name: str, folder: Path = MODELS) -> bytes:
    try:
        content = (folder / name).read_bytes()
    except OSError:
        raise unusable_model(name, "missing") from None
    if hashlib.sha256(content).hexdigest() != checksum(name, folder):
        raise unusable_model(name, "damaged")
    return content


def unusable_model(name: str, state: str) -> DetectionError:
    return DetectionError(f"The model file {name} is {state}; install Reticent again.")


def open_session(model: bytes | Path) -> "InferenceSession":
    """A session that computes on the calling thread alone, so that callers share out the cores."""
    import onnxruntime  # Slow to import, and many commands run no model.

    onnxruntime.disable_telemetry_events()
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = options.inter_op_num_threads = 1
    options.log_severity_level = 4
    return onnxruntime.InferenceSession(model, options, providers=["CPUExecutionProvider"])


@cache
def embeddings_session(folder: Path) -> "InferenceSession":
    """They are most of a network's size and are never trained, so all networks share them."""
    return open_session(read_model_file(PIECES_MODEL, folder))


def read_vocabulary(folder: Path = MODELS) -> Vocabulary:
    return Vocabulary(list(json.loads(read_model_file(VOCABULARY, folder)).items()))


shipped_vocabulary = shared(read_vocabulary)
english_words = shared(lambda: frozenset(read_model_file(ENGLISH_WORDS).decode().split()))
