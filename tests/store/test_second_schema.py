"""Every later version must open what the second schema wrote."""

import shutil

import pytest
from sqlalchemy import select

from reticent.recall.words import pack_words
from reticent.store.tables.facts import Fact, SearchEntry
from tests.fixtures.make_format_1 import when_made
from tests.fixtures.make_schema_2 import FOLDER
from tests.hard_use.conditions import bound_by_permissions, make_read_only, reticent
from tests.scripted import open_vault, restore_vault
from tests.support import exported, item_with, say


@pytest.fixture(params=["vault", "backup"])
def old_vault(request, home):
    if request.param == "vault":
        shutil.copytree(FOLDER / "vault", home)
        vault = open_vault(clock=when_made)
    else:
        vault = restore_vault(FOLDER / "vault.backup", clock=when_made)
    with vault:
        yield vault


def test_it_opens_whole(old_vault):
    vault = old_vault
    assert vault.owner_name() == "Noor Haddad"
    assert exported(vault) == ["Enjoys chess."]
    withheld = [item.fact for item in vault.items() if item.asked_to_forget]
    assert withheld == ["Loves opera.", "Collects stamps."]
    assert item_with(vault, "绿茶").state == "pending"
    assert "noor@example.org" in vault.recall("email")[0].text
    assert say(vault, "I collect typewriters.", day="2026-12-01").forgotten_before == 1
    assert "canary" not in vault.live.mask("Try Kettle-9-canary again.").text
    assert [endpoint.name for endpoint in vault.cloud.endpoints()] == ["cloud"]
    assert vault.policy().always_private == ("Bluebird",)
    open_vault(recovery_key=(FOLDER / "recovery-key.txt").read_text(), clock=when_made).close()


def test_its_facts_are_indexed_by_the_stems_that_queries_have(old_vault):
    with old_vault._workspace.reading() as session:
        entries = session.execute(select(Fact.text, SearchEntry.words).join(SearchEntry)).all()
    assert "Enjoys chess." in dict(entries)
    assert entries == [(text, pack_words(text)) for text, _ in entries]


def test_its_requests_wait_for_an_answer_and_what_returns_is_not_approved(old_vault):
    vault = old_vault
    vault.set_policy(vault.policy().changed(auto_approve=["PL1"]))
    real, mistaken = vault.forget_requests()
    assert [(r.doubtful, [item.fact for item in r.items]) for r in (real, mistaken)] == [
        (True, ["Collects stamps."]),
        (True, ["Loves opera."]),
    ]
    assert [item.state for item in vault.undo_request(mistaken.id)] == ["pending"]
    vault.confirm_request(real.id)
    vault.set_policy(vault.policy().changed(utility_floor=0.9))
    assert not any("opera" in text or "stamps" in text for text in exported(vault))
    assert [(r.id, r.confirmed) for r in vault.forget_requests()] == [(real.id, True)]


def test_a_word_that_it_barred_as_a_secret_is_a_word_again(old_vault):
    old_vault.add("I love the lantern festival.")
    assert item_with(old_vault, "festival").state == "pending"
    assert "lantern" not in old_vault.live.mask("I typed lantern and got in.").text


def test_on_a_read_only_disk_it_is_listed_and_backed_up_untouched(home, tmp_path, monkeypatch):
    shutil.copytree(FOLDER / "vault", home)
    (scratch := tmp_path / "scratch").mkdir()
    monkeypatch.setenv("TMPDIR", str(scratch))
    make_read_only(home)
    before = {path: path.read_bytes() for path in home.iterdir()}
    assert "Enjoys chess." in reticent("list", before=bound_by_permissions()).stdout
    assert reticent("backup", tmp_path / "backup", before=bound_by_permissions()).stderr == ""
    refused = reticent("add", "I love tea.", before=bound_by_permissions())
    assert refused.stderr == "The vault is read-only, so the change was not saved.\n"
    assert {path: path.read_bytes() for path in home.iterdir()} == before
    assert not list(scratch.glob("reticent-*"))
    home.chmod(0o700)
    with restore_vault(tmp_path / "backup", tmp_path / "new", clock=when_made) as restored:
        assert exported(restored) == ["Enjoys chess."]
