"""Putting values back into a model's reply, whole or as it streams."""

from collections.abc import Mapping

import regex

from reticent.alias.variants import alias_matches, among, settled_length

_URL_BEFORE = regex.compile(
    r"""(?<=
        (?: // | \bwww\. | \b(?:https?|mailto|data|tel|sms|javascript): | \w\.[a-z]{2,24}[/?#:]
          | \d\.\d{1,3}[/?:] | \]:\s{0,9} ) \S*
      | \]\( [^)]*
      | \b(?:href|src|srcset|action|poster) \s*=\s* (?: "[^"]* | '[^']* | [^\s"'>]* )
      | "(?:\w+:)?//[^"\n]* | '(?:\w+:)?//[^'\n]* | <\w+://[^>\n]*
    )""",
    regex.X | regex.I | regex.A,
)
_URL_AFTER = regex.compile(r"[\w-]*(?:\.[\w-]+){2} | [\w.-]*(?:\.\w+[/?]\S|@\w)", regex.X | regex.A)


class Restorer:
    """Restores one text. `values` is keyed by alias in lower case.

    An alias in a URL is left alone: whatever fetched that URL would carry the value out.
    """

    def __init__(self, values: Mapping[str, str]) -> None:
        self._values = values
        self._text = ""
        self._given = 0

    def feed(self, chunk: str) -> str:
        """What can be shown so far. A word that may turn into an alias is held back."""
        self._text += chunk
        return self._give(settled_length(self._text, self._given))

    def finish(self, chunk: str = "") -> str:
        self._text += chunk
        return self._give(len(self._text))

    def _give(self, end: int) -> str:
        text, parts = self._text, []
        for alias in among(alias_matches(text, self._given, end), self._values):
            if not (_URL_BEFORE.match(text, alias.start) or _URL_AFTER.match(text, alias.end)):
                parts += [text[self._given : alias.start], self._values[alias.key]]
                self._given = alias.end
        parts.append(text[self._given : end])
        self._given = end
        return "".join(parts)
