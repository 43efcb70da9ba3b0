"""Makes clean messages, and counts what is wrong with one file."""

import re
import unicodedata

from reticent.errors import InputError
from reticent.ingest import limits
from reticent.ingest.dates import read_date
from reticent.values.chats import Message
from reticent.values.escapes import without_invisibles
from reticent.values.read_report import ReadReport

# Between the parts of a message. Cleaning makes a line break of it.
PART_BREAK = "\u2029"
_COLOUR_OR_CONTROL = re.compile(r"\x1b\[[0-9;]*[A-Za-z]|[\x00-\x08\x0e-\x1f\x7f\ufeff]")
_LINE_END = re.compile(r"\r\n?|[\x0b\x0c\x85\u2028\u2029]")
_SURROGATE = re.compile(r"[\ud800-\udfff]")
_LOST = "\ufffd"
_TOO_LONG = (
    f"a message of more than {limits.MESSAGE_CHARACTERS:,} characters "
    "(split it into shorter ones, and import again)"
)


class UnreadableError(InputError):
    """The rest of a file cannot be read. The message is the reason, as the report counts it."""


class UnknownFormatError(UnreadableError):
    """The file is sound, and is nothing that Reticent reads."""


class Tally:
    """The report as seen from one place in one file. Reasons never quote the file."""

    def __init__(self, report: ReadReport, file: str) -> None:
        self._report = report
        self._file = "".join(c if c.isprintable() else "?" for c in file)
        self.line: int | None = None
        self.faults = 0

    def leave_out(self, reason: str, count: int = 1) -> None:
        """Count what is rightly not imported."""
        if count:
            self._report.skipped[reason] += count

    def fault(self, reason: str, count: int = 1) -> None:
        """Count what could not be imported, and say where it is."""
        self.leave_out(reason, count)
        self.faults += 1
        self._locate(reason)

    def warn(self, reason: str) -> None:
        """Count a flaw in what is imported all the same."""
        self._report.warnings[reason] += 1
        self._locate(reason)

    def message(
        self, text: str, when: object = None, *, private: bool = False, is_memory: bool = False
    ) -> list[Message]:
        """The message, or nothing when the text is empty or unusable."""
        if len(text) > limits.MESSAGE_CHARACTERS:
            self.fault(_TOO_LONG)
            return []
        parts = tuple(map(clean, text.split(PART_BREAK))) if PART_BREAK in text else ()
        if not (text := clean(text).strip()):
            self.leave_out("a message without text")
            return []
        if (lost := text.count(_LOST)) > max(2, len(text) // 10):
            self.fault("text in an unknown encoding (save the file as UTF-8)")
            return []
        if lost:
            self.warn("a message with unreadable characters")
        said_at, warning = read_date(when)
        if warning:
            self.warn(warning)
        return [Message(text, said_at, private, is_memory, parts=parts)]

    def _locate(self, reason: str) -> None:
        place = self._file if self.line is None else f"{self._file}, line {self.line}"
        self._report.add_problem(f"{place}: {reason}")


def clean(text: str) -> str:
    """Valid, composed Unicode with plain spaces and line ends, and no invisible controls."""
    text = _LINE_END.sub("\n", _COLOUR_OR_CONTROL.sub("", text))
    if not text.isascii():
        text = without_invisibles(text)
        text = unicodedata.normalize("NFC", _SURROGATE.sub(_LOST, text).replace("\xa0", " "))
    return text
