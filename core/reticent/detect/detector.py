"""The tagger, the rules and any second opinions, joined into one answer for each text."""

from bisect import bisect_right
from collections.abc import Iterable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial

from reticent.detect.codenames import code_names
from reticent.detect.companions import companions
from reticent.detect.credentials import CREDENTIAL_RULES
from reticent.detect.decode import Words, judge_clauses
from reticent.detect.health import health_terms
from reticent.detect.identifiers import IDENTIFIER_RULES
from reticent.detect.judge import JUDGE_MODEL
from reticent.detect.memo import Memo
from reticent.detect.merge import merge_spans
from reticent.detect.own_name import own_names
from reticent.detect.picker import PICKER_MODEL
from reticent.detect.picking import with_picks
from reticent.detect.rules import narrow
from reticent.detect.second_opinion import SecondOpinion
from reticent.detect.tagger import TAGGER_MODEL, shipped_tagger
from reticent.errors import DetectionError
from reticent.findings import Analysis, Span
from reticent.inference import checksum

_MODELS = (TAGGER_MODEL, PICKER_MODEL, JUDGE_MODEL)
_RULES_VERSION = 2
_THREADS = 2
_SHARED_MEMO = Memo()


class Detector:
    """Cheap to make and safe to share between threads. Models load on first use."""

    def __init__(self, second_opinions: Sequence[SecondOpinion] = ()) -> None:
        self._second_opinions = tuple(second_opinions)
        self._memo = Memo() if second_opinions else _SHARED_MEMO

    @property
    def version(self) -> str:
        models = (f"{name.partition('.')[0]} {checksum(name)[:8]}" for name in _MODELS)
        opinions = (opinion.name for opinion in self._second_opinions)
        return ", ".join([*models, f"rules {_RULES_VERSION}", *opinions])

    def analyse(
        self, texts: Sequence[str], user_name: str | None = None, *, picking: bool = False
    ) -> list[Analysis]:
        """One analysis for each text, whatever else is in the batch, or DetectionError.

        `picking` also looks for memories, which only an import needs.
        """
        keys = [self._memo.key(text, user_name, picking) for text in texts]
        found = {key: analysis for key in keys if (analysis := self._memo.get(key))}
        unseen = {key: text for key, text in zip(keys, texts, strict=True) if key not in found}
        with ThreadPoolExecutor(_THREADS, thread_name_prefix="detect") as pool:
            run = pool.map if len(unseen) > 1 else map
            analyse = partial(self._analyse_or_fail, user_name=user_name, picking=picking)
            analyses = run(analyse, unseen.values())
            for key, analysis in zip(unseen, analyses, strict=True):
                found[key] = analysis
                self._memo.put(key, analysis)
        return [found[key] for key in keys]

    def _analyse_or_fail(self, text: str, user_name: str | None, picking: bool) -> Analysis:
        try:
            return self._analyse(text, user_name, picking)
        except DetectionError:
            raise
        except TimeoutError:
            cause = "took too long"
        except Exception as error:
            cause = f"failed ({type(error).__name__})"
        # Raised out here, because the caught error may quote the text.
        raise DetectionError(f"The search for private details {cause}, so nothing was let through.")

    def _analyse(self, text: str, user_name: str | None, picking: bool) -> Analysis:
        if not text.strip():
            return Analysis((), (), ())
        reading = shipped_tagger().read(text)
        words, clauses = Words(text, reading), judge_clauses(text, reading)
        plain = narrow(text)
        certain = merge_spans(
            [
                *(s for rule in (*IDENTIFIER_RULES, *CREDENTIAL_RULES) for s in rule.find(plain)),
                *code_names(plain, clauses),
                *(own_names(text, user_name) if user_name else ()),
            ]
        )
        spans = merge_spans([*certain, *_beyond(certain, words.spans())])
        missed = [*health_terms(plain, clauses), *companions(plain)]
        spans = merge_spans([*spans, *_beyond(spans, missed)])
        added = (span for opinion in self._second_opinions for span in opinion.find(text))
        spans = merge_spans([*spans, *added])
        analysis = Analysis(spans, tuple(words.doubts(spans)), clauses)
        return with_picks(text, reading, analysis) if picking else analysis


def _beyond(certain: Sequence[Span], guesses: Iterable[Span]) -> Iterator[Span]:
    """The guesses that add to the certain spans, by covering more or by being stricter."""
    starts = [span.start for span in certain]
    for guess in guesses:
        place = bisect_right(starts, guess.start) - 1
        if place < 0 or guess.end > certain[place].end or guess.level > certain[place].level:
            yield guess
