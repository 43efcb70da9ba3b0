"""The main job with the shipped models. It asks what must leave and stay, and not how it is put."""

from contextlib import closing

from reticent import Vault
from tests.servers.clouds import MemobaseCloud
from tests.support import exported, item_with, say, stored

TASTES = {"jazz": "I love listening to jazz.", "川菜": "我喜欢吃川菜。"}
PRIVATE = {
    "epilepsy": "I was diagnosed with epilepsy last year.",
    "Alder": "I live at 18 Alder Row, Leeds.",
    "高血压": "我有高血压。",
}


def test_chats_are_imported_reviewed_synced_recalled_and_forgotten(home):
    with Vault.create(name="Noor Haddad") as vault, closing(MemobaseCloud()) as cloud:
        say(vault, *TASTES.values(), *PRIVATE.values(), "My password is Tr0ub4dor&3x.")
        cloud.join(vault)
        vault.approve_all()
        assert (vault.cloud.sync().complete, cloud.texts()) == (True, exported(vault))
        sent = " ".join(cloud.texts())
        assert [word for word in (*TASTES, *PRIVATE) if word in sent] == list(TASTES)
        assert all(word in vault.recall(word)[0].text for word in PRIVATE)
        assert not stored(home, "Tr0ub4dor")
        assert "epilepsy" not in vault.live.mask(PRIVATE["epilepsy"]).text
        assert vault.cloud.after_forget(vault.forget(item_with(vault, "jazz").id)).done
        assert "jazz" not in " ".join(cloud.texts())
        assert not stored(home, "jazz")
