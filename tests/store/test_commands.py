import json

import pytest

from reticent import Vault
from tests.servers.clouds import KEY
from tests.support import PASSPHRASE, say


def verdicts(outcome):
    return {finding["subject"]: finding["verdict"] for finding in json.loads(outcome.out)}


def test_backup_delete_and_restore_ask_before_losing_anything(vault, cli, tmp_path):
    say(vault, "I love jazz.")
    file = tmp_path / "backup"
    assert cli("backup", file).out.endswith("It opens with its passphrase.\n")
    for command in (["restore", file], ["delete-vault"]):
        status, _, error = cli(*command)
        assert (status, error.endswith("add --yes to go on.\n")) == (1, True)
    assert cli("delete-vault", "--yes").status == 0
    assert not Vault.exists()
    assert cli("restore", file).out.startswith("Restored 1 item")
    assert "Loves jazz." in cli("list").out


def test_a_damaged_vault_is_told_the_option_that_restores_it(vault, cli, home, tmp_path):
    cli("backup", tmp_path / "backup")
    vault.close()
    (home / "vault.db").write_bytes(b"spoilt" * 1000)
    assert cli("list").err.endswith("with reticent restore --set-aside.\n")
    assert cli("restore", tmp_path / "backup").err.endswith("add --set-aside.\n")
    assert cli("restore", tmp_path / "backup", "--set-aside").status == 0


def test_on_a_new_machine_resuming_shows_what_the_endpoint_lost(vault, cli, cloud, tmp_path):
    say(vault, "I love jazz.")
    vault.approve_all()
    cloud.join(vault, "memory")
    vault.cloud.sync()
    cli("backup", tmp_path / "backup")
    cli("forget", "--about", "jazz")
    assert "endpoint resume memory" in cli("restore", tmp_path / "backup", "--set-aside").err
    refused = cli("endpoint", "resume", "memory")
    assert (refused.status, "Loves jazz." in refused.out) == (1, True)
    assert "Paused." in cli("endpoint", "list").out
    cli("forget", "--about", "jazz")
    assert cli("endpoint", "resume", "memory").out.endswith("Resumed.\n")


def test_a_lost_passphrase_is_replaced_with_the_recovery_key(vault, cli, monkeypatch):
    recovery_key = cli("key", "recovery").out.strip()
    assert "set RETICENT_NEW_PASSPHRASE" in cli("key", "passphrase").err
    monkeypatch.setenv("RETICENT_NEW_PASSPHRASE", "soon lost")
    assert cli("key", "passphrase").status == 0
    assert cli("key", "rotate").err == "The passphrase is wrong.\n"
    monkeypatch.setenv("RETICENT_NEW_PASSPHRASE", PASSPHRASE)
    monkeypatch.setenv("RETICENT_RECOVERY_KEY", recovery_key)
    assert cli("recover").status == 0
    assert cli("key", "rotate").status == 0


def test_doctor_checks_each_part_and_prints_nothing_private(vault, cli, cloud, home):
    say(vault, "I love jazz.")
    cloud.join(vault, "noors-cloud")
    vault.cloud.add_endpoint("refusing", cloud.kind, cloud.url, api_key="wrong", user_id="other")
    outcome = cli("doctor", "--json")
    assert verdicts(outcome) == {
        **dict.fromkeys(["program", "models", "key", "files", "vault"], "ok"),
        **dict.fromkeys(["keychain", "recovery"], "warning"),
        "endpoint 1 (memobase)": "ok",
        "endpoint 2 (memobase)": "failed",
    }
    assert (outcome.status, outcome.err) == (1, "The check failed for: endpoint 2 (memobase).\n")
    for private in ("jazz", "noor", KEY, cloud.url, cloud.user_id, str(home), PASSPHRASE):
        assert private.lower() not in outcome.out.lower()


def test_doctor_without_a_vault_only_warns(cli, home):
    outcome = cli("doctor", "--json")
    assert (outcome.status, verdicts(outcome)["vault"]) == (0, "warning")
    assert not home.exists()


@pytest.mark.parametrize("spoilt", ["vault.db", "key.json"])
def test_doctor_finds_damage_that_opening_may_miss(vault, cli, home, spoilt):
    vault.close()
    content = (home / spoilt).read_bytes()
    (home / spoilt).write_bytes(content[:-99] + bytes(99))
    status, out, _ = cli("doctor")
    assert status == 1
    assert "is damaged" in out
    assert str(home) not in out
