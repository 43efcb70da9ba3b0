from pathlib import Path

from PySide6.QtWidgets import QDoubleSpinBox

from reticent import Policy
from reticent.values.taxonomy import Route
from tests.support import exported, item_with


def test_a_stricter_policy_shows_what_it_revokes_before_it_is_saved(reviewing, vault):
    jazz = item_with(vault, "jazz")
    vault.approve(jazz.id)
    reviewing.go("settings/sharing")
    reviewing.choose("Route PL1", "Stays on this computer")
    reviewing.click("Preview and save…")
    assert [(row.title, row.tag) for row in reviewing.rows()] == [(jazz.text, "Revoked")]
    assert "2\nNo longer proposed" in reviewing.text
    assert exported(vault) == [jazz.text]
    reviewing.click("Save the policy")
    assert (vault.policy().policy.pl1, exported(vault)) == (Route.LOCAL_ONLY, [])
    assert "not saved" not in reviewing.text


def test_overrides_words_scopes_and_automatic_approval_reach_the_policy(app, vault):
    app.go("settings/sharing")
    app.choose("Type", "Email")
    app.choose("Route", "Shared with aliases")
    app.choose("Alias scope PL2", "One conversation")
    app.fill("Always private", "Falcon\n\n 0123 ")
    app.click("Add an exception", "Approve unseen PL1", "Preview and save…")
    assert "will be approved and sent unseen" in app.text
    app.click("Save the policy")
    assert vault.policy() == Policy().changed(
        type_overrides={"Email": "public_reversible"},
        alias_scope={"pl2": "session"},
        always_private=["Falcon", "0123"],
        auto_approve=["PL1"],
    )
    app.click("Remove", "Preview and save…", "Save the policy")
    assert vault.policy().type_overrides == {}


def test_a_policy_that_is_not_allowed_is_explained_and_can_be_discarded(app, vault):
    app.go("settings/sharing")
    app.choose("Alias scope PL2", "For good")
    app.click("Preview and save…")
    assert "persistent aliases need" in app.text
    app.click("Discard")
    assert app.find("Alias scope PL2").currentText() == "One task"
    assert vault.policy_version() == 1


def test_saving_one_limit_leaves_the_finer_value_of_another_alone(app, vault):
    vault.set_policy(Policy().changed(leakage_budget={"exact_recovery": 0.004}))
    app.go("settings/limits")
    app.find("Shared memories", QDoubleSpinBox).setValue(90)
    app.click("Preview and save…", "Save the policy")
    policy = vault.policy()
    assert (policy.retention.public_days, policy.leakage_budget.exact_recovery) == (90, 0.004)


def test_the_recommended_budget_can_be_applied(app, vault):
    recommended = vault.audit.recommendation().max_public_tokens
    vault.set_policy(Policy().changed(selector={"max_public_tokens": recommended + 1}))
    app.go("settings/limits")
    app.click("Use it", "Preview and save…", "Save the policy")
    assert vault.policy().selector.max_public_tokens == recommended


def test_the_policy_goes_out_and_comes_in_as_yaml(app, vault, tmp_path):
    path = tmp_path / "policy.yaml"
    app.go("settings/sharing")
    app.click("Export…")
    app.give_path(path)
    path.write_text(path.read_text().replace("pl2: public_abstract", "pl2: local_only"))
    app.click("Import…")
    app.give_path(path)
    app.click("Save the policy")
    assert vault.policy() == Policy().changed(policy={"pl2": "local_only"})
    path.write_text("public_memory: [")
    app.click("Import…")
    app.give_path(path)
    assert "The policy is not valid YAML" in app.text


def test_a_second_opinion_is_taken_only_from_this_computer(app, vault):
    folder = Path(__file__).parents[1] / "detect" / "tiny_classifier"
    app.go("settings/detection")
    app.click("A language model on this computer")
    app.fill("Address", "not an address")
    app.fill("Model name", "small")
    app.click("Save")
    assert "must be on this computer" in app.text
    app.click("Cancel", "An ONNX token classifier")
    app.give_path(folder)
    preferences = vault.preferences()
    assert (preferences.second_opinion_folder, preferences.second_opinion_model) == (folder, None)
    app.click("Turn off")
    assert vault.preferences().second_opinion_folder is None


def test_the_name_and_the_preferences_are_saved(app, vault):
    app.go("settings/detection")
    app.fill("Your name", "林晓梅")
    app.click("Save", "Preferences", "Ask on the command line")
    app.choose("Lock when idle", "After 5 min")
    preferences = vault.preferences()
    assert vault.owner_name() == "林晓梅"
    assert (preferences.ask_on_command_line, preferences.lock_after_minutes) == (True, 5)
