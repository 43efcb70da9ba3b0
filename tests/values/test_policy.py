import pytest

from reticent.errors import PolicyError
from reticent.values.policy import Policy

DOCUMENTED = """
public_memory:
  mode: minimal_sufficient      # or typed_masking, the baseline
  policy: {pl2: public_abstract, pl3: local_only, pl4: drop}
  utility_floor: 0.98
  leakage_budget: {exact_recovery: 0.01, attribute_attack_auc: 0.55, linkage_attack_auc: 0.55}
  alias_scope: {pl2: task, pl3: session, pl4: turn}
  selector: {max_public_tokens: 128, candidate_levels: 4}
"""


def test_the_documented_policy_is_the_default():
    assert Policy.from_yaml(DOCUMENTED) == Policy()


def test_a_policy_survives_yaml():
    policy = Policy().changed(
        always_private=["0123", "no", "null", "小满", "你好，世界"],
        type_overrides={"email": "public_reversible"},
        auto_approve=["pl1"],
        retention={"public_days": 7},
    )
    assert Policy.from_yaml(policy.to_yaml()) == policy
    assert policy.type_overrides == {"Email": "public_reversible"}


def test_terms_that_look_like_numbers_stay_as_typed():
    policy = Policy.from_yaml("public_memory: {always_private: [0123, no, 1.50]}")
    assert policy.always_private == ("0123", "no", "1.50")


@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        ("{policy: {pl4: local_only}}", "policy.pl4: PL4 is never kept"),
        ("{alias_scope: {pl4: session}}", "alias_scope.pl4"),
        ("{type_overrides: {Password: local_only}}", "Password is PL4"),
        ("{type_overrides: {Shoe: drop}}", "entry 1 is not a type"),
        ("{alias_scope: {pl2: persistent}}", "allow_persistent"),
        ("{auto_approve: [pl4]}", "auto_approve"),
        ("{utility_floor: 2}", "utility_floor"),
        ("{utility_floor: .nan}", "utility_floor"),
        ("{utilty_floor: 1}", "utilty_floor: there is no such setting"),
        ("{mode: typed_masking, mode: minimal_sufficient}", "twice"),
        ("{always_private: [tea], never_private: [TEA]}", "both"),
        ("{always_private: tea}", "must be a list"),
        ("{always_private: [张三，李四]}", "full-width comma at line 1"),
        ("\n  mode：typed_masking\n  selector: {}", "it has a full-width colon"),
        ("{a: [}", "not valid YAML at line 1"),
        ("\n\tmode: typed_masking", "it has a tab"),
        ("!!python/object:os.system {}", "not valid YAML"),
    ],
)
def test_a_bad_policy_names_its_fault(settings, cause):
    with pytest.raises(PolicyError, match=cause):
        Policy.from_yaml(f"public_memory: {settings}")


def test_private_terms_stay_out_of_reprs_and_errors():
    assert "Quill" not in repr(Policy().changed(always_private=["Quill"]))
    with pytest.raises(PolicyError) as caught:
        Policy.from_yaml("public_memory: {always_private: [Quill, {]}")
    assert "Quill" not in str(caught.value)
    assert caught.value.__context__ is None
