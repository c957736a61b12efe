"""Learns how high a wanted name is listed when its parent is doubtful."""

from itertools import product

import numpy as np
from graded import Graded
from learning import Floats
from names import recurs
from report import best_of_each_name

# Just under the default threshold, as in standing.go.
HIGHEST = 0.48
POWERS = (0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.8, 1)
NEARLY = 0.97


def learn_standing(graded: list[Graded], probabilities: Floats, good: Floats) -> str:
    """Chooses the powers of "good" and "edited" that lift names least, and bring nearly the most cut terms to the top of held-out runs."""
    goodness = {id(g): value for g, value in zip(graded, good, strict=True)}
    scored = list(zip(probabilities.tolist(), graded, strict=True))
    best = [(p, g) for p, g in best_of_each_name(scored) if g.term["weight"] and "short" not in g.term and "known" not in g.term]
    alone, by_name, edited, weight, is_cut = np.array(
        [(p, goodness[id(g)] * recurs(g.features), g.features.get("like/edited", 0), g.term["weight"], "cut" in g.term) for p, g in best]
    ).T
    setups = np.array([g.setup for _, g in best])
    runs = [np.flatnonzero(setups == setup) for setup in sorted(set(setups[is_cut > 0]))]

    def found(powers: tuple[float, ...]) -> int:
        listed, count = np.maximum(alone, HIGHEST * by_name ** powers[0] * edited ** powers[1]), 0
        for run in runs:
            order = run[np.argsort(-listed[run], kind="stable")]
            ranks = weight[order].cumsum()[is_cut[order] > 0]
            count += sum(int((ranks <= times * len(ranks)).sum()) for times in (1, 2, 3, 4))
        return count

    counts = {powers: found(powers) for powers in product(POWERS, repeat=2)}
    print(counts)
    powers = max((powers for powers in counts if counts[powers] >= NEARLY * max(counts.values())), key=lambda p: (sum(p), counts[p]))
    print(f"standing: powers {powers} find {found(powers)}, and the scorer alone {found((np.inf, np.inf))}")
    return f"{powers[0]}\tgood\n{powers[1]}\tedited\n"
