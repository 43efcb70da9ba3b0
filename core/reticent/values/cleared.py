"""The only type of text that may leave the device."""

from typing import final


@final
class Cleared:
    """Text that passed the gate. Only the gate makes one, and adapters accept nothing else."""

    __slots__ = ("_text",)
    _text: str

    def __init__(self) -> None:
        raise TypeError("Only the gate clears text.")

    @property
    def text(self) -> str:
        return self._text


def seal(text: str) -> Cleared:
    """For the gate alone; a test fails if other source code calls it."""
    cleared = object.__new__(Cleared)
    cleared._text = text
    return cleared
