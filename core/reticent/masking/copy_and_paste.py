"""`mask` and `unmask`, for chats that the person copies and pastes."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

import regex

from reticent.alias.pieces import LITERAL, MaskedDraft, Piece, joined, stands_alone
from reticent.alias.variants import alias_matches, among
from reticent.compile.router import route_of_type
from reticent.errors import InputError
from reticent.live_items import Masked, MaskOptions, Replacement, Unmasked
from reticent.masking import stored
from reticent.masking.finding import RequestPassage
from reticent.masking.masker import Masker
from reticent.masking.naming import Named, Namer
from reticent.memory.settling import look_back
from reticent.memory.use_case import UseCase
from reticent.values.limits import TEXT_CHARACTERS, require_within
from reticent.values.policy import Policy
from reticent.values.ranges import Ranges
from reticent.values.statements import Value
from reticent.values.taxonomy import Level, MaskStyle, Route
from reticent.values.text import occurrences


class CopyAndPaste(UseCase):
    def mask(self, text: str, options: MaskOptions | None = None) -> Masked:
        """Text that is ready to paste into a cloud chat. Fails if the gate will not clear it."""
        require_within(len(text), TEXT_CHARACTERS, "A text to mask")
        passage = RequestPassage(_storable(text), said=True)
        (masking,) = Masker(self._workspace).mask([passage], options or MaskOptions())
        reading = masking.reading
        return self._kept(text, reading.pieces, masking.names, reading.checked)

    def mask_values(self, text: str, values: Sequence[Value], mode: MaskStyle) -> Masked:
        """Replace only these values, with numbered aliases. The gate does not check the rest."""
        require_within(len(text), TEXT_CHARACTERS, "A text to mask")
        workspace = self._workspace
        with workspace.reading() as session:
            policy = workspace.policy(session)
            blocked = Ranges((b.start, b.end) for b in workspace.knowledge(session).blocked(text))
            found = alias_matches(_storable(text)) if mode is not MaskStyle.COMPLETE else []
            literals = among(found, stored.reserved_aliases(session, found))
        pieces = joined(
            [
                *(Piece(literal.start, literal.end, LITERAL, Level.PL1) for literal in literals),
                *(piece for value in values for piece in _pieces_of(value, text, policy)),
            ]
        )
        pieces = tuple(
            replace(p, kept=False) if blocked.overlap(p.start, p.end) else p for p in pieces
        )
        namer = Namer(workspace, policy, MaskOptions(mode=mode))
        return self._kept(text, pieces, namer.name([(text[p.start : p.end], p) for p in pieces]))

    def unmask(self, text: str) -> Unmasked:
        """Put back what `mask` hid, PL4 aside. The result is for the person, not for a cloud."""
        return stored.unmask(self._workspace, _storable(text))

    def _kept(
        self, text: str, pieces: Sequence[Piece], names: Sequence[Named], checked: bool = True
    ) -> Masked:
        draft = MaskedDraft(text, pieces, [name.alias for name in names])
        stored.keep(self._workspace, draft, names)
        replacements = (
            Replacement(p.start, p.end, n.alias, p.privacy_type, p.level, p.kept and bool(n.alias))
            for p, n in zip(pieces, names, strict=True)
        )
        return Masked(draft.text, tuple(replacements), checked, look_back(self._workspace))


def _pieces_of(value: Value, text: str, policy: Policy) -> Iterator[Piece]:
    kept = route_of_type(value.privacy_type, value.level, policy)[0] is not Route.DROP
    exact = [match.span() for match in regex.finditer(regex.escape(value.text), text)]
    whole = [place for place in exact if stands_alone(text, *place)]
    # "Ann" leaves "Annex" alone, but a value that was only given as part of a word is meant.
    for place in (whole if whole and kept else exact) + occurrences(value.text, text):
        yield Piece(*place, value.privacy_type, value.level, kept)


def _storable(text: str) -> str:
    if text.encode(errors="replace").decode() != text:
        raise InputError("The text holds half of a character, so it is not valid Unicode.")
    return text
