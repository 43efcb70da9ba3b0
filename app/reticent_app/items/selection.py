"""What several selected items have in common, and what each of them says."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field

from PySide6.QtWidgets import QWidget

from reticent.items import Item
from reticent.values.taxonomy import Level
from reticent_app.items.actions import one_of_each_kind
from reticent_app.widgets.holder import Holder
from reticent_app.widgets.layout import STRETCH, column, row, rule
from reticent_app.widgets.row_painter import Row
from reticent_app.widgets.rows import RowList
from reticent_app.widgets.text import chip, label
from reticent_app.words.language import tr
from reticent_app.words.names import LEVEL_TONES, level_tag, level_word, state_name
from reticent_app.words.quantities import memories


@dataclass(frozen=True, slots=True)
class Tally:
    """Made on a worker, since a selection may hold every item."""

    most_private_first: list[Item] = field(repr=False)
    levels: Counter[Level]
    kinds: list[Item]

    @classmethod
    def of(cls, items: Sequence[Item]) -> "Tally":
        ordered = sorted(items, key=lambda item: item.privacy_level, reverse=True)
        return cls(ordered, Counter(i.privacy_level for i in ordered), one_of_each_kind(items))


class SelectionSummary(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._head, self._list = Holder(), RowList(tr("Selected"), _describe, selectable=False)
        self.setLayout(column(self._head, rule(), 6, (self._list, 1), gap=0))

    def show_tally(self, tally: Tally) -> None:
        count = memories(tally.levels.total())
        levels = (chip(f"{level_word(x)}  {n:,}", LEVEL_TONES[x]) for x, n in tally.levels.items())
        self._head.hold(
            column(
                label(tr("{memories} selected", memories=count), "lead"),
                row(*levels, STRETCH, gap=6),
                label(
                    tr("The buttons below act on all of them. The most private come first."),
                    "small",
                ),
                margins=(20, 16, 20, 14),
            )
        )
        self._list.fill(tally.most_private_first)


def _describe(item: Item) -> Row:
    differs = item.text != item.fact
    return Row(
        item.text,
        tr("Stands for: {fact}", fact=item.fact) if differs else state_name(item.state),
        tag=level_tag(item.privacy_level),
        tone=LEVEL_TONES[item.privacy_level],
    )
