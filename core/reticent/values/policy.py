"""The person's rules for what may leave, and their YAML form."""

from typing import Annotated, Literal, Self

import yaml
from pydantic import (
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    ValidationError,
    field_validator,
    model_validator,
)

from reticent.errors import PolicyError
from reticent.values.taxonomy import TYPES, Level, MaskStyle, Route, Scope
from reticent.values.text import fold

_Days = Annotated[int, Field(ge=1, le=36_500)]
_Auc = Annotated[float, Field(ge=0.5, le=1)]
_AnyCaseLevel = Annotated[Level, BeforeValidator(lambda v: v.upper() if isinstance(v, str) else v)]
_ROOT = "public_memory"
_TERM_LISTS = "always_private", "never_private"
_COMMAS = frozenset("，、；")


class _Section(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, hide_input_in_errors=True)


class Routes(_Section):
    pl1: Route = Route.PUBLIC_ABSTRACT
    pl2: Route = Route.PUBLIC_ABSTRACT
    pl3: Route = Route.LOCAL_ONLY
    pl4: Route = Route.DROP

    @field_validator("pl4")
    @classmethod
    def _secrets_are_dropped(cls, route: Route) -> Route:
        if route is not Route.DROP:
            raise ValueError("PL4 is never kept, so it must be drop")
        return route


class AliasScopes(_Section):
    pl2: Scope = Scope.TASK
    pl3: Scope = Scope.SESSION
    pl4: Scope = Scope.TURN

    @field_validator("pl4")
    @classmethod
    def _secrets_last_one_turn(cls, scope: Scope) -> Scope:
        if scope is not Scope.TURN:
            raise ValueError("PL4 is never kept, so it must be turn")
        return scope


class Aliases(_Section):
    session_days: _Days = 7
    task_days: _Days = 30
    allow_persistent: bool = False


class LeakageBudget(_Section):
    exact_recovery: Annotated[float, Field(ge=0, le=1)] = 0.01
    attribute_attack_auc: _Auc = 0.55
    linkage_attack_auc: _Auc = 0.55


class Selector(_Section):
    max_public_tokens: Annotated[int, Field(ge=0)] = 128
    candidate_levels: Annotated[int, Field(ge=1, le=4)] = 4


class Masking(_Section):
    style: MaskStyle = MaskStyle.TYPE_SPECIFIC
    from_level: Annotated[_AnyCaseLevel, Field(gt=Level.PL1)] = Level.PL2


class Retention(_Section):
    transcript_days: Annotated[int, Field(ge=0, le=36_500)] = 30
    secret_fingerprint_days: _Days = 365
    public_days: _Days | None = None


class Policy(_Section):
    """What may leave the vault, and for how long things are kept. Immutable."""

    mode: Literal["minimal_sufficient", "typed_masking"] = "minimal_sufficient"
    policy: Routes = Routes()
    type_overrides: dict[str, Route] = {}
    always_private: tuple[str, ...] = Field(default=(), repr=False)
    never_private: tuple[str, ...] = Field(default=(), repr=False)
    auto_approve: tuple[Annotated[_AnyCaseLevel, Field(lt=Level.PL4)], ...] = ()
    utility_floor: Annotated[float, Field(ge=0, le=1)] = 0.98
    leakage_budget: LeakageBudget = LeakageBudget()
    alias_scope: AliasScopes = AliasScopes()
    aliases: Aliases = Aliases()
    selector: Selector = Selector()
    masking: Masking = Masking()
    retention: Retention = Retention()

    @field_validator("type_overrides")
    @classmethod
    def _types_exist(cls, overrides: dict[str, Route]) -> dict[str, Route]:
        names = {name.casefold(): name for name in TYPES}
        for position, (name, route) in enumerate(overrides.items(), 1):
            if name.casefold() not in names:
                raise ValueError(f"entry {position} is not a type such as Email or Real Name")
            if TYPES[names[name.casefold()]].level is Level.PL4 and route is not Route.DROP:
                raise ValueError(f"{name} is PL4 and never kept, so it must be drop")
        return {names[name.casefold()]: route for name, route in overrides.items()}

    @field_validator("always_private", "never_private")
    @classmethod
    def _terms_can_match(cls, terms: tuple[str, ...]) -> tuple[str, ...]:
        if not all(map(fold, terms)):
            raise ValueError("every term needs a letter or a digit")
        return terms

    @model_validator(mode="after")
    def _is_consistent(self) -> Self:
        scopes = (self.alias_scope.pl2, self.alias_scope.pl3)
        if Scope.PERSISTENT in scopes and not self.aliases.allow_persistent:
            raise ValueError("persistent aliases need aliases.allow_persistent: true")
        if set(map(fold, self.always_private)) & set(map(fold, self.never_private)):
            raise ValueError("a term is in both always_private and never_private")
        return self

    def route_for(self, level: Level) -> Route:
        route: Route = getattr(self.policy, level.lower())
        return route

    def scope_for(self, level: Level) -> Scope | None:
        scope: Scope | None = getattr(self.alias_scope, level.lower(), None)
        return scope

    def changed(self, **settings: object) -> "Policy":
        """A checked copy with some settings replaced. A dict is merged into its section."""
        unnamed = set(_TERM_LISTS) - self.model_fields_set
        current = self.model_dump(mode="json", exclude=unnamed)
        for name, value in settings.items():
            is_section = isinstance(getattr(self, name, None), _Section) and isinstance(value, dict)
            current[name] = current[name] | value if is_section else value
        return _validated(current)

    def keeping_terms_of(self, earlier: "Policy") -> "Policy":
        """With the earlier policy's own terms, in each list that this one does not name."""
        kept = {n: getattr(earlier, n) for n in _TERM_LISTS if n not in self.model_fields_set}
        if "never_private" in kept:
            private = set(map(fold, self.always_private))
            kept["never_private"] = [t for t in earlier.never_private if fold(t) not in private]
        return self.changed(**kept)

    def to_yaml(self) -> str:
        document = {_ROOT: self.model_dump(mode="json")}
        return yaml.safe_dump(document, sort_keys=False, allow_unicode=True)

    @staticmethod
    def from_yaml(text: str) -> "Policy":
        document = _parse(text)
        if not isinstance(document, dict) or list(document) != [_ROOT]:
            raise PolicyError(f"A policy must have {_ROOT} as its only top-level key{_hint(text)}.")
        return _validated(document[_ROOT])


class _LiteralLoader(yaml.SafeLoader):
    """Leaves scalars as text, so the terms `0123` and `no` stay what was typed."""

    yaml_implicit_resolvers = {  # noqa: RUF012
        first: [rule for rule in rules if rule[0].endswith(":null")]
        for first, rules in yaml.SafeLoader.yaml_implicit_resolvers.items()
    }

    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> dict:  # type: ignore[type-arg]
        mapping = super().construct_mapping(node, deep)
        if len(mapping) < len(node.value):
            line = node.start_mark.line + 1
            raise PolicyError(f"The policy gives a setting twice in the section at line {line}.")
        return mapping

    def construct_sequence(self, node: yaml.SequenceNode, deep: bool = False) -> list[object]:
        # [张三，李四] would be one term, and protect neither name.
        for entry in node.value if node.flow_style else ():
            if isinstance(entry, yaml.ScalarNode) and not entry.style and _COMMAS & {*entry.value}:
                raise PolicyError(
                    f"The policy has a full-width comma at line {entry.start_mark.line + 1}; "
                    "separate entries with a plain comma, or put the entry in quotes."
                )
        return super().construct_sequence(node, deep)


def _parse(text: str) -> object:
    try:
        return yaml.load(text, _LiteralLoader)
    except (yaml.YAMLError, RecursionError, ValueError) as error:
        mark = getattr(error, "problem_mark", None)
    place = f" at line {mark.line + 1}" if mark else ""
    raise PolicyError(f"The policy is not valid YAML{place}{_hint(text)}.")


def _hint(text: str) -> str:
    signs = {
        "\t": "a tab",
        "\xa0": "a non-breaking space",
        "```": "a Markdown fence",
        "：": "a full-width colon",
    }
    hint = next((f"; it has {name}" for sign, name in signs.items() if sign in text), "")
    return hint if text.strip() else "; it is empty"


def _validated(settings: object) -> Policy:
    try:
        return Policy.model_validate(settings)
    except ValidationError as error:
        first = error.errors(include_input=False)[0]
    where = ".".join(map(str, first["loc"])) or _ROOT
    cause = {
        "extra_forbidden": "there is no such setting",
        "model_type": "it must be a section of settings",
        "tuple_type": "it must be a list",
    }.get(first["type"], first["msg"].removeprefix("Value error, ").replace("Input", "it"))
    raise PolicyError(f"The policy cannot be used at {where}: {cause}.")
