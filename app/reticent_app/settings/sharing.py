"""Routes and alias scopes by level, overrides by type, and the person's own words."""

from collections.abc import Iterable
from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QLayout, QWidget

from reticent.values.policy import Policy
from reticent.values.taxonomy import TYPES, Level, Route, Scope
from reticent.vault.standalone import read_policy
from reticent_app.settings.policy_page import PolicyPage, preview_policy
from reticent_app.widgets.controls import button, choice, icon_button, text_field
from reticent_app.widgets.forms import named, section, setting
from reticent_app.widgets.holder import Holder
from reticent_app.widgets.layout import Part, column, row
from reticent_app.widgets.sheet import choose_paths
from reticent_app.widgets.switch import Switch
from reticent_app.widgets.text import chip, label
from reticent_app.words.language import phrase, tr
from reticent_app.words.names import LEVEL_TONES, level_name, route_name, scope_name
from reticent_app.words.sentences import explain

_EXAMPLES = {
    Level.PL1: phrase("Tastes, habits and goals"),
    Level.PL2: phrase("Names, addresses, work and school"),
    Level.PL3: phrase("Health, money, beliefs and documents"),
    Level.PL4: phrase("Passwords, codes and keys"),
}


class SharingPage(PolicyPage):
    def fields(self, policy: Policy) -> Iterable[Part]:
        self._overrides, self._override_lines = dict(policy.type_overrides), Holder()
        self._draw_overrides()
        persistent = Switch(on=policy.aliases.allow_persistent)
        yield section(
            tr("What may leave"),
            tr("A memory follows the strictest thing in it."),
            self._levels(policy),
            setting(
                tr("Allow aliases that last for good"),
                tr("A provider can then link every mention of the same person or thing."),
                self.bind("aliases.allow_persistent", persistent),
            ),
        )
        yield section(
            tr("Exceptions by type"),
            tr("For one kind of detail that should go another way than its level."),
            column(self._override_lines, self._new_override(), gap=0),
        )
        terms = []
        for path, name in (
            ("always_private", tr("Always private")),
            ("never_private", tr("Never private")),
        ):
            field = text_field(name, tr("One on each line"), 92)
            field.setPlainText("\n".join(getattr(policy, path)))
            terms.append(named(self.bind(path, field)))
        yield section(tr("Your own words"), "", row(*terms, gap=14))
        yield section(
            tr("Policy file"),
            "",
            setting(
                tr("The whole policy as YAML"),
                tr("An exported file holds your own words, unencrypted."),
                button(tr("Import…"), lambda: choose_paths(self, tr("Import"), "file", self._load)),
                button(tr("Export…"), partial(self._export, policy)),
            ),
        )

    def _levels(self, policy: Policy) -> QLayout:
        grid = QGridLayout()
        grid.setHorizontalSpacing(12)
        grid.setVerticalSpacing(10)
        grid.setColumnStretch(0, 1)
        titles = tr("Level"), tr("Route"), tr("Alias scope"), tr("Approve unseen")
        for place, title in enumerate(titles):
            grid.addWidget(label(title, "caption", wrap=False), 0, place)
        automatic = {
            level: Switch(on=level in policy.auto_approve) for level in Level if level < Level.PL4
        }

        def approved() -> list[Level]:
            return [level for level, box in automatic.items() if box.isChecked()]

        for line, level in enumerate(Level, 1):
            words = (
                chip(level_name(level), LEVEL_TONES[level]),
                label(tr(_EXAMPLES[level]), "small"),
            )
            grid.addLayout(column(*words, gap=3), line, 0)
            if level is Level.PL4:
                grid.addWidget(
                    label(tr("Never kept. No setting changes that."), "muted"), line, 1, 1, 3
                )
                continue
            route = choice(f"{titles[1]} {level}", _routes(), policy.route_for(level))
            grid.addWidget(self.bind(f"policy.{level.lower()}", route), line, 1)
            if scope := policy.scope_for(level):
                scopes = choice(f"{titles[2]} {level}", [(s, scope_name(s)) for s in Scope], scope)
                grid.addWidget(self.bind(f"alias_scope.{level.lower()}", scopes), line, 2)
            automatic[level].setAccessibleName(f"{titles[3]} {level}")
            grid.addWidget(
                self.bind("auto_approve", automatic[level], approved),
                line,
                3,
                Qt.AlignmentFlag.AlignRight,
            )
        return grid

    def _new_override(self) -> QLayout:
        kept = [(name, explain(name)) for name, each in TYPES.items() if each.level < Level.PL4]
        type_, route = choice(tr("Type"), kept), choice(tr("Route"), _routes(), Route.LOCAL_ONLY)

        def add() -> None:
            self._override(type_.currentData(), Route(route.currentData()))

        return row((type_, 1), route, button(tr("Add an exception"), add))

    def _override(self, name: str, route: Route | None) -> None:
        if route is None:
            del self._overrides[name]
        else:
            self._overrides[name] = route
        self.note_edit("type_overrides", self._overrides.copy)
        self._draw_overrides()

    def _draw_overrides(self) -> None:
        def line(name: str, route: Route) -> QWidget:
            remove = icon_button(tr("Remove"), "x", partial(self._override, name, None))
            return setting(explain(name), "", chip(route_name(route)), remove)

        lines = [line(*each) for each in self._overrides.items()]
        self._override_lines.hold(*lines, 8 if lines else None, gap=4)

    def _load(self, path: Path) -> None:
        self.session.read(
            self, lambda _: read_policy(path), partial(preview_policy, self, self.desk)
        )

    def _export(self, policy: Policy) -> None:
        def write(path: Path) -> None:
            self.session.read(
                self,
                lambda _: path.write_text(policy.to_yaml(), encoding="utf-8"),
                lambda _: self.session.tell(tr("The saved policy is exported.")),
            )

        choose_paths(self, tr("Export"), "new file", write, "policy.yaml")


def _routes() -> list[tuple[str, str]]:
    return [(route, route_name(route)) for route in Route]
