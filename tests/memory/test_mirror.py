import pytest
from sqlalchemy import event

from reticent.errors import StateError
from tests.scripted import open_vault
from tests.support import item_with, say


@pytest.fixture
def filled(vault):
    say(vault, "I love spicy Sichuan food.", "I listen to a lot of jazz.", "I enjoy hiking.")
    return vault


def test_the_mirror_follows_every_kind_of_change(filled, clock):
    vault = filled
    food, jazz, hiking = (item.id for item in vault.mirrored_items())
    changes = [
        lambda: vault.approve(jazz),
        lambda: vault.downgrade(jazz),
        lambda: vault.forget_soon(food, 60),
        lambda: vault.undo_forget(food),
        lambda: say(vault, "My email is noor.h@example.org."),
        lambda: vault.mark_private("hiking"),
        lambda: vault.archive(hiking),
        lambda: vault.forget(jazz),
    ]
    for change in changes:
        before = vault.items()
        change()
        assert vault.mirrored_items() == vault.items() != before
        assert vault.count("pending") == len(vault.items("pending"))
        with open_vault(clock=clock) as unmirrored:
            assert vault.overview() == unmirrored.overview()


def test_a_decision_has_only_its_own_item_read_again(filled):
    food, jazz, _ = filled.mirrored_items()
    filled.approve(jazz.id)
    asked = []

    @event.listens_for(filled._workspace.database._engine, "before_cursor_execute")
    def note(connection, cursor, statement, parameters, *_):
        if "FROM facts" in statement:
            asked.append(parameters)

    assert filled.mirrored_items()[0] is food
    assert asked == [(2,)]


def test_another_program_s_change_between_two_of_its_own_is_not_missed(filled, clock):
    food, jazz, hiking = filled.mirrored_items()
    filled.approve(food.id)
    with open_vault(clock=clock) as other:
        other.forget(jazz.id)
    filled.reject(hiking.id)
    assert [item.state for item in filled.mirrored_items()] == ["approved", "rejected"]


def test_a_change_that_was_rolled_back_never_shows(filled):
    before = filled.mirrored_items()
    filled.approve(item_with(filled, "Sichuan").id)
    with pytest.raises(StateError):
        filled.revoke([item.id for item in before])
    filled.reject(item_with(filled, "jazz").id)
    assert [item.state for item in filled.mirrored_items()] == ["approved", "rejected", "pending"]
