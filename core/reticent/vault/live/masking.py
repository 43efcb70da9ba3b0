"""`mask` and `unmask`, for chats that the person copies and pastes."""

from collections.abc import Sequence

from reticent.alias.pieces import LITERAL, Draft, Piece, joined
from reticent.alias.variants import among, sightings
from reticent.errors import InputError
from reticent.live_items import Masked, MaskOptions, Replacement, Unmasked
from reticent.statements import Value
from reticent.taxonomy import Level, MaskStyle
from reticent.vault.live import stored
from reticent.vault.live.finding import Passage
from reticent.vault.live.masker import Masker
from reticent.vault.live.naming import Named, Namer
from reticent.vault.steps.settling import recheck, tidy
from reticent.vault.steps.workspace import UseCase


class Masking(UseCase):
    def mask(self, text: str, options: MaskOptions | None = None) -> Masked:
        """Text that is ready to paste into a cloud chat. Fails if the gate will not clear it."""
        passage = Passage(_storable(text), said=True)
        (masking,) = Masker(self._workspace).mask([passage], options or MaskOptions())
        reading = masking.reading
        return self._kept(text, reading.pieces, masking.names, reading.checked)

    def unmask(self, text: str) -> Unmasked:
        """Put back what `mask` hid, PL4 aside. The result is for the person, not for a cloud."""
        return stored.unmask(self._workspace, _storable(text))

    def _kept(
        self, text: str, pieces: Sequence[Piece], names: Sequence[Named], checked: bool
    ) -> Masked:
        draft = Draft(text, pieces, [name.alias for name in names])
        stored.keep(self._workspace, draft, names)
        if not all(piece.kept for piece in pieces):
            recheck(self._workspace)  # The secret may stand in something that was stored earlier.
            tidy(self._workspace)
        replacements = (
            Replacement(p.start, p.end, n.alias, p.privacy_type, p.level, p.kept and bool(n.alias))
            for p, n in zip(pieces, names, strict=True)
        )
        return Masked(draft.text, tuple(replacements), checked)


def _storable(text: str) -> str:
    if text.encode(errors="replace").decode() != text:
        raise InputError("The text holds half of a character, so it is not valid Unicode.")
    return text
