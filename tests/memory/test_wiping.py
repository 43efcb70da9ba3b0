"""Rebuilding the file after an erasure, at once or in the background."""

import threading

import pytest

from reticent.store import database, wiping
from reticent.store.database import Database
from tests.scripted import open_vault, without_detection
from tests.support import item_with, say, stored


@pytest.fixture
def large(vault, monkeypatch):
    """A vault that counts as large, and whose background wipe waits until it is closed."""
    monkeypatch.setattr(wiping, "_LARGE_BYTES", 0)
    monkeypatch.setattr(wiping, "_PAUSE_SECONDS", 600)
    say(vault, "I love jazz.", "I drink green tea every morning.")
    vault.wipe_in_background()
    return vault


def test_a_small_vault_is_wiped_at_once_even_if_it_may_wait(vault, home):
    say(vault, "I love jazz.")
    vault.wipe_in_background()
    assert vault.cloud.receipt(vault.forget(item_with(vault, "jazz").id)).wiped
    assert not stored(home, "jazz")


def test_forgets_share_one_rebuild_and_are_not_done_before_it(large, home, clock, monkeypatch):
    rebuilds, vacuum = [], Database._vacuum
    monkeypatch.setattr(Database, "_vacuum", lambda *given: rebuilds.append(vacuum(*given)))
    for words in ("jazz", "tea"):
        large.forget(item_with(large, words).id)
    assert (large.items(), large.recall("jazz")) == ([], [])
    assert [receipt.done for receipt in large.cloud.receipts()] == [False, False]
    large.close()
    assert (stored(home, "jazz"), stored(home, "green tea")) == (False, False)
    with open_vault(clock=clock) as reopened:
        assert [receipt.done for receipt in reopened.cloud.receipts()] == [True, True]
    assert len(rebuilds) == 1


@pytest.mark.parametrize("give_way_seconds", [0, 60])
def test_it_is_wiped_while_the_vault_stays_open(large, home, monkeypatch, give_way_seconds):
    monkeypatch.setattr(wiping, "_PAUSE_SECONDS", 0.01)
    monkeypatch.setattr(wiping, "_GIVE_WAY_SECONDS", give_way_seconds)
    receipt_id = large.forget(item_with(large, "jazz").id)
    large._workspace.wiper._next.result()
    assert large.cloud.receipt(receipt_id).done
    assert not stored(home, "jazz")


@pytest.mark.parametrize("give_way", [False, True])
def test_only_a_rebuild_that_gives_way_stops_for_a_writer(vault, monkeypatch, give_way):
    monkeypatch.setattr(database, "_STEPS_BETWEEN_LOOKS", 50)
    say(vault, "I love jazz.")
    store, vacuum = vault._workspace.database, Database._vacuum
    jazz = item_with(vault, "jazz").id
    writer = threading.Thread(target=vault.archive, args=(jazz,))

    def with_a_writer(self, give_up):
        def look():
            if writer.ident is None:
                writer.start()
                while not self._writers:
                    writer.join(0.001)
            return give_up()

        vacuum(self, look)

    monkeypatch.setattr(Database, "_vacuum", with_a_writer)
    assert store.wipe(give_way=give_way) is not give_way
    writer.join()
    assert vault.history(jazz).item.archived


def test_a_receipt_is_open_while_a_reader_blocks_the_rebuild(vault, home, monkeypatch):
    monkeypatch.setattr(database, "_WIPE_WAIT_MS", 0)
    say(vault, "I love jazz.")
    with vault._workspace.reading() as session:
        session.connection().exec_driver_sql("SELECT * FROM header").all()
        receipt_id = vault.forget(item_with(vault, "jazz").id)
        assert (vault.cloud.receipt(receipt_id).done, stored(home, "jazz")) == (False, True)
    vault.tidy()
    assert (vault.cloud.receipt(receipt_id).done, stored(home, "jazz")) == (True, False)


def test_the_command_shows_the_receipt_first_and_ends_with_the_file_wiped(large, home, cli):
    assert "once the vault's file is rebuilt" in cli("forget", item_with(large, "jazz").id).out
    assert not stored(home, "jazz")
    assert "done" in cli("receipts").out


def test_a_source_is_forgotten_and_wiped_though_detection_fails(vault, home):
    say(vault, "I love jazz.", "I bake sourdough every weekend.", day="2026-01-01")
    say(vault, "I love jazz.", day="2026-02-01")
    source = vault.history(item_with(vault, "sourdough").id).sources[0].source_id
    with without_detection() as broken:
        assert broken.cloud.receipt(broken.forget_source(source)).done
    assert not stored(home, "sourdough")
