"""Learns the probability that a curator would merge a name as a synonym of a term."""

import numpy as np
from graded import Graded
from learning import UNLIKE_A_LABEL, Examples, Folds, Learned, learn
from rows import Row, read_labels, short
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import roc_auc_score


def learn_synonym(synonyms: list[tuple[str, Row]], graded: list[Graded], folds: Folds) -> tuple[Learned, float, float]:
    """Beside the labels, a cut synonym is right, and a name that is a term of its own is wrong. The labels alone calibrate.

    Each option gets the held-out probability that its name is a synonym.
    """
    labels = read_labels("synonyms.tsv")
    apart = {key[:2] for key, label in read_labels("terms.tsv").items() if label["verdict"] in "EGIOP"}
    examples, fair, keys = Examples(), [], []
    for setup, row in synonyms:
        if label := labels.get((setup, row["key"], short(row["iri"]))):
            fair.append(len(examples.labels))
            keys.append((setup, row["key"], short(row["iri"])))
            examples.add(setup, row["features"], row["cut"] or label["grade"] == "Y")
        elif row["cut"] or (setup, row["key"]) in apart and "said/documents" not in row["features"] and not row.get("new"):
            examples.add(setup, row["features"], row["cut"], 0.4)
    model = learn(examples, folds, 450, hidden=UNLIKE_A_LABEL, num_leaves=16, min_data_in_leaf=15, lambda_l2=5)
    scores = model.held_out([folds[setup] for setup in examples.setups], examples.features)[fair]
    truth = np.array(examples.labels)[fair]
    line = LogisticRegression().fit(scores[:, None], truth)
    added = line.predict(scores[:, None])
    print(f"synonym: {len(fair)} labels, AUC {roc_auc_score(truth, scores):.3f}; {added.sum()} added, mergeable {truth[added].mean():.2f}")
    wrong = np.array([labels[key]["grade"] == "F" for key in keys]) & (truth == 0)
    is_inferred = np.array(["said/documents" not in examples.features[i] for i in fair])
    is_variant = np.array(["twin/likeness to a new term" in examples.features[i] for i in fair])
    for kind, chosen in (("stated", added & ~is_inferred), ("inferred", added & is_inferred), ("of them, variants", added & is_variant)):
        print(f"  {kind}: {chosen.sum()} added, mergeable {truth[chosen].mean():.2f}, false {wrong[chosen].mean():.2f}")
    every = model.held_out([folds[setup] for setup, _ in synonyms], [row["features"] for _, row in synonyms])
    twins: dict[tuple[str, str], float] = {}
    for (setup, row), probability in zip(synonyms, line.predict_proba(every[:, None])[:, 1], strict=True):
        twins[setup, row["key"]] = max(twins.get((setup, row["key"]), 0), 0 if row.get("new") else probability)
    for g in graded:
        if "twin/probability of a synonym" in g.features and (g.setup, g.term["key"]) in twins:
            g.features["twin/probability of a synonym"] = twins[g.setup, g.term["key"]]
    return model, float(line.coef_[0][0]), float(line.intercept_[0])
