"""The people and things that the vault knows, with their aliases and their memories."""

from collections.abc import Iterator
from functools import partial

from reticent.items import AliasInfo, EntityInfo, Item
from reticent.values.taxonomy import NAME_TYPES, TYPES
from reticent_app.items.lines import item_line
from reticent_app.memories.forget_about import forget_about
from reticent_app.shell.desk import Desk
from reticent_app.shell.screen import Screen
from reticent_app.widgets.controls import button
from reticent_app.widgets.empty import empty_state, no_match
from reticent_app.widgets.forms import facts, ruled_card
from reticent_app.widgets.holder import Holder
from reticent_app.widgets.layout import STRETCH, Part, box, column, row, rule, scrolling
from reticent_app.widgets.row_painter import Row
from reticent_app.widgets.rows import RowList
from reticent_app.widgets.search import SearchField
from reticent_app.widgets.stack import OrEmpty
from reticent_app.widgets.text import chip, label, selectable
from reticent_app.words.language import tr
from reticent_app.words.names import LEVEL_TONES, level_name, level_tag, scope_name, state_name
from reticent_app.words.quantities import day, dotted, memories
from reticent_app.words.sentences import explain
from reticent_app.work.jobs import Lane
from reticent_app.work.latest import Latest

_MOST_ALIASES, _MOST_MEMORIES = 20, 8


class PeoplePage(Screen):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._entities: list[EntityInfo] = []
        self._loader = Latest(
            self.session, self, self._adopt, self._fail, lane=Lane.LISTING, worth_showing=True
        )
        self._memories = Latest(self.session, self, self._show)
        self._list, self._detail = RowList(tr("People and things"), _describe), Holder()
        self._list.moved.connect(self._look_up)
        self._search = SearchField(self, self._list)
        self._search.textChanged.connect(self._fill)
        self._matches = OrEmpty(self._list, no_match(self._search.clear))
        left = box(column(row(self._search, margins=(12, 12, 12, 6)), (self._matches, 1), gap=0))
        right = scrolling(column(self._detail, STRETCH, margins=20))
        empty = empty_state(
            "users",
            tr("No people or things yet"),
            tr("Names, addresses and other private details from your chats are listed here."),
            button(tr("Import chats…"), desk.importer.start),
        )
        self._body = OrEmpty(box(row((left, 4), rule(upright=True), (right, 6), gap=0)), empty)
        self.setLayout(column(self._body))
        self.setFocusProxy(self._list)

    def refresh(self) -> None:
        self._loader.ask(lambda vault: vault.entities())

    def _adopt(self, entities: list[EntityInfo]) -> None:
        self._entities = entities
        self._body.show_content(bool(entities))
        self._fill()

    def _fail(self, error: Exception) -> None:
        self._body.show_failure(error, self.refresh)

    def _fill(self) -> None:
        wanted, current = self._search.text().strip().casefold(), self._list.current()
        found = [e for e in self._entities if wanted in "\n".join(e.spellings).casefold()]
        self._list.fill(found)
        self._matches.show_content(bool(found))
        if found:
            same = (
                n for n, e in enumerate(found) if current and e.spellings[0] == current.spellings[0]
            )
            self._list.select([next(same, 0)], scroll=False)
        else:
            self._memories.drop()
            self._detail.hold()

    def _look_up(self) -> None:
        if entity := self._list.current():
            self._memories.ask(lambda v: (entity, v.items_mentioning(entity, _MOST_MEMORIES)))

    def _show(self, found: tuple[EntityInfo, list[Item]]) -> None:
        self.session.jobs.in_turns(self, self._detail.steps_to_hold(self._parts(*found), gap=14))

    def _parts(self, entity: EntityInfo, items: list[Item]) -> Iterator[Part]:
        level, (name, *others) = TYPES[entity.privacy_type].level, entity.spellings
        kind = label(explain(entity.privacy_type), "muted")
        yield row(chip(level_name(level), LEVEL_TONES[level]), (kind, 1))
        yield selectable(name, "title")
        if others:
            yield facts([(tr("Also written as"), "\n".join(others))])
        if items:
            title = tr("Appears in {memories}", memories=memories(entity.facts))
            lines = [item_line(self.desk, i.id, i.fact, state_name(i.state)) for i in items]
            yield column(label(title, "caption"), ruled_card(*lines, gap=7), gap=6)
        aliases = [(alias.name, _term(alias)) for alias in entity.aliases[-_MOST_ALIASES:]]
        none = tr("No alias has been issued for it.")
        yield column(
            label(tr("Aliases"), "caption"),
            facts(aliases) if aliases else label(none, "muted"),
            gap=6,
        )
        forget = partial(forget_about, self, self.desk, name)
        yield row(button(tr("Forget everything about this…"), forget, "danger"), STRETCH)


def _term(alias: AliasInfo) -> str:
    until = tr("until {day}", day=day(alias.expires_at)) if alias.expires_at else None
    return dotted(scope_name(alias.scope), until)


def _describe(entity: EntityInfo) -> Row:
    level = TYPES[entity.privacy_type].level
    return Row(
        entity.spellings[0],
        explain(entity.privacy_type),
        tag=level_tag(level),
        tone=LEVEL_TONES[level],
        icon="user" if entity.privacy_type in NAME_TYPES else "tag",
        aside=memories(entity.facts),
    )
