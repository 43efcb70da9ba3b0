"""The quick cases. `python -m tests.hard_use.run` has the slow ones."""

import os
import signal
from contextlib import contextmanager

import pytest

from reticent.detect.known import KnownValues
from reticent.errors import VaultError
from reticent.values.taxonomy import Level
from reticent.values.text import Folded
from tests.hard_use.conditions import (
    BAIT,
    HOBBIES,
    bait,
    bound_by_permissions,
    make_read_only,
    reticent,
    spoil_page,
)
from tests.hard_use.writers import write_from_everywhere
from tests.scripted import open_vault, restore_vault
from tests.support import item_with, say, stored

resource = pytest.importorskip("resource", reason="these conditions are made with POSIX's means")


@contextmanager
def no_file_grows_beyond(size):
    before = resource.getrlimit(resource.RLIMIT_FSIZE)
    handler = signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
    resource.setrlimit(resource.RLIMIT_FSIZE, (size, before[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, before)
        signal.signal(signal.SIGXFSZ, handler)


def facts(vault):
    return sorted(item.fact for item in vault.items())


def test_a_disk_that_takes_no_more_is_named_and_nothing_is_lost(vault, tmp_path):
    say(vault, "I love jazz.")
    jazz = item_with(vault, "jazz").id
    for attempt in (
        lambda: vault.add("I love chess."),
        lambda: vault.forget(jazz),
        lambda: vault.keys.backup(tmp_path / "backup"),
        vault.keys.rotate,
    ):
        with pytest.raises(VaultError, match="full"), no_file_grows_beyond(40_000):
            attempt()
    assert not list(tmp_path.glob("backup*"))
    vault.add("I love chess.")
    with open_vault() as reopened:
        assert facts(reopened) == ["Loves chess.", "Loves jazz."]


def test_a_read_only_vault_can_be_backed_up_and_refuses_changes(vault, home, tmp_path):
    say(vault, "I love jazz.")
    vault.close()
    make_read_only(home)
    refused = reticent("add", "I love chess.", before=bound_by_permissions())
    assert refused.returncode == 1
    assert refused.stderr == "The vault is read-only, so the change was not saved.\n"
    assert reticent("backup", tmp_path / "backup", before=bound_by_permissions()).stderr == ""
    home.chmod(0o700)
    with restore_vault(tmp_path / "backup", tmp_path / "new") as restored:
        assert facts(restored) == ["Loves jazz."]


@pytest.mark.parametrize("damage", ["first page", "a table", "cut short"])
def test_damage_is_called_damage_and_the_file_is_left_as_it_is(vault, home, damage):
    say(vault, "I love jazz.")
    with vault._workspace.reading() as session:
        root = "SELECT rootpage - 1 FROM sqlite_master WHERE name = 'facts'"
        page = session.connection().exec_driver_sql(root).scalar()
    vault.close()
    if damage == "cut short":
        os.truncate(home / "vault.db", 20_000)
    else:
        spoil_page(home, page if damage == "a table" else 0)
    before = (home / "vault.db").read_bytes()
    with pytest.raises(VaultError, match="damaged; restore a backup"), open_vault() as opened:
        opened.items()
    assert (home / "vault.db").read_bytes() == before


def test_the_window_a_command_and_two_agents_writing_at_once_lose_nothing(vault, qapp):
    notes = [f"I love {hobby}." for hobby in HOBBIES]
    shown = write_from_everywhere(notes[:3], notes[3:4], notes[4:6], notes[6:])
    assert facts(vault) == sorted(shown) == sorted(f"Loves {hobby}." for hobby in HOBBIES)


def test_text_built_to_backtrack_is_read_and_hides_no_secret(vault, home):
    secret = "My password is Kettle-9-canary."
    summary = say(vault, *(f"{bait(name, 200)} {secret}" for name in BAIT))
    assert summary.new_messages == len(BAIT)
    assert not stored(home, "Kettle-9-canary")


def test_a_value_that_overlaps_itself_is_found_once_for_each_run():
    known, text = KnownValues(), "一二三" * 100 + "和" + "一二三" * 2
    known.add_whole("一二三一二三", "ID Number", Level.PL3, "a rule")
    found = known.find(text, Folded(text))
    assert [(span.start, span.end) for span in found] == [(0, 300), (301, 307)]
