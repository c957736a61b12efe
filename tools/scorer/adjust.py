"""Learns a weight for each feature that is too rare for a forest, or is one number for a whole run."""

from collections import Counter

import numpy as np
from learning import ADJUSTING, FOLDS, Examples, Floats, Folds, matrix
from scipy.optimize import minimize
from scipy.special import expit, log_expit

# The variance of a weight before any example is seen.
PRIOR = 9


def fit(table: Floats, labels: Floats, weights: Floats, offsets: Floats) -> Floats:
    def loss(line: Floats) -> tuple[float, Floats]:
        moved = offsets + table @ line
        misfit = -weights @ (labels * log_expit(moved) + (1 - labels) * log_expit(-moved))
        return float(misfit + line @ line / (2 * PRIOR)), table.T @ (weights * (expit(moved) - labels)) + line / PRIOR

    return np.asarray(minimize(loss, np.zeros(table.shape[1]), jac=True).x)


class Adjustments:
    """The offsets of the examples are their held-out log-odds by the forests."""

    def __init__(self, examples: Examples, folds: Folds) -> None:
        counts = Counter(name for features in examples.features for name in features if name.startswith(ADJUSTING))
        self.names = sorted(counts)
        table, at = matrix(examples.features, self.names).astype(float), np.array([folds[setup] for setup in examples.setups])
        columns = table, np.array(examples.labels, float), np.array(examples.weights), np.array(examples.offsets)
        # The last leaves no fold out.
        self.lines = np.array([fit(*(column[at != fold] for column in columns)) for fold in range(FOLDS + 1)])
        for name, weights in zip(self.names, self.lines.T, strict=True):
            print(f"{name}: {weights[FOLDS]:.2f} from {counts[name]} examples, and {weights.min():.2f} to {weights.max():.2f} by fold")

    def held_out(self, folds: list[int], features: list[dict[str, float]]) -> Floats:
        return np.asarray((matrix(features, self.names) * self.lines[folds]).sum(axis=1))

    def text(self) -> str:
        return "".join(f"{weight:.3f}\t{name}\n" for name, weight in zip(self.names, self.lines[FOLDS], strict=True))
