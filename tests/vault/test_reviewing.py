import pytest

from reticent.compile.ladders import is_filler
from reticent.errors import GateError, NotFoundError, StateError
from tests.support import exported, item_with, say


@pytest.fixture
def jazz(vault):
    say(vault, "I love jazz.", "My fasting glucose came back at 9.1 mmol/L.", day="2026-05-03")
    return item_with(vault, "jazz").id


def test_nothing_is_exported_before_approval(vault, jazz):
    assert vault.export() == []
    vault.approve(jazz)
    (item,) = vault.export()
    assert (item.text, item.id != jazz) == ("Loves jazz.", True)
    assert vault.history(item.id).item.id == jazz


def test_approval_binds_to_the_text_that_was_seen(vault, jazz):
    vault.downgrade(jazz)
    with pytest.raises(StateError, match="has changed"):
        vault.approve({jazz: "Loves jazz."})


def test_stepping_down_keeps_the_approval_under_a_new_id_and_ends_at_nothing(vault, jazz):
    vault.approve(jazz)
    first_id = vault.export()[0].id
    item = vault.downgrade(jazz)
    assert (item.abstraction_level, exported(vault)) == (1, [item.text])
    assert vault.export()[0].id != first_id
    assert vault.downgrade(jazz).state == "revoked"
    assert vault.export() == []


@pytest.mark.parametrize("note", ["I always sit on the left.", "我总是先写结论。", "I love jazz."])
def test_stepping_down_skips_a_rung_that_says_nothing(vault, note):
    vault.add(note)
    (item,) = vault.items()
    vault.choose_rung(item.id, 0)
    vault.approve(item.id)
    levels = []
    while vault.downgrade(item.id).state != "revoked":
        levels.append(vault.items()[0].abstraction_level)
    assert 2 not in levels
    assert is_filler(vault.choose_rung(item.id, 2).text)


def test_a_general_rung_that_an_assistant_can_act_on_is_no_filler():
    assert not is_filler("Prefers options near home.")


def test_stepping_up_or_editing_needs_a_new_approval(vault, jazz):
    vault.downgrade(jazz)
    vault.approve(jazz)
    assert vault.choose_rung(jazz, 0).state == "pending"
    vault.approve(jazz)
    assert vault.edit(jazz, "Loves  live jazz.").state == "pending"
    assert vault.export() == []
    vault.approve(jazz)
    assert exported(vault) == ["Loves live jazz."]


def test_an_edit_passes_the_gate(vault, jazz):
    assert "Real Name" in vault.check_edit(jazz, "Noor loves jazz.")
    with pytest.raises(GateError):
        vault.edit(jazz, "Noor loves jazz.")
    assert item_with(vault, "jazz").text == "Loves jazz."


def test_a_rung_of_a_local_fact_can_be_shared_for_that_exact_text(vault, jazz):
    glucose = item_with(vault, "glucose").id
    with pytest.raises(StateError, match="no proposed text"):
        vault.approve(glucose)
    assert vault.choose_rung(glucose, 1).text == "Needs to keep blood sugar down."
    vault.approve(glucose)
    vault.set_policy(vault.policy().changed(utility_floor=0.9))
    assert exported(vault) == ["Needs to keep blood sugar down."]
    assert vault.check_edit(glucose, "Has dangerously high blood sugar.")


def test_a_rejection_survives_a_new_policy_until_it_is_undone(vault, jazz):
    vault.reject(jazz)
    vault.set_policy(vault.policy().changed(utility_floor=0.9))
    assert vault.approve_all().approved == ()
    assert vault.review_again(jazz)[0].state == "pending"


def test_a_revoked_item_stays_in_the_vault_and_can_be_approved_again(vault, jazz):
    vault.approve(jazz)
    vault.revoke(jazz)
    assert (vault.export(), vault.recall("jazz")[0].text) == ([], "Loves jazz.")
    vault.approve(jazz)
    assert exported(vault) == ["Loves jazz."]


def test_one_bad_id_changes_nothing_and_is_not_echoed(vault, jazz):
    with pytest.raises(NotFoundError) as caught:
        vault.approve([jazz, "my secret diary"])
    assert "diary" not in str(caught.value)
    assert vault.export() == []


def test_an_archived_item_is_out_of_search_and_the_cloud(vault, jazz):
    vault.approve(jazz)
    vault.archive(jazz)
    assert vault.export() == []
    assert jazz not in [result.id for result in vault.recall("jazz")]


def test_provenance_tells_the_whole_story(vault, jazz):
    vault.approve(jazz)
    vault.downgrade(jazz)
    story = vault.history(jazz)
    actions = [happening.action for happening in story.timeline]
    assert actions == ["said", "detected", "routed", "proposed", "approved", "downgraded"]
    assert (story.policy_version, story.sources[0].said_at.day) == (1, 3)
    assert story.detector_version.startswith("tagger")
    assert story.ladder[0].utility > story.ladder[1].utility


def test_the_public_search_knows_only_approved_text(vault, jazz):
    vault.approve_all()
    assert [item.text for item in vault.search_public("music")] == ["Loves jazz."]
    assert vault.search_public("glucose") == []


def test_memory_files_follow_approvals_and_spare_other_files(vault, jazz, tmp_path):
    folder = tmp_path / "memories"
    vault.approve(jazz)
    assert vault.export_memory_files(folder) == 1
    (folder / "mine.md").write_text("mine")
    vault.forget(jazz)
    vault.export_memory_files(folder)
    assert [path.name for path in folder.iterdir()] == ["mine.md"]
