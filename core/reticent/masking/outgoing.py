"""A request body in which every text is either cleared by the gate or fixed by us."""

import json
from collections.abc import Callable
from dataclasses import dataclass, field

from reticent.values.cleared import Cleared


@dataclass(frozen=True, slots=True)
class Verbatim:
    """A word of the protocol, or an attachment that the person lets through unchecked."""

    text: str = field(repr=False)


@dataclass(frozen=True, slots=True)
class Lines:
    lines: tuple[object, ...]


@dataclass(frozen=True, slots=True)
class JsonText:
    """JSON inside a string. Its texts are checked one by one, so no escape can hide a value."""

    tree: object


@dataclass(frozen=True, slots=True)
class Record:
    """An object whose keys came from the client, and so are texts to check."""

    pairs: tuple[tuple[object, object], ...]


def encode(tree: object, fill: Callable[[object], object]) -> bytes:
    """`fill` turns every other node into cleared text or a number. Plain text is refused."""

    def plain(node: object) -> object:
        match node:
            case Cleared() | Verbatim():
                return node.text
            case None | bool() | int() | float():
                return node
            case list():
                return list(map(plain, node))
            case dict():
                return {key: plain(value) for key, value in node.items()}
            case Record():
                return {plain(key): plain(value) for key, value in node.pairs}
            case Lines():
                return "\n".join(str(plain(line)) for line in node.lines)
            case JsonText():
                return json.dumps(plain(node.tree), ensure_ascii=False)
            case str():
                raise TypeError("Only cleared text may leave.")
        return plain(fill(node))

    return json.dumps(plain(tree), ensure_ascii=False).encode(errors="replace")
