"""What the cloud gets."""

from pathlib import Path

from sqlalchemy import select

from reticent.errors import InputError
from reticent.ingest.memory_files import render_memory_file
from reticent.items import PublicItem
from reticent.memory.searching.public import PublicIndex
from reticent.memory.settling import settle
from reticent.memory.sharing.release import for_one_request, release
from reticent.memory.use_case import UseCase
from reticent.memory.workspace import Workspace
from reticent.store.tables.publications import Publication
from reticent.values.text import language_of

_HEADINGS = {"en": "What to know about the user:\n", "zh": "关于用户：\n"}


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

    def export_instructions(self) -> str:
        """Approved memory as a list to paste into an assistant's custom instructions."""
        settle(self._workspace)
        with self._workspace.reading() as session:
            items = for_one_request(session, release(self._workspace, session))
        lines = sorted(f"- {' '.join(item.text.text.split())}\n" for item in items)
        if not lines:
            return ""
        return _HEADINGS[language_of("".join(lines))] + "".join(lines)

    def search_public(self, query: str, limit: int = 10) -> list[PublicItem]:
        """What a cloud assistant would find. Private facts have no say, even in the order."""
        settle(self._workspace)
        best = self._public_index.search(query.encode(errors="replace").decode(), limit)
        with self._workspace.reading() as session:
            found = sorted(release(self._workspace, session, best), key=lambda r: best.index(r.id))
            return [PublicItem(r.id, r.text.text) for r in for_one_request(session, found)]
