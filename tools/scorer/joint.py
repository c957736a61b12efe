"""Learns the weights of the joint selection's soft formulas, by their pseudo-likelihood."""

from collections import defaultdict

import numpy as np
from graded import Graded
from learning import Floats
from scipy.optimize import minimize
from scipy.special import expit, log_expit

# How a tie moves an option's log-odds for each unit of its weight, if the other option is left out and if it is added.
PULLS = {"list": (-1, 1), "parents": (0, -1)}


def pulls_on(graded: list[Graded], log_odds: Floats) -> Floats:
    """The other option has the value that the scorer gives it, as a run knows no better."""
    ends: dict[tuple[str, str, int], list[int]] = defaultdict(list)
    for i, g in enumerate(graded):
        for formula, numbers in g.option.get("ties", {}).items():
            for number in numbers:
                ends[g.setup, formula, number].append(i)
    pulls = np.zeros((len(graded), len(PULLS)))
    for (_, formula, _), both in ends.items():
        for one, other in zip(both, both[::-1], strict=True):
            pulls[one, list(PULLS).index(formula)] += PULLS[formula][int(log_odds[other] >= 0)] * (one != other)
    return pulls


def learn_joint(graded: list[Graded], log_odds: Floats) -> str:
    pulls = pulls_on(graded, log_odds)
    tied = np.array([g.labelled for g in graded]) & pulls.any(axis=1)
    pulls, alone, right = pulls[tied], log_odds[tied], np.array([g.mergeable for g in graded])[tied]

    def loss(weights: Floats) -> float:
        moved = alone + pulls @ weights
        return -float(right @ log_expit(moved) + (1 - right) @ log_expit(-moved))

    weights = minimize(loss, np.zeros(len(PULLS)), bounds=[(0, None)] * len(PULLS)).x
    before, after = (np.abs((expit(scores) >= 0.5) - right).sum() for scores in (alone, alone + pulls @ weights))
    print(f"joint: weights {weights.round(2)}; of {tied.sum()} tied options, {before:.0f} wrong alone and {after:.0f} together")
    return "".join(f"{weight:.3f}\t{formula}\n" for formula, weight in zip(PULLS, weights, strict=True))
