"""The file is rebuilt for whatever erases text, and for nothing else."""

import pytest

from reticent.live_items import ProxySettings
from reticent.store.counters import counters
from tests.support import chat_line, item_with, say, stored

MASKED = "I was diagnosed with epilepsy."
ERASING = {
    "forget": lambda vault: vault.forget(item_with(vault, "jazz").id),
    "secret": lambda vault: vault.mark_secret("jazz"),
    "masked clause": lambda vault: vault.mark_secret("epilepsy"),
    "policy drop": lambda vault: vault.set_policy(vault.policy().changed(policy={"pl1": "drop"})),
    "endpoint key": lambda vault: vault.cloud.update_key("cloud", "another"),
    "proxy off": lambda vault: vault.live.turn_off_proxy(),
}
HARMLESS = {
    "new fact": lambda vault: say(vault, "I love opera."),
    "merged repeat": lambda vault: say(vault, "I love live jazz, live jazz."),
    "mask again": lambda vault: vault.live.mask(MASKED),
    "approve": lambda vault: vault.approve_all(),
    "policy": lambda vault: vault.set_policy(vault.policy().changed(utility_floor=0.9)),
}


def erasures(vault):
    with vault._workspace.reading() as session:
        return counters(session).erasures


@pytest.mark.parametrize("change", [*ERASING, *HARMLESS])
def test_only_an_erasure_is_counted(vault, change):
    say(vault, "I love live jazz.")
    vault.live.mask(MASKED)
    vault.cloud.add_endpoint("cloud", "memobase", "http://127.0.0.1:9", api_key="key")
    vault.live.set_up_proxy(ProxySettings("http://127.0.0.1:9/v1"), api_key="key", consent=True)
    before = erasures(vault)
    (ERASING | HARMLESS)[change](vault)
    assert (erasures(vault) > before) is (change in ERASING)
    assert len(vault.items(containing="jazz")) <= 1


def test_a_transcript_that_turns_private_is_wiped_though_it_gave_no_fact(vault, home):
    vault.import_text(chat_line("Thanks, quokka!", day="2026-01-01"))
    assert stored(home, "quokka")
    vault.import_text(chat_line({"content": "Thanks, quokka!", "private": True}, day="2026-01-01"))
    assert not stored(home, "quokka")
