from reticent.compile.candidates import Candidate
from reticent.compile.gate import GateExemptions, GateResult, Objection
from reticent.compile.selector import RemainingBudget, select
from reticent.compile.utility import UtilityModel
from reticent.models.embedder import embed
from reticent.values.policy import Policy
from reticent.values.statements import Rung, Statement
from reticent.values.taxonomy import Kind

FACT = Statement("I love jazz", "Loves jazz.", "en", Kind.LASTING, 1.0)
TEXTS = ("Loves late bebop jazz records.", "Loves jazz.", "Likes music.")


def choose(utilities, *, room=None, risks=(0, 0, 0), held=(), traits=None, **settings):
    scored = [
        (
            Candidate(
                Rung(level, text, traits=traits if level == 1 and traits else {}),
                GateExemptions(),
                None,
            ),
            utility,
            GateResult(None, (Objection(0, 1, "it is held"),) * (level in held), risk, 0.0),
        )
        for level, (text, utility, risk) in enumerate(zip(TEXTS, utilities, risks, strict=True))
    ]
    return select(FACT, scored, Policy().changed(**settings), room or RemainingBudget(128))


def level_of(selection):
    return selection.winner and selection.winner.candidate.rung.level


def test_the_vaguest_rung_above_the_floor_wins_and_each_says_why():
    selection = choose([1.0, 0.99, 0.5])
    assert level_of(selection) == 1
    assert [assessment.why for assessment in selection.assessments] == [
        "a vaguer wording is useful enough",
        "it is the vaguest wording that is still useful",
        "it keeps only 50% of what is useful",
    ]


def test_a_lower_floor_chooses_a_vaguer_rung():
    assert level_of(choose([1.0, 0.99, 0.5], utility_floor=0.4)) == 2


def test_the_floor_is_relative_to_the_best_rung_that_may_leave():
    assert level_of(choose([1.0, 0.6, 0.3], held=[0])) == 1


def test_a_doubted_rung_is_over_the_budget_until_that_is_raised():
    assert level_of(choose([1.0, 0.6, 0.3], risks=(0.9, 0, 0))) == 1
    raised = {"exact_recovery": 0.05}
    assert level_of(choose([1.0, 0.6, 0.3], risks=(0.9, 0, 0), leakage_budget=raised)) == 0


def test_vague_facts_add_up():
    region = {"region=north": 9.0}
    assert level_of(choose([0.1, 1.0, 0.3], traits=region)) == 1
    crowded = RemainingBudget(128, {"field=law": 6.0, "age=40s": 3.0})
    selection = choose([0.1, 1.0, 0.3], traits=region, room=crowded)
    assert level_of(selection) == 2
    assert "single you out" in selection.assessments[1].why


def test_without_tokens_the_fact_stays_local_and_says_why():
    selection = choose([1.0, 0.6, 0.3], room=RemainingBudget(3))
    assert selection.winner is None
    assert "reached its limit" in selection.reason


def test_what_is_already_public_is_not_proposed_twice():
    selection = choose(
        [1.0, 0.99, 0.3], room=RemainingBudget(128, texts=frozenset({"Loves jazz."}))
    )
    assert selection.winner is None
    assert "already says the same" in selection.reason


def test_utility_falls_with_what_a_rung_loses():
    model = UtilityModel(embed, embed(["Recommend some music", "What should I cook?"]))
    ((same, vague, unrelated),) = model.estimate(
        [("Loves jazz.", ["Loves jazz.", "Likes music.", "Owns a ladder."])]
    )
    assert same == 1
    assert unrelated < vague < 0.98
