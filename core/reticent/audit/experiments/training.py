"""Training the attackers, for the experiments and for the weights that ship."""

from collections.abc import Iterable, Sequence
from typing import Any

import numpy as np
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.naive_bayes import GaussianNB, MultinomialNB
from threadpoolctl import threadpool_limits  # type: ignore[import-untyped]

from reticent.audit.attacks.linkage import LinkerWeights, Pair, likeness_of, truth_of
from reticent.audit.attacks.people import background
from reticent.audit.attacks.statistics import Scores
from reticent.audit.attacks.weights import AttackerWeights
from reticent.values.statements import Embed
from reticent.values.text import terms


def train_attackers(examples: Iterable[tuple[str, str]], embed: Embed) -> AttackerWeights:
    """`examples` are texts with their labels. General knowledge is added to them."""
    distinct = sorted({(text, label) for text, label in (*examples, *background()) if terms(text)})
    texts, labels = [text for text, _ in distinct], [label for _, label in distinct]
    words = TfidfVectorizer(analyzer=terms)
    weighted = words.fit_transform(texts)

    def regression(inputs: Any) -> Scores:
        model = LogisticRegression(C=30, max_iter=500).fit(inputs, labels)
        return np.vstack([model.coef_.T, model.intercept_])

    # The matrices are so small that threads only get in each other's way.
    with threadpool_limits(1):
        bayes = MultinomialNB(alpha=0.3).fit(weighted.sign(), labels)
        return AttackerWeights(
            labels=bayes.classes_,
            vocabulary=words.get_feature_names_out().astype(str),
            rarity=words.idf_,
            bayes=np.vstack([bayes.feature_log_prob_.T, bayes.class_log_prior_]),
            linear=regression(weighted),
            embedding=regression(embed(texts)),
        )


def train_linkers(pairs: Sequence[Pair], embed: Embed) -> LinkerWeights | None:
    """None unless there are both true and false pairs to learn from."""
    truth = truth_of(pairs)
    if not 0 < truth.sum() < len(pairs):
        return None
    seen = likeness_of(pairs, embed)
    bayes = GaussianNB(var_smoothing=1e-2).fit(seen, truth)
    linear = LogisticRegression().fit(seen, truth)
    return LinkerWeights(
        bayes.theta_, bayes.var_, bayes.class_prior_, np.append(linear.coef_, linear.intercept_)
    )
