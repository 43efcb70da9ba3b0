"""Every later version must open what the first one wrote."""

import shutil

import pytest

from reticent import Policy
from tests.fixtures.make_format_1 import FOLDER, when_made
from tests.scripted import open_vault, restore_vault
from tests.support import exported, item_with, say


@pytest.mark.parametrize("kept_as", ["vault", "backup"])
def test_it_opens_with_its_facts_approvals_and_tombstones(home, kept_as):
    recovery_key = (FOLDER / "recovery-key.txt").read_text()
    if kept_as == "vault":
        shutil.copytree(FOLDER / "vault", home)
        vault = open_vault(clock=when_made)
    else:
        vault = restore_vault(FOLDER / "vault.backup", clock=when_made)
    with vault:
        assert vault.owner_name() == "Noor Haddad"
        assert exported(vault) == ["Loves jazz."]
        assert item_with(vault, "绿茶").state == "pending"
        assert "noor@example.org" in vault.recall("email")[0].text
        assert say(vault, "I collect typewriters.", day="2026-12-01").forgotten_before == 1
        assert [endpoint.name for endpoint in vault.cloud.endpoints()] == ["cloud"]
        assert [receipt.wiped for receipt in vault.cloud.receipts()] == [True]
        assert vault.policy().always_private == ("Bluebird",)
    open_vault(recovery_key=recovery_key, clock=when_made).close()


def test_its_policy_loads():
    policy = Policy.from_yaml((FOLDER / "policy.yaml").read_text(encoding="utf-8"))
    assert (policy.utility_floor, policy.always_private) == (0.9, ("Bluebird",))
