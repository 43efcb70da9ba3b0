"""Memory files (`.agents/memories/*.md`): reading, writing and validating them."""

import re
import textwrap
from collections.abc import Iterator, Sequence
from pathlib import Path

import yaml

from reticent.errors import InputError
from reticent.ingest import limits
from reticent.ingest.agent_rules import lines_that_store_secrets
from reticent.ingest.fields import Fields
from reticent.ingest.files import STANDARD_INPUT, cannot_open, find_files
from reticent.ingest.front_matter import Document, split_front_matter
from reticent.ingest.notes import SECRET_WORDS, read_notes
from reticent.ingest.streams import decode
from reticent.ingest.tally import Tally
from reticent.values.chats import Conversation, Sharing
from reticent.values.cleared import Cleared
from reticent.values.findings import Analyse, Analysis
from reticent.values.read_report import Problem, ReadReport
from reticent.values.taxonomy import Level

ORIGIN = "Memory file"

_KEYS = ("id", "description", "sensitivity", "opt_in", "export", "retention")
_CHOICES = {
    "sensitivity": ("public", "internal", "confidential", "restricted"),
    "export": ("allowed", "masked", "blocked"),
}
_OPT_IN_LINE = re.compile(r"^[ \t]*opt[_-]?in[ \t]*:", re.I | re.M)
_LIKELY = 0.5

Finding = tuple[int, str]


def claims_to_be_memory_file(document: Document) -> bool:
    """True even of a malformed one, which must not slip in as an ordinary note."""
    has_key = any(document.lines_of(key) for key in ("opt_in", "sensitivity", "export"))
    return (
        has_key or document.fields.has("opt_in") or bool(_OPT_IN_LINE.search(document.body[:999]))
    )


def read_memory_file(document: Document, tally: Tally) -> Iterator[Conversation]:
    fields = document.fields
    if document.fault:
        tally.line = document.fault_line
        tally.fault(f"a memory file with {document.fault}")
        return
    if fields.get("opt_in") is not True or len(document.lines_of("opt_in")) > 1:
        tally.leave_out("a memory file without opt_in: true")
        return
    sharing = _sharing(fields)
    if findings := list(_check_front_matter(document)):
        tally.line = findings[0][0]
        tally.warn("a memory file with faulty front matter, which stays in the vault")
        sharing = Sharing.BLOCKED
    when = fields.get("updated_at", "updated", "created_at", "created", "date")
    body, first_line = document.body, document.body_line
    if SECRET_WORDS.search(description := " ".join(fields.text("description").split())):
        # The description may be all that tells a password from a word.
        body, first_line = f"{description}:\n{body}", first_line - 1
    if messages := read_notes(body, tally, when, private=fields.private, first_line=first_line):
        yield Conversation(ORIGIN, tuple(messages), fields.identifier("id"), sharing)
    else:
        tally.leave_out("a memory file without text")


def render_memory_file(id: str, text: Cleared) -> str:
    """A file that holds the cleared text, its id and nothing else about the item."""
    front_matter = {
        "id": id,
        "description": textwrap.wrap(text.text, 100)[0] if text.text.strip() else id,
        "sensitivity": "internal",
        "opt_in": True,
        "export": "allowed",
        "retention": "reviewed",
    }
    block = yaml.safe_dump(front_matter, sort_keys=False, allow_unicode=True, width=1000)
    return f"---\n{block}---\n\n{text.text.strip()}\n"


def validate(paths: Sequence[Path], analyse: Analyse) -> list[Problem]:
    """The faults of memory files and of `AGENTS.md`. No reason quotes the file."""
    problems = []
    first_with_id: dict[str, Path] = {}
    for path in _files_to_validate(paths):
        try:
            text = _load(path)
        except InputError as error:
            problems.append(Problem(str(path), 1, str(error)))
            continue
        if _is_agent_rules(path):
            reason = "tells an agent to store secrets"
            findings = [(line, reason) for line in lines_that_store_secrets(text)]
        else:
            document = split_front_matter(text)
            findings = [*_check_front_matter(document), *_check_text(document, text, analyse)]
            name = document.fields.identifier("id")
            if name and first_with_id.setdefault(name, path) != path:
                findings.append((_line(document, "id"), f"has the id of {first_with_id[name]}"))
        problems += [Problem(str(path), line, reason) for line, reason in findings]
    return sorted(set(problems))


def _files_to_validate(paths: Sequence[Path]) -> list[Path]:
    """Named files; in a project, its memories; in any other folder, all its Markdown."""
    chosen = {}
    for path in paths:
        if path == STANDARD_INPUT:
            raise InputError("Memory files are validated by name, not from standard input.")
        report = ReadReport()
        files = find_files(path, report)
        if report.problems:
            raise InputError(f"{path} cannot be checked in full: {report.problems[0]}.")
        is_project = any((path / name).exists() for name in (".agents", ".git", "AGENTS.md"))
        for file in files:
            in_scope = file.place.in_memories_folder or not (is_project or path.name == ".agents")
            is_memory = in_scope and file.path.suffix.lower() == ".md"
            if file.place.chosen or is_memory or _is_agent_rules(file.path):
                chosen[file.path.resolve()] = file.path
    return list(chosen.values())


def _is_agent_rules(path: Path) -> bool:
    return path.name.lower() == "agents.md"


def _load(path: Path) -> str:
    try:
        if path.stat().st_size > limits.TEXT_FILE_CHARACTERS:
            raise InputError(f"a file over {limits.TEXT_FILE_CHARACTERS // limits.MB} MB")
        with path.open("rb") as file:
            return "".join(decode(file))
    except OSError as error:
        raise InputError(cannot_open(error)) from None


def _sharing(fields: Fields) -> Sharing:
    if fields.keyword("sensitivity") == "restricted":
        return Sharing.BLOCKED
    return next((s for s in Sharing if s == fields.keyword("export")), Sharing.BLOCKED)


def _line(document: Document, key: str) -> int:
    return (document.lines_of(key) or [1])[-1]


def _check_front_matter(document: Document) -> Iterator[Finding]:
    fields = document.fields
    if document.fault or not fields:
        yield document.fault_line, document.fault or "front matter is missing"
        return
    for key in _KEYS:
        value, line = fields.get(key), _line(document, key)
        if value is None or not str(value).strip():
            yield line, f"{key} is missing"
        elif len(document.lines_of(key)) > 1:
            yield line, f"{key} is given more than once"
        elif key == "opt_in" and not isinstance(value, bool):
            yield line, "opt_in must be true or false, without quotes"
        elif key in _CHOICES and fields.keyword(key) not in _CHOICES[key]:
            yield line, f"{key} must be one of {', '.join(_CHOICES[key])}"
        elif isinstance(value, list | dict):
            yield line, f"{key} must be a single value"
    if (fields.keyword("sensitivity"), fields.keyword("export")) == ("restricted", "allowed"):
        yield _line(document, "export"), "a restricted memory cannot have export: allowed"


def _check_text(document: Document, text: str, analyse: Analyse) -> Iterator[Finding]:
    """The body, and every line of the front matter that may hold free text."""
    fixed = {line for key in _KEYS if key != "description" for line in document.lines_of(key)}
    passages = [
        (number, line.partition(":")[2] if number in document.lines_of("description") else line)
        for number, line in enumerate(text.split("\n")[: document.body_line - 1], 1)
        if number not in fixed and line.strip(" -\ufeff")
    ]
    passages.append((document.body_line, document.body))
    analyses = analyse([passage for _, passage in passages])
    for (first_line, passage), analysis in zip(passages, analyses, strict=True):
        for offset, reason in _disclosures(analysis, document.fields):
            yield first_line + passage.count("\n", 0, offset), reason


def _disclosures(analysis: Analysis, fields: Fields) -> Iterator[tuple[int, str]]:
    found = [(span.start, span.level, span.privacy_type) for span in analysis.spans]
    for clause in analysis.clauses:
        if not clause.checked:
            yield clause.start, "is in a language that cannot be checked"
        elif not any(span.overlaps(clause.start, clause.end) for span in analysis.spans):
            found += [
                (clause.start, topic.level, f"a statement on {topic}")
                for topic, score in clause.topics.items()
                if score >= _LIKELY and topic.level == Level.PL3
            ]
    sensitivity = fields.keyword("sensitivity")
    for offset, level, what in found:
        if level == Level.PL4:
            yield offset, f"holds a secret ({what}), which no memory file may"
        elif level > Level.PL1 and sensitivity == "public":
            yield offset, f"holds {level} data ({what}) and is marked public"
        elif level == Level.PL3 and _sharing(fields) == Sharing.ALLOWED:
            yield offset, f"holds {level} data ({what}) and has export: allowed"
