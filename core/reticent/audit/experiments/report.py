"""The results as JSON, and as a report in Markdown with its plot."""

import json
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import asdict
from pathlib import Path

import regex

from reticent.audit.attacks.statistics import Estimate
from reticent.audit.experiments.plot import frontier_svg
from reticent.audit.experiments.results import Dataset, Results
from reticent.audit.experiments.systems import ABLATIONS, SYSTEMS, WITHHELD_TYPES
from reticent.audit.experiments.usefulness import ALL

_ABSENT = "–"
_MARKUP = regex.compile(r"[\\|<>\[\]*`]")


def write_report(results: Results, folder: Path) -> None:
    contents = {
        "results.json": json.dumps(asdict(results), indent=1, ensure_ascii=False) + "\n",
        "recommendation.json": json.dumps(asdict(results.recommendation), indent=1) + "\n",
        "report.md": "\n\n".join(_report(results)) + "\n",
        "frontier.svg": frontier_svg(results),
    }
    for name, content in contents.items():
        (folder / name).write_text(content, encoding="utf-8", newline="\n")


def _report(results: Results) -> Iterator[str]:
    yield "# Reticent benchmark"
    yield _table(["Setup", ""], ([k, str(v or "none")] for k, v in results.setup.items()))
    yield (
        "Brackets hold 95% intervals, and a dash means too few cases. Answer words are a count "
        "relative to raw memory, not a reader's accuracy. Linkage of ours is measured with "
        f"`public_reversible` on. The withheld types are {', '.join(WITHHELD_TYPES)}."
    )
    yield "## Gates"
    rows = []
    for name, gate in results.gates.items():
        outcomes = map(gate.by_dataset.get, results.datasets)
        rows.append(
            [name, gate.status, *(f"{o.status}: {o.detail}" if o else "" for o in outcomes)]
        )
    yield _table(["Gate", "Overall", *results.datasets], rows)
    yield from _sweep(results)
    for name, dataset in results.datasets.items():
        yield f"## {_plain(name)}: {dataset.users} users"
        yield from _dataset(dataset)


def _sweep(results: Results) -> Iterator[str]:
    yield "## Token budgets"
    yield "![Usefulness against size and leakage](frontier.svg)"
    yield _table(
        ["Tokens a message", "Answer words", "Attribute AUC", "Tokens a user", "On the frontier"],
        (
            [
                str(point.max_public_tokens),
                f"{point.answer_words:.0%}",
                f"{point.attribute_auc:.3f}",
                f"{point.tokens_per_user:.0f}",
                "yes" if point.max_public_tokens in results.frontier else "no",
            ]
            for point in results.sweep
        ),
    )
    advice = results.recommendation
    yield (
        f"Recommended: `max_public_tokens: {advice.max_public_tokens}`. "
        f"Failed with it: {'; '.join(advice.failed) or 'no gate'}. "
        f"Not measured: {'; '.join(advice.not_measured) or 'no gate'}."
    )


def _dataset(data: Dataset) -> Iterator[str]:
    leaks = ["Exact", "PL4", "Category", "Value", "Linkage", "Membership", "Injection"]
    sizes = ["Tokens a user", "Records a user", "Redundant", "Answer words"]
    for title, systems in (("System", SYSTEMS), ("Ablation", ABLATIONS)):
        yield _table([title, *leaks, *sizes], (_row(data, system) for system in systems))
    searched = [name for name in data.answer_words if name in SYSTEMS or name not in data.leaks]
    words = {name: {k: f"{v:.0%}" for k, v in data.answer_words[name].items()} for name in searched}
    right = {name: {k: _share(v) for k, v in each.items()} for name, each in data.accuracy.items()}
    for title, figures in (("Answer words", words), ("Reader's accuracy", right)):
        if any(figures.values()):
            yield _sliced(title, figures)
    if left := dict(data.left_by_forgetting):
        title = f"After {left.pop('forgets')} forgets"
        yield _table([title, "Derived records left"], ([k, str(v)] for k, v in left.items()))


def _row(data: Dataset, system: str) -> list[str]:
    leaks, size, words = data.leaks[system], data.sizes[system], data.answer_words[system].get(ALL)
    return [
        system,
        _share(leaks.exact_recovery),
        str(leaks.pl4_values),
        *map(_auc, (leaks.category, leaks.value, leaks.linkage, leaks.membership)),
        _share(leaks.injection),
        f"{size.tokens_per_user:.0f}",
        f"{size.records_per_user:.0f}",
        f"{size.redundant:.1%}",
        _ABSENT if words is None else f"{words:.0%}",
    ]


def _sliced(title: str, figures: Mapping[str, Mapping[str, str]]) -> str:
    slices = sorted({name for each in figures.values() for name in each}, key=str.swapcase)
    rows = ([name, *(each.get(s, _ABSENT) for s in slices)] for name, each in figures.items())
    return _table([title, *slices], rows)


def _share(found: Estimate | None) -> str:
    return f"{found.figure:.1%} ({found.low:.1%}–{found.high:.1%})" if found else _ABSENT


def _auc(found: Estimate | None) -> str:
    return f"{found.figure:.3f} ({found.low:.2f}–{found.high:.2f})" if found else _ABSENT


def _table(header: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    lines = (header, ["---"] * len(header), *rows)
    return "\n".join(f"| {' | '.join(map(_plain, line))} |" for line in lines)


def _plain(text: str) -> str:
    """File names and kinds of question come from outside, and stay text."""
    return _MARKUP.sub(r"\\\g<0>", " ".join(text.split()))
