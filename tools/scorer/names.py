"""Learns the models that judge a name wherever it goes."""

from collections import Counter

import numpy as np
from graded import WORTH, Graded
from learning import FOLDS, Examples, Folds, Learned, learn
from rows import Everything, Row, of_kind, read_labels
from scipy.special import expit, logit
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import roc_auc_score

# A setup with fewer cut terms in its text says too little of what its editors want.
FEWEST_CUT = 8


def recurs(features: dict[str, float]) -> bool:
    """Only such a name can have been cut."""
    return features.get("use/mentions", 0) > 1


def odds_of_cut(names: list[tuple[str, Row]]) -> dict[str, float]:
    """The log-odds that one of a setup's names was cut, for the setups that have enough."""
    cut, every = Counter[str](), Counter[str]()
    for setup, row in names:
        cut[setup] += bool(row.get("cut"))
        every[setup] += row["weight"]
    return {setup: float(logit(count / every[setup])) for setup, count in cut.items() if count >= FEWEST_CUT}


def learn_wanted(everything: Everything, folds: Folds) -> Learned:
    """The terms that were cut, and those that were labelled good, against all other names."""
    worth = {key[:2]: WORTH.get(label["verdict"], 0) for key, label in read_labels("terms.tsv").items()}
    examples = Examples()
    for setup, row in of_kind(everything, "name"):
        examples.add(setup, row["features"], row["cut"] or worth.get((setup, row["key"]), 0), row["weight"])
    return learn(examples, folds, 100, learning_rate=0.1, min_data_in_leaf=60, bagging_fraction=0.5, bagging_freq=1)


def learn_edited(everything: Everything, folds: Folds) -> Learned:
    """The terms that were cut against all other names, with each setup's share of them taken out."""
    names = [(setup, row) for setup, row in of_kind(everything, "name") if recurs(row["features"])]
    odds, examples = odds_of_cut(names), Examples()
    for setup, row in names:
        if setup in odds:
            examples.add(setup, row["features"], row["cut"], row["weight"], odds[setup])
    model = learn(examples, folds, 150, learning_rate=0.06, num_leaves=16, min_data_in_leaf=40, lambda_l2=20, max_delta_step=2)
    scores = model.held_out([folds[setup] for setup in examples.setups], examples.features)
    print(f"edited: {sum(examples.labels):.0f} of {len(scores)} names, AUC {roc_auc_score(examples.labels, scores):.3f}")
    return model


def hold_out(model: Learned, feature: str, claims: list[tuple[str, dict[str, float]]], folds: Folds) -> None:
    """Later models must learn how far to trust this one on an ontology that it has not seen."""
    claims = [(setup, features) for setup, features in claims if "like/wanted" in features]
    scores = model.held_out([folds[setup] for setup, _ in claims], [features for _, features in claims])
    for (_, features), score in zip(claims, expit(scores), strict=True):
        features[feature] = score


def learn_meaning(graded: list[Graded], folds: Folds) -> str:
    """Tells terms from passing words by the network's vector alone, and gives each option its held-out score."""
    graded = [g for g in graded if "vector" in g.term]
    named = list({(g.setup, g.term["key"]): g for g in graded if g.labelled and "short" not in g.term}.values())
    table, labels = np.array([g.term["vector"] for g in named]), np.array([g.verdict not in "NW" for g in named])
    at = np.array([folds[g.setup] for g in named])
    models = [LogisticRegression(C=2, max_iter=300).fit(table[at != fold], labels[at != fold]) for fold in range(FOLDS + 1)]
    for g in graded:
        model = models[folds[g.setup]]
        g.features["name/means a term"] = float(model.coef_[0] @ g.term["vector"] + model.intercept_[0])
    weights = [f"{weight:.3f}\t{index}" for index, weight in enumerate(models[FOLDS].coef_[0])]
    return "\n".join([f"{models[FOLDS].intercept_[0]:.3f}\tbias", *weights, ""])
