"""Learns how high a wanted name is listed when its parent is doubtful."""

from itertools import product

import numpy as np
from graded import Graded
from learning import Floats
from names import recurs
from report import best_of_each_name
from sklearn.metrics import roc_auc_score

# Just under the default threshold, as in standing.go.
HIGHEST = 0.48
POWERS = (0.2, 0.3, 0.4, 0.5, 0.6, 0.8, 1)
# Lifting names finds more terms, and tells less well what can be merged as it is. This much of the area under the ROC curve may go.
MOST_LOST = 0.03


def learn_standing(graded: list[Graded], probabilities: Floats, good: Floats) -> str:
    """Chooses the powers of "good" and "edited" that bring most cut terms to the top of held-out runs."""
    goodness = {id(g): value for g, value in zip(graded, good, strict=True)}
    scored = list(zip(probabilities.tolist(), graded, strict=True))
    best = [(p, g) for p, g in best_of_each_name(scored) if g.term["weight"] and "short" not in g.term and "known" not in g.term]
    alone, by_name, edited, weight = np.array(
        [(p, goodness[id(g)] * recurs(g.features), g.features.get("like/edited", 0), g.term["weight"]) for p, g in best]
    ).T
    is_cut, is_labelled, is_merged = np.array([("cut" in g.term, g.labelled, g.is_merged) for _, g in best]).T
    setups = np.array([g.setup for _, g in best])
    runs = [np.flatnonzero(setups == setup) for setup in sorted(set(setups[is_cut]))]

    def measure(listed: Floats) -> tuple[int, float]:
        found = 0
        for run in runs:
            order = run[np.argsort(-listed[run], kind="stable")]
            ranks = weight[order].cumsum()[is_cut[order]]
            found += sum(int((ranks <= times * len(ranks)).sum()) for times in (1, 2, 3, 4))
        fair = is_labelled & ~is_cut
        return found, float(roc_auc_score(is_merged[fair], listed[fair]))

    plain = measure(alone)
    tried = {(a, b): measure(np.maximum(alone, HIGHEST * by_name**a * edited**b)) for a, b in product(POWERS, repeat=2)}
    powers = max(tried, key=lambda powers: (tried[powers][1] >= plain[1] - MOST_LOST, tried[powers][0]))
    print(f"standing: cut terms and AUC {tried[powers]} with the powers {powers}, and {plain} by the scorer alone")
    return f"{powers[0]}\tgood\n{powers[1]}\tedited\n"
