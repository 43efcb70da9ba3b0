"""Whether a text's wording would tie its alias to another alias of the same person or thing."""

from collections import defaultdict
from collections.abc import Hashable, Mapping

import regex

from reticent.values.text import terms

_ALIAS = regex.compile(r"<\w+>")


class AliasedTexts:
    """The public texts that hold aliases. `entities` says whom or what each alias stands for."""

    def __init__(self, entities: Mapping[str, Hashable]) -> None:
        self._entities = entities
        self._seen: dict[Hashable, list[tuple[str, set[str]]]] = defaultdict(list)

    def add(self, text: str) -> None:
        for alias in self._aliases_in(text):
            self._seen[self._entities[alias]].append((alias, _words(text)))

    def likeness(self, text: str) -> float:
        """The highest share of words in common with a text that has another alias of its own."""
        words = _words(text)
        shares = (
            len(words & theirs) / max(len(words | theirs), 1)
            for alias in self._aliases_in(text)
            for other, theirs in self._seen[self._entities[alias]]
            if other != alias
        )
        return max(shares, default=0.0)

    def _aliases_in(self, text: str) -> set[str]:
        return self._entities.keys() & _ALIAS.findall(text)


def _words(text: str) -> set[str]:
    return set(terms(_ALIAS.sub(" ", text)))
