import zipfile

import pytest
from sqlalchemy import select

from reticent.errors import (
    InputError,
    PassphraseRequiredError,
    ReticentError,
    VaultError,
    VaultExistsError,
    WrongKeyError,
)
from reticent.live_items import TokenKind
from reticent.store.tables.facts import Excerpt, Fact, SearchEntry
from reticent.store.tables.sources import Source, StoredMessage
from reticent.store.tables.values import Entity, Mention, Spelling
from tests.scripted import create_vault, open_vault, restore_vault
from tests.support import exported, item_with, say, stored

JAZZ, BREAD = "Loves jazz.", "Bakes sourdough every weekend."


@pytest.fixture
def file(tmp_path):
    return tmp_path / "memory.backup"


@pytest.fixture
def filled(vault):
    say(vault, "I love jazz.", "I bake sourdough every weekend.")
    return vault


def facts(vault):
    return sorted(item.fact for item in vault.items())


def test_a_new_machine_gets_everything_with_its_endpoints_paused(filled, file, tmp_path, cloud):
    cloud.join(filled)
    filled.approve_all()
    filled.cloud.sync()
    recovery_key = filled.keys.new_recovery_key()
    filled.keys.backup(file, "for the backup")
    items = filled.items()
    filled.forget(item_with(filled, "jazz").id)
    filled.cloud.sync()
    with restore_vault(file, tmp_path / "new", backup_passphrase="for the backup") as restored:
        assert restored.items() == items
        assert restored.recall("jazz")[0].text == JAZZ
        assert "restored from a backup" in restored.cloud.endpoints()[0].paused
        restored.cloud.sync()
        assert cloud.texts() == [BREAD]
        assert [item.text for item in restored.cloud.check("cloud").missing] == [JAZZ]
    open_vault(tmp_path / "new", recovery_key=recovery_key).close()


def test_the_recovery_key_opens_a_backup_without_a_passphrase(filled, file, tmp_path, monkeypatch):
    monkeypatch.delenv("RETICENT_PASSPHRASE")
    with pytest.raises(PassphraseRequiredError):
        filled.keys.backup(file)
    recovery_key = filled.keys.new_recovery_key()
    filled.keys.backup(file)
    with pytest.raises(PassphraseRequiredError, match="use the recovery key"):
        restore_vault(file, tmp_path / "new", passphrase="new")
    with restore_vault(file, tmp_path / "new", recovery_key=recovery_key, passphrase="new") as new:
        assert facts(new) == [BREAD, JAZZ]


def test_going_back_undoes_imports_and_tells_other_openings(filled, file):
    filled.keys.backup(file)
    say(filled, "I collect typewriters.")
    filled.keys.rotate()
    with restore_vault(file) as restored:
        assert facts(restored) == [BREAD, JAZZ]
        assert say(restored, "I collect typewriters.").new_facts == 1
    with pytest.raises(VaultError, match="restored"):
        filled.items()


def forget_source(vault):
    vault.forget_source(vault.history(item_with(vault, "Annika").id).sources[0].source_id)


@pytest.mark.parametrize(
    "remove",
    [
        lambda vault: vault.forget(item_with(vault, "Annika").id),
        lambda vault: vault.forget_about("Annika Lindqvist"),
        lambda vault: vault.mark_secret("Annika Lindqvist"),
        forget_source,
    ],
    ids=["item", "about", "secret", "source"],
)
def test_what_was_forgotten_since_stays_forgotten(filled, file, home, remove):
    chat = "My colleague Annika Lindqvist is moving to another team."
    say(filled, chat)
    filled.live.mask("Tell Annika Lindqvist about it.")
    filled.keys.backup(file)
    remove(filled)
    filled.close()
    with restore_vault(file) as restored:
        assert not stored(home, "Lindqvist")
        say(restored, chat, day="2026-06-06")
        assert {BREAD, JAZZ} <= set(facts(restored))
    assert not stored(home, "Lindqvist")


def test_a_forgotten_source_leaves_the_facts_that_it_shared(filled, file, home):
    say(filled, "Thanks for the zeppelin!", "I love jazz.", day="2026-04-04")
    filled.keys.backup(file)
    jazz = item_with(filled, "jazz").id
    sources = [source.source_id for source in filled.history(jazz).sources]
    filled.forget_source(sources[1])
    filled.close()
    with restore_vault(file) as restored:
        assert [source.source_id for source in restored.history(jazz).sources] == sources[:1]
        assert say(restored, "Thanks for the zeppelin!", day="2026-04-04").new_facts == 0
    assert not stored(home, "zeppelin")


def test_what_was_withdrawn_since_is_not_sent_again(filled, file, cloud):
    say(filled, "I collect typewriters.")
    cloud.join(filled)
    filled.approve_all()
    filled.cloud.sync()
    filled.keys.backup(file)
    filled.revoke(item_with(filled, "jazz").id)
    receipt = filled.forget(item_with(filled, "typewriters").id)
    say(filled, "I love chess.")
    filled.approve_all()
    filled.cloud.sync()
    with restore_vault(file) as restored:
        assert restored.cloud.sync().sent == 0
        assert cloud.texts() == exported(restored) == [BREAD]
        assert {item.fact: item.state for item in restored.items()} == {
            JAZZ: "revoked",
            BREAD: "synced",
        }
        assert restored.cloud.receipt(receipt).endpoints[0].copies == 1


def test_going_back_leaves_each_table_as_the_backup_has_it(filled, file):
    def contents(vault):
        with vault._workspace.reading() as session:
            tables = Source, StoredMessage, Fact, Excerpt, SearchEntry, Entity, Spelling, Mention
            return [
                session.execute(select(*t.__table__.c).order_by(*t.__table__.primary_key)).all()
                for t in tables
            ]

    filled.keys.backup(file)
    before = contents(filled)
    say(
        filled,
        "I love jazz.",
        "My email is ivo.marek@example.org.",
        "I love chess.",
        day="2031-01-01",
    )
    filled.set_policy(filled.policy().changed(utility_floor=0.5))
    assert contents(filled) != before
    with restore_vault(file) as restored:
        assert contents(restored) == before


def test_a_term_marked_private_since_stays_private(filled, file):
    filled.mark_not_private("jazz")
    filled.keys.backup(file)
    filled.mark_private("Jazz")
    with restore_vault(file) as restored:
        assert [item.text for item in restored.items("pending")] == [BREAD]


def test_a_term_forgotten_since_does_not_return_in_the_policy(filled, file, home):
    filled.mark_private("Lindqvist")
    filled.keys.backup(file)
    filled.forget_about("Lindqvist")
    assert not stored(home, "Lindqvist")
    restore_vault(file).close()
    assert not stored(home, "Lindqvist")


def test_a_token_revoked_since_and_a_stricter_preference_stay(vault, file):
    vault.live.issue_token("editor", next(iter(TokenKind)))
    vault.keys.backup(file)
    vault.live.revoke_token(vault.live.tokens()[0].id)
    vault.set_preferences(vault.preferences().with_setting("ask_on_command_line", "true"))
    with restore_vault(file) as restored:
        assert restored.live.tokens() == []
        assert restored.preferences().ask_on_command_line


def test_another_vault_is_replaced_only_if_it_is_unused_or_set_aside(filled, file, tmp_path):
    filled.keys.backup(file)
    create_vault(tmp_path / "unused").close()
    with restore_vault(file, tmp_path / "unused") as restored:
        assert facts(restored) == [BREAD, JAZZ]
        assert say(restored, "I love jazz.", "I bake sourdough every weekend.").new_messages == 0
    with create_vault(tmp_path / "used") as used:
        say(used, "I love chess.")
    with pytest.raises(VaultExistsError, match="another vault"):
        restore_vault(file, tmp_path / "used")
    restore_vault(file, tmp_path / "used", set_aside=True).close()
    with open_vault(*(tmp_path / "used").glob("set-aside-*")) as kept:
        assert facts(kept) == ["Loves chess."]


def test_a_damaged_vault_is_restored_once_it_is_set_aside(filled, file, home):
    filled.keys.backup(file)
    filled.close()
    (home / "vault.db").write_bytes(b"\x55" * 8192)
    with pytest.raises(VaultError, match=r"damaged; .* set it aside"):
        restore_vault(file)
    with restore_vault(file, set_aside=True) as restored:
        assert facts(restored) == [BREAD, JAZZ]


def repacked(file, name, change):
    with zipfile.ZipFile(file) as archive:
        members = {each: archive.read(each) for each in archive.namelist()}
    with zipfile.ZipFile(file, "w") as archive:
        for each, content in members.items():
            archive.writestr(each, change(content) if each == name else content)


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda file: file.unlink(), "No such file"),
        (lambda file: file.write_text("a letter"), "not a Reticent backup"),
        (lambda file: file.write_bytes(file.read_bytes()[:99_999]), "damaged"),
        (lambda file: repacked(file, "vault.db", lambda c: c[:-99] + bytes(99)), "backup .* dama"),
        (lambda file: repacked(file, "vault.db", lambda c: c[:-8192]), "backup .* damaged"),
        (lambda file: repacked(file, "vault.db", lambda c: b""), "backup .* damaged"),
        (lambda file: repacked(file, "reticent-backup.json", lambda c: '{"format":2}'), "newer"),
    ],
)
def test_a_spoilt_backup_names_its_fault_and_changes_nothing(filled, file, home, spoil, cause):
    filled.keys.backup(file)
    spoil(file)
    with pytest.raises(ReticentError, match=cause):
        restore_vault(file, set_aside=True)
    assert facts(filled) == [BREAD, JAZZ]
    assert not list(home.glob("backup*"))


def test_a_backup_needs_its_own_passphrase_and_replaces_only_backups(vault, file, home, tmp_path):
    file.write_text("a letter")
    with pytest.raises(InputError, match="not a backup"):
        vault.keys.backup(file)
    with pytest.raises(InputError, match="outside"):
        vault.keys.backup(home / "backup")
    with pytest.raises(VaultError, match="No such file"):
        vault.keys.backup(tmp_path / "nowhere" / "backup")
    file.unlink()
    vault.keys.backup(file)
    vault.keys.backup(file, "another")
    with pytest.raises(WrongKeyError, match="backup's passphrase is wrong"):
        restore_vault(file)
    assert {path.name for path in tmp_path.iterdir()} == {file.name, home.name}
