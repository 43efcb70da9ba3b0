"""The sweep over token budgets, as SVG."""

from collections.abc import Sequence
from io import StringIO

from matplotlib import rc_context
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import PercentFormatter

from reticent.audit.experiments.gates import HIGHEST_AUC
from reticent.audit.experiments.results import Results

_POINT, _GATE = "#0f766e", "#b91c1c"


def frontier_svg(results: Results) -> str:
    figure = Figure(figsize=(9, 3.6), layout="constrained")
    figure.suptitle("Tokens a message. Filled points are on the Pareto frontier.")
    size, leakage = figure.subplots(1, 2, sharey=True)
    _scatter(size, "size", results, [point.tokens_per_user for point in results.sweep])
    _scatter(leakage, "leakage", results, [point.attribute_auc for point in results.sweep])
    leakage.axvline(HIGHEST_AUC, color=_GATE, linestyle="--", label="gate")
    leakage.legend()
    leakage.set(xlabel="Attribute AUC")
    size.set(xlabel="Public tokens a user", ylabel="Answer words, of raw memory's", xlim=(0, None))
    size.set_ylim(0, 1.1 * max(1.0, *(point.answer_words for point in results.sweep)))
    size.yaxis.set_major_formatter(PercentFormatter(1))
    drawing = StringIO()
    # With a fixed salt and no date, the same results give the same file.
    with rc_context({"svg.fonttype": "none", "svg.hashsalt": "reticent"}):
        figure.savefig(drawing, format="svg", metadata={"Date": None})
    return drawing.getvalue()


def _scatter(axes: Axes, name: str, results: Results, across: Sequence[float]) -> None:
    sweep = results.sweep
    fills = [_POINT if point.max_public_tokens in results.frontier else "white" for point in sweep]
    axes.scatter(across, [p.answer_words for p in sweep], c=fills, edgecolors=_POINT, gid=name)
    axes.grid(alpha=0.3)
    axes.margins(x=0.1)
    for number, (x, point) in enumerate(zip(across, sweep, strict=True)):
        axes.annotate(
            str(point.max_public_tokens),
            (x, point.answer_words),
            xytext=(0, -15 if number % 2 else 7),
            textcoords="offset points",
            ha="center",
        )
