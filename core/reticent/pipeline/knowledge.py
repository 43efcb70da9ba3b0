"""The private values that are known, held in memory so that any text can be checked for them."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from reticent.detect.fingerprints import Hasher
from reticent.detect.known import KnownValues, is_distinct
from reticent.detect.merge import merge_spans
from reticent.pipeline.blocked import BLOCKED_RULES, BlockedValue, BlockedValues
from reticent.values.escapes import Unescaped, in_any_encoding
from reticent.values.findings import Analysis, Span
from reticent.values.policy import Policy
from reticent.values.statements import Statement, Value
from reticent.values.taxonomy import PRIVATE_TERM, TYPES, Level
from reticent.values.text import Folded, fold, occurrences


class Knowledge:
    def __init__(self, hasher: Hasher, owner_name: str | None, policy: Policy) -> None:
        self.never_private: Sequence[str] = policy.never_private
        self._values = KnownValues()
        self._blocked = BlockedValues(hasher)
        if owner_name:
            self._values.add(owner_name, "Real Name", Level.PL2, "your own name")
        for term in policy.always_private:
            self._values.add_whole(term, PRIVATE_TERM, Level.PL3, "one of your private terms")

    def looks_for(self, value: str, privacy_type: str) -> bool:
        # A private term counts only while the policy lists it.
        return privacy_type != PRIVATE_TERM and is_distinct(value) and not self._is_cleared(value)

    def watch_for(self, value: str, privacy_type: str, level: Level) -> None:
        """Know a value from now on, without storing it."""
        if self.looks_for(value, privacy_type):
            for spelling in {value, Unescaped(value).text}:
                self._values.add(spelling, privacy_type, level)

    def spans(self, text: str, detected: Sequence[Value] = ()) -> list[Span]:
        """Where the `detected` values, known values, and the person's name and terms stand."""
        placed = [
            Span(at, at + len(v.text), v.privacy_type, v.level, v.confidence, v.rule)
            for v in detected
            if (at := text.find(v.text)) >= 0
        ]
        # Detection in place says more about a value than that it is known.
        places = {(span.start, span.end, span.level) for span in placed}
        known = in_any_encoding(text, lambda read: self._values.find(read, Folded(read)))
        placed += [span for span in known if (span.start, span.end, span.level) not in places]
        return self._uncleared(text, placed)

    def blocked(self, text: str) -> list[BlockedValue]:
        """Values that are known only by their fingerprints."""
        found = list(self._blocked.find(text))
        if self._blocked and (unescaped := Unescaped(text)).differs:
            for start, end, *label in self._blocked.find(unescaped.text):
                found.append(BlockedValue._make((*unescaped.written(start, end), *label)))
        return list(dict.fromkeys(found))

    def traces(self, text: str) -> list[Span]:
        return in_any_encoding(text, self._traces)

    def _traces(self, text: str) -> list[Span]:
        folded = Folded(text)
        known = [*self._values.find(text, folded), *self._values.find_parts(text, folded)]
        return self._uncleared(text, known) + [
            Span(start, end, privacy_type, Level.PL4, 1.0, BLOCKED_RULES[why])
            for start, end, why, privacy_type in self._blocked.find(text, leaving=folded)
        ]

    def corrected(self, text: str, analysis: Analysis) -> Analysis:
        """Without the secrets that the person called false alarms.

        Other findings stay as they are, and `applied_to` drops them, so that taking a term off
        the list makes them private again.
        """
        secrets = [s for s in (*analysis.spans, *analysis.doubts) if s.level is Level.PL4]
        false_alarms = set(secrets) - set(self._uncleared(text, secrets))
        return replace(
            analysis,
            spans=tuple(span for span in analysis.spans if span not in false_alarms),
            doubts=tuple(doubt for doubt in analysis.doubts if doubt not in false_alarms),
        )

    def applied_to(self, statement: Statement) -> Statement:
        """With every known value marked, and without what the person said is not private."""
        text, said = statement.text, statement.said
        # A value that the fact was written from counts, even where its wording leaves it out.
        in_source = [v for v in statement.values if fold(v.text) not in fold(text)]
        in_text = [
            replace(value, text=text[slice(*places[0])])
            if value.text not in text and (places := occurrences(value.text, text))
            else value
            for value in statement.values
        ]
        values = self._marked(text, self.spans(text, in_text))
        unsaid = (
            s for s in self.spans(said, in_source) if fold(said[s.start : s.end]) not in fold(text)
        )
        values |= self._marked(said, unsaid) if said != text else {}
        unmarked = [
            v for v in statement.values if not any(fold(v.text) in fold(kept) for kept in values)
        ]
        cleared = {
            TYPES[v.privacy_type].topic for v in unmarked if fold(v.text) in fold(said + text)
        }
        topics = {topic: score for topic, score in statement.topics.items() if topic not in cleared}
        # The writer will have called it private for what the person says is not.
        sensitivity = Level.PL1 if cleared and not values else statement.sensitivity
        return replace(
            statement, values=tuple(values.values()), topics=topics, sensitivity=sensitivity
        )

    @staticmethod
    def _marked(text: str, spans: Iterable[Span]) -> dict[str, Value]:
        return {
            value: Value(value, span.privacy_type, span.level, span.confidence, span.rule)
            for span in merge_spans(list(spans))
            if fold(value := text[span.start : span.end])
        }

    def _is_cleared(self, value: str) -> bool:
        return any(fold(value) == fold(term) for term in self.never_private)

    def _uncleared(self, text: str, spans: Sequence[Span]) -> list[Span]:
        if not spans or not self.never_private:
            return list(spans)
        cleared = {
            position
            for term in self.never_private
            for start, end in occurrences(term, text)
            for position in range(start, end)
        }
        return [
            span
            for span in spans
            if any(text[i].isalnum() and i not in cleared for i in range(span.start, span.end))
        ]
