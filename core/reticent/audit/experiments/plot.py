"""The sweep over token budgets, as SVG."""

from collections.abc import Callable, Iterator, Sequence

from reticent.audit.experiments.results import Point, Results

_WIDTH, _HEIGHT, _LEFT, _TOP, _PANEL = 330, 220, 64, 44, 420
_INK, _ON, _GRID, _GATE = "#334155", "#0f766e", "#e2e8f0", "#b91c1c"
_TICKS = 4


def frontier_svg(results: Results) -> str:
    sweep = results.sweep
    size = max(point.tokens_per_user for point in sweep) * 1.15 or 1
    leak = max(0.6, *(point.attribute_auc + 0.02 for point in sweep))
    gate = _PANEL + _LEFT + _WIDTH * (0.55 - 0.5) / (leak - 0.5)
    parts = [
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 840 330" role="img" '
        f'font-family="sans-serif" font-size="12" fill="{_INK}">',
        "<title>Usefulness against size and against leakage, for each token budget</title>",
        '<rect width="840" height="330" fill="white"/>',
        _text(420, 20, "Tokens a message. Filled points are on the Pareto frontier."),
        *_panel(results, 0, "Public tokens a user", lambda p: p.tokens_per_user, (0, size)),
        *_panel(results, _PANEL, "Attribute AUC", lambda p: p.attribute_auc, (0.5, leak)),
        f'<path d="M{gate:.0f} {_TOP}v{_HEIGHT}" stroke="{_GATE}" stroke-dasharray="4"/>',
        _text(gate, _TOP - 6, "gate"),
        "</svg>",
    ]
    return "\n".join(parts) + "\n"


def _panel(
    results: Results,
    shift: int,
    title: str,
    across: Callable[[Point], float],
    span: Sequence[float],
) -> Iterator[str]:
    left, bottom, (low, high) = shift + _LEFT, _TOP + _HEIGHT, span
    most = max(1.0, *(point.answer_words for point in results.sweep))
    for tick in range(_TICKS + 1):
        part = tick / _TICKS
        x, y, value = left + _WIDTH * part, bottom - _HEIGHT * part, low + (high - low) * part
        yield f'<path d="M{left} {y}h{_WIDTH}M{x} {_TOP}v{_HEIGHT}" stroke="{_GRID}"/>'
        yield _text(left - 20, y + 4, f"{most * part:.0%}")
        yield _text(x, bottom + 18, f"{value:.3f}" if high < 2 else f"{value:.0f}")
    yield _text(left + _WIDTH / 2, bottom + 42, title)
    label = _text(0, 0, "Answer words, of raw memory's")
    yield f'<g transform="translate({left - 46} {_TOP + _HEIGHT / 2}) rotate(-90)">{label}</g>'
    for number, point in enumerate(results.sweep):
        x = left + _WIDTH * (across(point) - low) / (high - low)
        y = bottom - _HEIGHT * point.answer_words / most
        fill = _ON if point.max_public_tokens in results.frontier else "white"
        yield f'<circle cx="{x:.1f}" cy="{y:.1f}" r="4.5" fill="{fill}" stroke="{_ON}"/>'
        yield _text(x, y + (18 if number % 2 else -9), str(point.max_public_tokens))


def _text(x: float, y: float, words: str) -> str:
    return f'<text x="{x:.1f}" y="{y:.1f}" text-anchor="middle">{words}</text>'
