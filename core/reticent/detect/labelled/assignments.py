"""A value right after its label: settings, JSON, forms, flags and calls."""

from collections.abc import Iterator, Sequence

import regex

from reticent.detect.labelled.labels import Label
from reticent.detect.labelled.values import (
    Found,
    Range,
    is_code,
    is_field_name,
    is_function_word,
    is_real,
    line_before,
    quoted_at,
    said_at,
    token_at,
    words_at,
)
from reticent.detect.language import is_english_word

ASSIGNS = regex.compile(
    r"""(?:["'`”]\]?|\*{1,2}|(?:[ ]\(|（)[^()（）\n]{1,30}[)）])?
    (?:[ ]?:[ ]?&?(?i:str|string|bytes|secretstr)(?=[ ]?=))?
    (?P<gap>[ \t]{0,40})(?P<sign>=>|:=|\?=|={1,3}|!=|:(?!:)|->|→|(?<=[ ])[-—](?=[ ]))
    (?:\*\*(?=\s))?[ \t]{0,40}""",
    regex.X,
)
_SPACE = regex.compile(r"[ \t]{1,40}(?:\\\n\s{0,40})?")
_FLAG = regex.compile(r"(?<![^\s\"'\[])--?$")
_DIRECTIVE = regex.compile(r"^\s*(?:(?:ENV|ARG|setenv|setx?|set -g?x|machine .*|login \S+) )?$")
_STORES = regex.compile(r"\b(?:config|configure|secrets?) set(?: --?\w+)* $")
_CALL = regex.compile(r"\(\s?")
_ARGUMENT = regex.compile(r"""["']\s{0,20},\s{0,20}""")
_ENDS_LINE = regex.compile(r"[ \t\r]*(?:$|\n|#)")
_ENDS_FIELD = regex.compile(r"[ \t\r]*(?:$|[\n#,;}])")
_UNPACKS = regex.compile(r"^\s*[\w.]+ ?[,=] $")
_VARIABLE = regex.compile(r"[$A-Za-z_]+(?:[_.][A-Za-z_]+|(?<=[a-z])[A-Z][a-z]+)+|\$\w+")


def assigned(text: str, labels: Sequence[Label]) -> Iterator[Found]:
    for label in labels:
        link = ASSIGNS.match(text, label.end)
        place = _after_sign(text, label, link) if link else _beside(text, label)
        if place and is_real(text[slice(*place)]):
            yield label, place


def _after_sign(text: str, label: Label, link: regex.Match[str]) -> Range | None:
    at, sign, before = link.end(), link["sign"], line_before(text, label.start)
    is_key = bool(regex.search(r"""(?:^[\s>*-]*|[{,]\s?|["'`])$""", before))
    is_name = is_key or not text[label.start : label.end].isalpha()
    if quoted := quoted_at(text, at):
        return quoted if not label.weak or is_name or "=" in sign else None
    if sign in ("==", "===", "!=") or text[at : at + 1] in "{[|>":
        return None
    if "=" in sign:
        return _unquoted(text, label, at, before, spaced=bool(link["gap"]))
    token = token_at(text, at)
    in_code = token and is_key and text.startswith((",", ";"), token[1])
    if token and in_code and _VARIABLE.fullmatch(text, *token):
        return None
    if not label.weak:
        return (
            said_at(text, at)
            if sign == ":" or (is_key and token and _ENDS_LINE.match(text, token[1]))
            else None
        )
    beside_a_user = regex.search(r"(?i)\b(?:user(?:name)?|login)\b ?:", before)
    alone = (
        token and sign == ":" and (is_name or beside_a_user) and _ENDS_FIELD.match(text, token[1])
    )
    return said_at(text, at) if alone and not label.word.startswith("cred") else None


def _unquoted(text: str, label: Label, at: int, before: str, *, spaced: bool) -> Range | None:
    """After an equals sign, where code has a variable and a settings file has the secret."""
    if not (token := token_at(text, at)):
        return said_at(text, at)
    value, ends_line = text[slice(*token)], _ENDS_LINE.match(text, token[1])
    if before.endswith(("?", "&")) or regex.search(r"&\w+=", value):
        return at, at + len(regex.split("[&#]", value)[0])
    in_code = regex.search(r"\([^)]*$|\b(?:let|const|var) $", before) or (
        spaced and (before[:1].isspace() or not ends_line)
    )
    if is_code(value) or (in_code and _VARIABLE.fullmatch(value)):
        return None
    if (
        spaced
        and value.isalpha()
        and (_UNPACKS.search(before) or text.startswith(("self.", "this."), label.start))
    ):
        return None
    if label.weak and in_code and not regex.search(r"\d{4}", value):
        return None
    if spaced and not ends_line:
        return said_at(text, at)
    # A line of a settings file is one value, whatever signs it has.
    rest = regex.match(r"\S*", text[at : at + 2000]) if not before.strip() else None
    if rest and text[label.start : label.end].isupper() and len(rest[0]) > len(value):
        return at, at + len(rest[0])
    words = words_at(text, at)
    if words and not before.strip() and _ENDS_LINE.match(text, words[1]):
        # After a variable, a shell takes the next word for a command.
        return (
            words if all(map(is_english_word, text[token[1] : words[1]].lower().split())) else token
        )
    return token


def _beside(text: str, label: Label) -> Range | None:
    """With no sign between them."""
    before, name = line_before(text, label.start), text[label.start : label.end]
    if call := _CALL.match(text, label.end):
        return quoted_at(text, call.end()) if regex.search(r"(?:\.|\bset_?)\w+$", name) else None
    if argument := _ARGUMENT.match(text, label.end):
        return _second_argument(text, before, argument.end())
    if not (space := _SPACE.match(text, label.end)):
        return None
    quoted, token = quoted_at(text, space.end()), token_at(text, space.end())
    value = text[slice(*token)] if token else ""
    if _FLAG.search(before) or _STORES.search(before):
        is_help = is_field_name(value) and (
            value.isupper() or regex.search(r"(?i)\bthe -+$", before)
        )
        is_value = not (value.startswith(("-", "pass:")) or is_help or is_function_word(value))
        return quoted or (token if is_value else None)
    if label.weak and name.isalpha():
        return None
    is_setting = _DIRECTIVE.match(before) and (name.islower() or not name.isalpha())
    if token and is_setting and _ENDS_LINE.match(text, token[1]) and not is_field_name(value):
        return said_at(text, space.end())
    return quoted


def _second_argument(text: str, before: str, at: int) -> Range | None:
    """As in `define("DB_PASSWORD", "x")`, but not in a list of the names of fields."""
    if not (quoted := quoted_at(text, at)):
        return None
    is_pair = regex.search(r"""[(\[]\s?["']$""", before) and regex.match(
        r"\s?[)\]]", text[quoted[1] + 1 : quoted[1] + 3]
    )
    value = text[slice(*quoted)]
    is_flag = _FLAG.search(before) and not value.startswith("-") and "add_argument" not in before
    return quoted if (is_pair or is_flag) and not is_field_name(value) else None
