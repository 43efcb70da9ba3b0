"""Internal projects by their code names."""

from collections.abc import Iterator, Sequence

import regex

from reticent.detect.rules import START, finding
from reticent.values.findings import Clause, Span
from reticent.values.taxonomy import Topic

_AT_WORK = 0.1
# Not "Project Manager" or a heading in title case.
_CODE_NAME = regex.compile(
    rf"{START}(?<!\p{{Lu}}\p{{Ll}}{{1,20}} )Project (?!\w{{2,20}}(?:ment|tion|er|or|ing)s?\b)"
    r"(?!(?:Plan|Lead|Team|Name|Code|Status|Update|Scope|Budget|Timeline|Proposal|Overview|Summary"
    r"|Report|Goal|Detail|Title|Brief|Schedule|Gutenberg)s?\b)"
    r"\p{Lu}\p{Ll}{2,20}+(?! \p{Lu}\p{Ll}++(?! [0-9]))"
)


def code_names(text: str, clauses: Sequence[Clause]) -> Iterator[Span]:
    """Only in talk of the person's own work, since public programmes are named the same way."""
    for clause in clauses:
        if clause.topics[Topic.WORK] + clause.topics[Topic.SECRET] >= _AT_WORK:
            for name in _CODE_NAME.finditer(text, clause.start, clause.end):
                yield finding(*name.span(), "Project Code", 0.8, "code name at work")
