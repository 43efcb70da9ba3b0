import subprocess
import sys

import numpy as np
import pytest
from sklearn.linear_model import LogisticRegression
from sklearn.naive_bayes import GaussianNB

from reticent.audit.attacks.attackers import LINEAR, NAIVE_BAYES
from reticent.audit.attacks.linkage import likeness_of, pairs_of, truth_of
from reticent.audit.attacks.records import Mention, Record
from reticent.audit.experiments.training import train_linkers
from reticent.audit.shipped_attackers import LINKERS, linkers, read_weights
from reticent.errors import DetectionError
from reticent.models.embedder import embed

WITHOUT_THE_EXTRA = "import sys; sys.modules.update(sklearn=None, scipy=None, matplotlib=None); "
SAID = {
    "Ada": ["Rows with a friend.", "Goes rowing with a friend on Sundays.", "Owes a friend lunch."],
    "Bo": ["Plays chess with a neighbour.", "Lost at chess to a neighbour.", "Has a neighbour."],
}
PAIRS = pairs_of(
    [
        Mention(Record("", text), name, "Real Name", name, str(conversation))
        for name, texts in SAID.items()
        for conversation, text in enumerate(texts)
    ]
)


def test_the_audit_has_all_its_attackers_without_the_bench_extra():
    """If the embedder has changed, run `python -m training.attackers`."""
    script = (
        "from reticent.audit import audit, holding, shipped_attackers as shipped; "
        "print(len(shipped.attribute_attackers()), len(shipped.linkers()))"
    )
    output = subprocess.check_output([sys.executable, "-c", WITHOUT_THE_EXTRA + script])
    assert output.split() == [b"3", b"3"]


def test_the_experiments_name_the_extra_that_they_need(cli, tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "matplotlib", None)
    (users := tmp_path / "users.jsonl").touch()
    outcome = cli("bench", users, "--out", tmp_path / "out")
    assert (outcome.status, "reticent[bench]" in outcome.err) == (1, True)
    assert not (tmp_path / "out").exists()


def test_linkers_made_of_weights_score_as_the_models_that_were_trained():
    seen, truth = likeness_of(PAIRS, embed), truth_of(PAIRS)
    ours = train_linkers(PAIRS, embed).linkers()
    joint = GaussianNB(var_smoothing=1e-2).fit(seen, truth).predict_joint_log_proba(seen)
    assert ours[NAIVE_BAYES](seen) == pytest.approx(joint[:, 1] - joint[:, 0])
    linear = LogisticRegression().fit(seen, truth)
    assert ours[LINEAR](seen) == pytest.approx(linear.decision_function(seen))


@pytest.mark.parametrize("name", [NAIVE_BAYES, LINEAR])
def test_the_shipped_linkers_follow_an_alias_that_does_not_rotate(name):
    scores, truth = linkers()[name](likeness_of(PAIRS, embed)), truth_of(PAIRS)
    assert scores[truth].min() > scores[~truth].max()


def test_weights_that_cannot_be_used_are_refused_with_the_cause(tmp_path):
    with pytest.raises(DetectionError, match="missing"):
        read_weights(LINKERS, tmp_path)
    np.savez(tmp_path / LINKERS, embedder="another")
    with pytest.raises(DetectionError, match="another embedder"):
        read_weights(LINKERS, tmp_path)
    (tmp_path / LINKERS).write_bytes((tmp_path / LINKERS).read_bytes()[:-9])
    with pytest.raises(DetectionError, match="damaged"):
        read_weights(LINKERS, tmp_path)
