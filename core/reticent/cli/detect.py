"""Commands that need no vault."""

import sys
from collections.abc import Iterator
from itertools import groupby
from pathlib import Path
from queue import Queue
from threading import Thread
from typing import Annotated, Any

import typer

from reticent.cli.inputs import given_text, json_lines
from reticent.cli.output import (
    counted,
    hint,
    note,
    print_json,
    say,
)
from reticent.cli.session import MODELS
from reticent.errors import InputError

_BATCH = 32


def register(app: typer.Typer) -> None:
    app.command()(detect)
    app.command()(validate)


def detect(
    text: Annotated[list[str] | None, typer.Argument(help="By default, standard input.")] = None,
    jsonl: Annotated[
        bool,
        typer.Option("--jsonl", help='Read {"text", "user_name"} lines, write {"spans"} lines.'),
    ] = False,
) -> None:
    """Find private details in text. Needs no vault."""
    if not jsonl:
        (answer,) = _answers([{"text": given_text(text or ["-"])}])
        for span in answer["spans"]:
            say(f"{span['privacy_level']}  {span['privacy_type']}: {span['original_text']}")
        if not answer["checked"]:
            note("Not checked: part of the text is in neither English nor Chinese.")
        elif not answer["spans"]:
            note("Nothing private was found.")
        return
    for batch in _as_they_come(json_lines(text=str)):
        for answer in _answers(batch):
            print_json(answer)
        sys.stdout.flush()


def validate(
    paths: Annotated[
        list[Path] | None, typer.Argument(help="Files or folders. By default, this folder.")
    ] = None,
) -> None:
    """Check .agents/memories/*.md and AGENTS.md, as a pre-commit hook would."""
    from reticent.vault.standalone import check_memory_files

    problems = check_memory_files(paths or [Path()], MODELS.get())
    for problem in problems:
        say(str(problem))
    if problems:
        raise InputError(f"The memory files have {counted(len(problems), 'problem')}.")
    hint("No problem was found.")


def _answers(records: list[dict[str, Any]]) -> Iterator[dict[str, Any]]:
    from reticent.vault.standalone import detect

    for name, group in groupby(records, lambda record: record.get("user_name")):
        if not isinstance(name, str | None):
            raise InputError('"user_name" must be text.')
        texts = [record["text"] for record in group]
        for text, analysis in zip(texts, detect(texts, name, MODELS.get()), strict=True):
            spans = [
                {
                    "start": span.start,
                    "end": span.end,
                    "original_text": text[span.start : span.end],
                    "privacy_type": span.privacy_type,
                    "privacy_level": span.level,
                    "confidence": round(span.confidence, 3),
                    "rule": span.rule,
                }
                for span in analysis.spans
            ]
            yield {"spans": spans, "checked": analysis.checked}


def _as_they_come(records: Iterator[dict[str, Any]]) -> Iterator[list[dict[str, Any]]]:
    """Batches use both cores, yet a caller that waits for each answer is never kept waiting."""
    queue: Queue[dict[str, Any] | Exception | None] = Queue(_BATCH)

    def read() -> None:
        try:
            for record in records:
                queue.put(record)
            queue.put(None)
        except Exception as error:
            queue.put(error)

    Thread(target=read, daemon=True).start()
    while True:
        arrived = [queue.get(), *(queue.get() for _ in range(queue.qsize()))]
        yield [record for record in arrived if isinstance(record, dict)]
        if isinstance(arrived[-1], Exception):
            raise arrived[-1]
        if arrived[-1] is None:
            return
