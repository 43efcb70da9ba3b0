"""Importing what is new in the folders that the person chose to have watched."""

from collections.abc import Iterator
from pathlib import Path

from sqlalchemy import select

from reticent.errors import InputError
from reticent.ingest.sources import read_conversations
from reticent.items import ImportSummary
from reticent.memory.importing.importer import import_conversations
from reticent.memory.use_case import UseCase
from reticent.progress import Progress
from reticent.store.tables.sources import WatchedFile

_LOGS = ("*.jsonl", "*.jsonl.zst", "*.jsonl.gz")


class Watching(UseCase):
    def import_watched(self, progress: Progress | None = None) -> ImportSummary:
        """Look once through `Preferences.watched_folders`, and read the logs that have changed."""
        summary, progress = ImportSummary(), progress or Progress()
        with self._workspace.reading() as session:
            folders = self._workspace.preferences(session).watched_folders
            seen = {row.path: row.stamp for row in session.scalars(select(WatchedFile))}
        for folder in folders:
            if not folder.is_dir():
                summary.read.add_problem(f"{folder}: the watched folder is not there")
        found = (each for folder in folders for each in self._logs(folder))
        changed = {path: row for path, row in found if seen.get(row.path) != row.stamp}
        if not changed:
            return summary
        try:
            chats = read_conversations(list(changed), summary.read, progress.cancel.is_set)
            import_conversations(self._workspace, chats, summary, progress)
        except InputError as error:
            # A log that no human has typed into yet is ordinary here.
            summary.read.add_problem(str(error))
            if not all(path.exists() for path in changed):
                return summary
        if not summary.cancelled:
            with self._workspace.writing(visible=False) as session:
                for row in changed.values():
                    session.merge(row)
        return summary

    def _logs(self, folder: Path) -> Iterator[tuple[Path, WatchedFile]]:
        digest = self._workspace.hasher.digest
        for path in (path for pattern in _LOGS for path in folder.rglob(pattern)):
            try:
                status = path.stat()
            except OSError:  # Agents delete old logs at any time.
                continue
            stamp = digest("stamp", f"{status.st_size} {status.st_mtime_ns}")
            yield path, WatchedFile(path=digest("path", str(path)), stamp=stamp)
