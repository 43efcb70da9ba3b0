"""The people and things that the vault knows, with their aliases."""

from reticent import Vault
from reticent.items import EntityInfo
from reticent.taxonomy import NAME_TYPES, TYPES
from reticent_app.memories.forget_about import forget_about
from reticent_app.shell.desk import Desk
from reticent_app.shell.screen import Screen
from reticent_app.widgets.controls import button
from reticent_app.widgets.empty import empty_state
from reticent_app.widgets.forms import facts
from reticent_app.widgets.holder import Holder
from reticent_app.widgets.layout import STRETCH, box, column, row, rule, scrolling
from reticent_app.widgets.row_painter import Row
from reticent_app.widgets.rows import RowList
from reticent_app.widgets.stack import OrEmpty
from reticent_app.widgets.text import chip, label, selectable
from reticent_app.words.language import tr
from reticent_app.words.names import LEVEL_TONES, level_name, scope_name
from reticent_app.words.quantities import day, dotted, memories
from reticent_app.words.sentences import explain
from reticent_app.work.jobs import Lane
from reticent_app.work.latest import Latest

_MOST_ALIASES = 20


class PeoplePage(Screen):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._loader = Latest(
            self.session, self, self._fill, self._fail, lane=Lane.LISTING, worth_showing=True
        )
        self.list, self._detail = RowList(tr("People and things"), _describe), Holder()
        self.list.moved.connect(self._show_current)
        left = box(column(self.list, margins=(0, 8, 0, 0)))
        right = scrolling(column(self._detail, STRETCH, margins=20))
        empty = empty_state(
            "users",
            tr("No people or things yet"),
            tr("Names, addresses and other private details from your chats are listed here."),
        )
        self._body = OrEmpty(box(row((left, 4), rule(upright=True), (right, 6), gap=0)), empty)
        self.setLayout(column(self._body))

    def refresh(self) -> None:
        self._loader.ask(Vault.entities)

    def _fill(self, entities: list[EntityInfo]) -> None:
        place = next((span.start for span in self.list.selected_ranges()), 0)
        self.list.fill(entities)
        self._body.show_content(bool(entities))
        if entities:
            self.list.select([min(place, len(entities) - 1)], scroll=False)
        else:
            self._detail.hold()

    def _fail(self, error: Exception) -> None:
        self._body.show_failure(error, self.refresh)

    def _show_current(self) -> None:
        entity: EntityInfo | None = self.list.current()
        if entity is None:
            return
        level, name = TYPES[entity.privacy_type].level, entity.spellings[0]
        aliases = [
            (
                alias.name,
                dotted(
                    scope_name(alias.scope),
                    tr("until {day}", day=day(alias.expires_at)) if alias.expires_at else None,
                ),
            )
            for alias in entity.aliases[-_MOST_ALIASES:]
        ]
        known = [
            (tr("Type"), explain(entity.privacy_type)),
            (tr("Written as"), "\n".join(entity.spellings)),
            (tr("Appears in"), memories(entity.facts)),
        ]
        forget = button(
            tr("Forget everything about this…"),
            lambda: forget_about(self, self.desk, name),
            "danger",
        )
        self._detail.hold(
            chip(level_name(level), LEVEL_TONES[level]),
            selectable(name, "title"),
            facts(known),
            6,
            label(tr("Aliases"), "caption"),
            facts(aliases) if aliases else label(tr("No alias has been issued for it."), "muted"),
            10,
            row(forget, STRETCH),
        )


def _describe(entity: EntityInfo) -> Row:
    return Row(
        entity.spellings[0],
        dotted(explain(entity.privacy_type), memories(entity.facts)),
        tone=LEVEL_TONES[TYPES[entity.privacy_type].level],
        icon="user" if entity.privacy_type in NAME_TYPES else "tag",
    )
