from contextlib import closing

import pytest

from reticent.audit.attacks.attribute import sightings, suspects
from reticent.audit.attacks.people import LANGUAGES, pool
from reticent.audit.attacks.records import Record
from reticent.audit.shipped_attackers import attribute_attackers
from reticent.audit_items import Attack, Verdict
from reticent.values.taxonomy import State
from tests.audit.memories import share_tastes
from tests.servers.clouds import MemobaseCloud
from tests.support import exported, item_with, say


@pytest.fixture
def cloud(vault):
    with closing(MemobaseCloud()) as started:
        started.join(vault)
        yield started


def share_a_diagnosis(vault, **settings):
    vault.set_policy(vault.policy().changed(policy={"pl3": "public_reversible"}, **settings))
    say(vault, "I was diagnosed with epilepsy.")
    vault.approve_all()
    return item_with(vault, "epilepsy")


def test_an_item_over_the_budget_returns_to_review_and_goes_if_approved_again(vault, cloud):
    tastes, item = share_tastes(vault), share_a_diagnosis(vault)
    report = vault.cloud.sync()
    assert list(report.held) == [item.id]
    assert "health" in report.held[item.id]
    assert (report.sent, cloud.texts()) == (len(tastes), exported(vault))
    held = item_with(vault, "epilepsy")
    assert held.state is State.PENDING
    assert report.held[item.id] in held.reason
    assert not vault.cloud.has_work()

    vault.approve(item.id)
    assert not vault.cloud.sync().held
    assert item.text in cloud.texts()
    attribute = vault.audit.run().attacks[Attack.ATTRIBUTE]
    assert attribute.verdict is Verdict.FAILED
    assert [(blame.id, blame.chosen) for blame in attribute.items] == [(item.id, True)]


def test_a_budget_that_allows_it_holds_nothing(vault, cloud):
    share_tastes(vault)
    item = share_a_diagnosis(vault, leakage_budget={"attribute_attack_auc": 0.9})
    assert not vault.cloud.sync().held
    assert item.text in cloud.texts()


def test_too_little_data_holds_nothing_and_what_was_sent_is_not_held_later(vault, cloud):
    item = share_a_diagnosis(vault)
    assert not vault.cloud.sync().held
    share_tastes(vault)
    assert not vault.cloud.sync().held
    assert item.text in cloud.texts()


def test_passing_over_records_that_no_attacker_suspects_loses_no_sighting():
    lines = [line for language in LANGUAGES for line in pool(language)][::3]
    records = [Record(str(number), line.text) for number, line in enumerate(lines)]
    attackers = attribute_attackers()
    few = suspects(attackers, records)

    def seen(among):
        return {(s.record.id, s.attacker, s.category) for s in sightings(attackers, among)}

    assert len(few) < len(records)
    assert seen(few) == seen(records) != set()
