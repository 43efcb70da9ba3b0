"""Loading a policy keeps the person's own terms unless it names their list."""

import pytest

from reticent import Policy
from reticent.errors import PolicyError

SILENT = "public_memory: {utility_floor: 0.9}"


def test_a_policy_that_names_no_terms_keeps_both_lists(vault, cli):
    vault.mark_private("Heron")
    vault.mark_not_private("Leeds")
    assert "No longer" not in cli("policy", "load", "-", stdin=SILENT).out
    vault.set_policy(Policy.from_yaml(SILENT).changed(auto_approve=["PL1"]))
    policy = vault.policy()
    assert (policy.always_private, policy.never_private) == (("Heron",), ("Leeds",))
    assert policy.utility_floor == 0.9


@pytest.mark.parametrize(
    ("options", "left"), [((), ("苍鹭",)), (("--dry-run",), ("Heron", "苍鹭"))]
)
def test_a_load_says_which_terms_it_removes(vault, cli, options, left):
    vault.mark_private("Heron")
    vault.mark_private("苍鹭")
    said = cli("policy", "load", "-", *options, stdin="public_memory: {always_private: [苍鹭]}").out
    assert said.endswith("deleted.\nNo longer a private term: Heron\n")
    assert vault.policy().always_private == left


def test_a_file_cannot_clear_a_private_term_by_the_other_list(vault):
    vault.mark_private("Heron")
    with pytest.raises(PolicyError, match="both"):
        vault.set_policy(Policy.from_yaml("public_memory: {never_private: [heron]}"))
