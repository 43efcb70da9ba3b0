"""The tagger, the rules and any second opinions, joined into one answer for each text."""

from bisect import bisect_right
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from functools import partial
from typing import TypeVar

from reticent.detect.codenames import code_names
from reticent.detect.companions import companions
from reticent.detect.credentials import find_secrets
from reticent.detect.decode import Words, judge_clauses
from reticent.detect.health import health_terms
from reticent.detect.identifiers import IDENTIFIER_RULES
from reticent.detect.memo import Memo
from reticent.detect.merge import merge_spans, with_spans
from reticent.detect.own_name import own_names
from reticent.detect.reader import ShippedTagger
from reticent.detect.rules import narrow
from reticent.detect.second_opinion import SecondOpinion
from reticent.errors import DetectionError
from reticent.models.tagger import Reader, Tagger
from reticent.values.escapes import Unescaped
from reticent.values.findings import Analysis, Clause, Span
from reticent.values.taxonomy import Level

_RULES_VERSION = 4
_THREADS = 2
_PLAINLY_SHAPED = ("Email", "Phone Number", "Bank/Payment Card Number")
_SHARED_MEMO = Memo()
_Placed = TypeVar("_Placed", Span, Clause)


class Detector:
    """Cheap to make and safe to share between threads. Models load on first use."""

    def __init__(
        self, second_opinions: Sequence[SecondOpinion] = (), *, tagger: Tagger | None = None
    ) -> None:
        self._second_opinions, self._tagger = tuple(second_opinions), tagger or ShippedTagger()
        is_as_shipped = isinstance(self._tagger, ShippedTagger) and not second_opinions
        self._memo = _SHARED_MEMO if is_as_shipped else Memo()

    @property
    def version(self) -> str:
        opinions = (opinion.name for opinion in self._second_opinions)
        return ", ".join([self._tagger.version, f"rules {_RULES_VERSION}", *opinions])

    def analyse(
        self,
        texts: Sequence[str],
        user_name: str | None = None,
        *,
        reader: Reader | None = None,
        in_context: bool = True,
    ) -> list[Analysis]:
        """One analysis for each text, whatever else is in the batch, or DetectionError.

        A caller that comes back with edited texts passes one `reader` each time, so that only
        changed sentences are read again, and may leave out reading them `in_context`, which also
        leaves out the doubts.
        """
        keys = [self._memo.key(text, user_name, in_context) for text in texts]
        found = {key: analysis for key in keys if (analysis := self._memo.get(key))}
        unseen = {key: text for key, text in zip(keys, texts, strict=True) if key not in found}
        with ThreadPoolExecutor(_THREADS, thread_name_prefix="detect") as pool:
            run = pool.map if len(unseen) > 1 else map
            analyse = partial(
                self._analyse_or_fail,
                partial(self._analyse, user_name, reader, in_context),
            )
            analyses = run(analyse, unseen.values())
            for key, analysis in zip(unseen, analyses, strict=True):
                found[key] = analysis
                self._memo.put(key, analysis)
        return [found[key] for key in keys]

    def _analyse_or_fail(self, analyse: Callable[[str], Analysis], text: str) -> Analysis:
        try:
            return analyse(text)
        except DetectionError:
            raise
        except TimeoutError:
            cause = "took too long"
        except Exception as error:
            cause = f"failed ({type(error).__name__})"
        # Raised out here, because the caught error may quote the text.
        raise DetectionError(f"The search for private details {cause}, so nothing was let through.")

    def _analyse(
        self,
        user_name: str | None,
        reader: Reader | None,
        in_context: bool,
        written: str,
    ) -> Analysis:
        unescaped = Unescaped(written)
        if not (text := unescaped.text).strip():
            return Analysis((), (), ())
        reading = (reader or self._tagger.reader()).read(text, in_context=in_context)
        words, clauses = Words(text, reading), judge_clauses(text, reading)
        plain = narrow(text)
        certain = merge_spans(
            [
                *(span for rule in IDENTIFIER_RULES for span in rule.find(plain)),
                *find_secrets(plain),
                *code_names(plain, clauses),
                *(own_names(text, user_name) if user_name else ()),
            ]
        )
        spans = merge_spans([*certain, *_beyond(certain, words.spans())])
        missed = [*health_terms(plain, clauses), *companions(plain)]
        spans = merge_spans([*spans, *_beyond(spans, missed)])
        added = (span for opinion in self._second_opinions for span in opinion.find(text))
        spans = merge_spans([*spans, *added])
        analysis = Analysis(spans, tuple(words.doubts(spans)) if in_context else (), clauses)
        return _as_written(analysis, unescaped, written) if unescaped.differs else analysis


def _as_written(analysis: Analysis, unescaped: Unescaped, written: str) -> Analysis:
    def moved(findings: Sequence[_Placed]) -> tuple[_Placed, ...]:
        places = (unescaped.written(each.start, each.end) for each in findings)
        return tuple(replace(f, start=a, end=b) for f, (a, b) in zip(findings, places, strict=True))

    decoded = Analysis(
        moved(analysis.spans),
        moved(analysis.doubts),
        moved(analysis.clauses),
    )
    # A secret may hold what only looks like an escape, and would then be cut short.
    secrets = find_secrets(narrow(written))
    return with_spans(decoded, (s for s in secrets if "\\n" not in written[s.start : s.end]))


def _beyond(certain: Sequence[Span], guesses: Iterable[Span]) -> Iterator[Span]:
    """The guesses that add to the certain spans, by covering more or by being stricter.

    What has the shape of an address or a number is not taken for a secret, which could never be
    restored. A label still makes it one.
    """
    starts = [span.start for span in certain]
    for guess in guesses:
        place = bisect_right(starts, guess.start) - 1
        if place < 0 or guess.end > certain[place].end:
            yield guess
        elif guess.level > certain[place].level:
            has_shape = certain[place].privacy_type in _PLAINLY_SHAPED
            yield from () if has_shape and guess.level is Level.PL4 else (guess,)
