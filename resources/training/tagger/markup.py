"""Reading the corpus, whose format corpus/README.md describes."""

import re
import zlib
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple, TypeVar

from reticent.values.taxonomy import Kind, Topic
from reticent.values.text import language_of

CORPUS = Path(__file__).parent / "corpus"
KINDS = dict(zip("PEIRSTMJ", Kind, strict=True))
TYPE_NAMES = {
    "NAME": "Real Name",
    "PERSON": "Third-Party Identifiable Info",
    "REL": "Relationship Info",
    "AGE": "Specific Age",
    "DOB": "Specific Date of Birth",
    "GENDER": "Gender",
    "PHONE": "Phone Number",
    "EMAIL": "Email",
    "ADDR": "Detailed Address",
    "ZIP": "Zip Code",
    "USER": "Account ID/Username",
    "IP": "IP Address",
    "DEVICE": "Device ID",
    "ORG": "Employer/Company Name",
    "JOB": "Job Title/Rank",
    "SCHOOL": "School",
    "BG": "Identity Background",
    "MED": "Medical Health",
    "IDNUM": "ID Number",
    "PASSPORT": "Passport Number",
    "LICENSE": "Driver's License Number",
    "PLATE": "License Plate",
    "CARD": "Bank/Payment Card Number",
    "ACCT": "Financial Account",
    "ASSET": "Assets/Income",
    "DEBT": "Debt/Loan Info",
    "TXN": "Transaction Record",
    "LOC": "Precise Location",
    "TRIP": "Itinerary/Trajectory",
    "STAY": "Accommodation Records",
    "BIO": "Biometrics",
    "MSG": "Communication Content",
    "SENS": "Sensitive Identity",
    "FAITH": "Religious Beliefs",
    "POLITICS": "Political Views/Stance",
    "MINOR": "Minor Info",
    "LEGAL": "Judicial Record",
    "PW": "Password",
    "OTP": "Verification Code",
    "ANSWER": "Security Question Answer",
    "TOKEN": "Token",
    "KEY": "Key",
    "CONN": "Database Connection String",
    "HOST": "Internal IP",
    "PROJECT": "Project Code",
    "SECRET": "Business Secret",
}
SLOT = re.compile(
    "@(NAME|PERSON|FIRST|PHONE|EMAIL|ADDR|ZIP|USER|IP|DEVICE|DOB|IDNUM|PASSPORT|LICENSE|PLATE"
    "|CARD|ACCT|ORDER|BOOKING|PW|OTP|TOKEN|KEY|HOST|CONN|TICKET|ERROR|MODEL|FILE)"
)
SLOT_CODES = {"FIRST": "PERSON", "ORDER": "TXN", "BOOKING": "STAY", "TICKET": "PROJECT"}
_CLAUSE = re.compile(r"\{([PEIRSTMJ])(?::([a-z]+))?\}")
_SPAN = re.compile(r"\[\[(?:(@[A-Z]+)|((?:(?!\[\[).)+?)\|([A-Z]+))\]\]")
_HELD_OUT_ONE_IN = 25
_Line = TypeVar("_Line")


class Part(NamedTuple):
    """A stretch of a clause: a private value if it has a type `code`, else plain text."""

    text: str
    code: str | None = None


class Clause(NamedTuple):
    kind: Kind
    topic: Topic | None
    parts: tuple[Part, ...]


class Message(NamedTuple):
    clauses: tuple[Clause, ...]
    language: str

    @property
    def text(self) -> str:
        return "".join(part.text for clause in self.clauses for part in clause.parts)

    @property
    def held_out(self) -> bool:
        """Decided by the wording around the values, so no pattern is on both sides of the split."""
        pattern = "".join(p.code or p.text for clause in self.clauses for p in clause.parts)
        return zlib.crc32(re.sub(r"[\W\d]", "", pattern).lower().encode()) % _HELD_OUT_ONE_IN == 0


def parse(line: str) -> Message:
    """Raises ValueError if the line breaks the format."""
    before, *fields = _CLAUSE.split(line)
    if before.strip() or not fields:
        raise ValueError("text before the first clause")
    clauses, previous = [], " "
    for kind, topic, body in zip(fields[::3], fields[1::3], fields[2::3], strict=True):
        if previous[-1:] in " ⏎\"'“(" or not previous[-1].isascii():
            body = body.removeprefix(" ")
        clauses.append(Clause(KINDS[kind], Topic(topic) if topic else None, _parts(body)))
        previous = body
    return Message(tuple(clauses), language_of(re.sub(r"[@|{:][A-Za-z]+", "", line)))


def _parts(body: str) -> tuple[Part, ...]:
    body = body.replace("⏎", "\n")
    parts, position = [], 0
    for span in _SPAN.finditer(body.replace("\n", " ")):
        code = span[3] or span[1][1:]
        code = SLOT_CODES.get(code, code)
        if code not in TYPE_NAMES or (span[1] and not SLOT.fullmatch(span[1])):
            raise ValueError(f"unknown type {code}")
        parts += [
            Part(body[position : span.start()]),
            Part(span[1] or body[slice(*span.span(2))], code),
        ]
        position = span.end()
    parts.append(Part(body[position:]))
    if any(re.search(r"\[\[@|\|[A-Z]+\]|\{[A-Z]:", part.text) for part in parts):
        raise ValueError("broken markup")
    return tuple(part for part in parts if part.text)


def read_corpus(folder: Path = CORPUS) -> tuple[list[Message], list[str]]:
    return read_lines(folder, parse)


def read_lines(folder: Path, read: Callable[[str], _Line]) -> tuple[list[_Line], list[str]]:
    """What the distinct lines say, and a description of each line that could not be read."""
    lines, faults = [], []
    for path in sorted(folder.glob("*.txt")):
        for number, line in enumerate(path.read_text(encoding="utf-8").split("\n"), 1):
            if line.strip() and not line.startswith("# "):
                try:
                    lines.append(read(line.strip()))
                except ValueError as fault:
                    faults.append(f"{path.name}:{number}: {fault}")
    return list(dict.fromkeys(lines)), faults
