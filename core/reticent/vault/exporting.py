"""What the cloud gets."""

from pathlib import Path

from sqlalchemy import select

from reticent.compile.profile import as_instructions
from reticent.errors import InputError
from reticent.ingest.memory_files import render_memory_file
from reticent.items import PublicItem
from reticent.memory.searching.public import PublicIndex
from reticent.memory.settling import settle
from reticent.memory.sharing.profile import profile
from reticent.memory.sharing.release import for_one_request, release
from reticent.memory.use_case import UseCase
from reticent.memory.workspace import Workspace
from reticent.store.tables.publications import Publication


class Exporting(UseCase):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self._public_index = PublicIndex(workspace)

    def export(self) -> list[PublicItem]:
        """Every approved or synced item, checked by the gate once more."""
        settle(self._workspace)
        with self._workspace.reading() as session:
            return [PublicItem(r.id, r.text.text) for r in release(self._workspace, session)]

    def export_memory_files(self, folder: Path) -> int:
        """Write one memory file an item, and delete those of items that were withdrawn since."""
        settle(self._workspace)
        with self._workspace.reading() as session:
            files = {
                r.id: render_memory_file(r.id, r.text) for r in release(self._workspace, session)
            }
            ours = set(session.scalars(select(Publication.id)))
        try:
            folder.mkdir(parents=True, exist_ok=True)
            for path in folder.glob("*.md"):
                if path.stem in ours and path.stem not in files:
                    path.unlink()
            for name, content in files.items():
                (folder / f"{name}.md").write_text(content, encoding="utf-8", newline="\n")
        except OSError as error:
            raise InputError(f"Cannot write to {folder}: {error.strerror}.") from None
        return len(files)

    def export_instructions(self, characters: int | None = None) -> str:
        """Approved memory by subject, to paste into an assistant's custom instructions.

        Given a limit in `characters`, it keeps the most useful.
        """
        if characters is not None and characters < 1:
            raise InputError("The limit must be at least 1.")
        settle(self._workspace)
        subjects = profile(self._workspace)
        with self._workspace.reading() as session:
            released = {item.id: item for item in release(self._workspace, session)}
            items = for_one_request(session, (released[id_] for id_ in subjects if id_ in released))
        return as_instructions([(subjects[item.id], item.text.text) for item in items], characters)

    def search_public(self, query: str, limit: int = 10) -> list[PublicItem]:
        """What a cloud assistant would find. Private facts have no say, even in the order."""
        settle(self._workspace)
        best = self._public_index.search(query.encode(errors="replace").decode(), limit)
        with self._workspace.reading() as session:
            found = sorted(release(self._workspace, session, best), key=lambda r: best.index(r.id))
            return [PublicItem(r.id, r.text.text) for r in for_one_request(session, found)]
