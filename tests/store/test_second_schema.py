"""Every later version must open what the second schema wrote."""

import shutil

import pytest

from reticent import Vault
from tests.fixtures.make_format_1 import when_made
from tests.fixtures.make_schema_2 import FOLDER
from tests.support import exported, item_with, say


@pytest.fixture(params=["vault", "backup"])
def old_vault(request, home):
    if request.param == "vault":
        shutil.copytree(FOLDER / "vault", home)
        vault = Vault.open(clock=when_made)
    else:
        vault = Vault.restore(FOLDER / "vault.backup", clock=when_made)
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
    Vault.open(recovery_key=(FOLDER / "recovery-key.txt").read_text(), clock=when_made).close()
