"""Bringing chats and notes into the vault."""

import os
from collections.abc import Iterator
from pathlib import Path

from reticent.errors import InputError
from reticent.ingest.sources import read_conversations, read_note, read_text
from reticent.items import ImportSummary
from reticent.memory.importing.importer import import_conversations, import_messages
from reticent.memory.importing.incoming import Incoming, read_by_older_writers, stored_messages
from reticent.memory.use_case import UseCase
from reticent.progress import Progress
from reticent.values.chats import Conversation
from reticent.values.limits import TEXT_CHARACTERS, require_within
from reticent.values.text import fold


class Importing(UseCase):
    def import_files(
        self, *paths: str | os.PathLike[str], progress: Progress | None = None
    ) -> ImportSummary:
        """Import files, folders and zips. Running it again adds only what is new."""
        summary, progress = ImportSummary(), progress or Progress()
        chats = read_conversations([Path(p) for p in paths], summary.read, progress.cancel.is_set)
        return import_conversations(self._workspace, chats, summary, progress)

    def import_text(self, text: str, *, progress: Progress | None = None) -> ImportSummary:
        """Import what was pasted: a chat export, a list of memories or plain text."""
        summary = ImportSummary()
        chats = read_text(text, summary.read)
        return import_conversations(self._workspace, chats, summary, progress)

    def add(self, text: str, *, origin: str = "Note", inferred: bool = False) -> ImportSummary:
        """Remember a note, which is `inferred` if an assistant wrote it. It waits for review."""
        require_within(len(text), TEXT_CHARACTERS, "A note")
        if not fold(text):
            raise InputError("The note is empty.")
        text = text.encode(errors="replace").decode()
        notes = read_note(text, self._workspace.now(), inferred=inferred)
        return import_conversations(
            self._workspace, [Conversation(origin, notes, inferred=inferred)]
        )

    def look_again(self, *, progress: Progress | None = None) -> ImportSummary:
        """Have today's writer read what is still stored of the messages that an older one read."""
        summary, progress = ImportSummary(), progress or Progress()
        with self._workspace.reading() as session:
            ids = read_by_older_writers(self._workspace, session)
        summary.read.total_bytes = len(ids)

        def counted() -> Iterator[Incoming]:
            for each in stored_messages(self._workspace, ids):
                summary.read.done_bytes += 1
                yield each

        return import_messages(self._workspace, counted(), summary, progress)

    def read_by_older_models(self) -> int:
        """How many messages `look_again` would read."""
        with self._workspace.reading() as session:
            return len(read_by_older_writers(self._workspace, session))
