"""Vaults with enough in them to attack."""

from sqlalchemy import update

from reticent.store.tables.publications import Publication
from reticent.values.taxonomy import State
from tests.support import say

HOBBIES = (
    "origami, kayaking, ukulele music, mango lassi, lighthouses, calligraphy, ice skating, tango, "
    "bonsai trees, steam trains, ramen, mystery novels, beekeeping, opera, snooker, woodcuts, "
    "kites, pickled ginger, silent films, surfing, mosaics, dumplings, tulips, sudoku, archery, "
    "bluegrass, canoes, waffles"
)


def share_tastes(vault):
    say(vault, *(f"I really love {hobby}." for hobby in HOBBIES.split(", ")))
    vault.approve_all()
    items = vault.items(State.APPROVED)
    assert len(items) == len(HOBBIES.split(", "))
    return items


def slip_past_the_gate(vault, item, text):
    """Change an approved text in the database, as a fault in the compiler would."""
    its = Publication.id == vault.history(item.id).public_id
    with vault._workspace.writing() as session:
        session.execute(update(Publication).where(its).values(text=text))
