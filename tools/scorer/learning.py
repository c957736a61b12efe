"""Learns a forest, and one for each fold of ontologies that never saw that fold."""

from dataclasses import dataclass, field
from typing import Any

import lightgbm as lgb
import numpy as np
from numpy.typing import NDArray

FOLDS = 5
# Ontologies that share terms stay on one side of a split.
FAMILIES = {"emotion": "bcio", "nbo": "bcio", "chameo": "pmdco", "electrochemistry": "pmdco", "commodities": "lithology"}
# More of these is never worse, so that a surer rule or a curator's own weights cannot lower a fact.
RISING = {
    "said/probability", "said/probability by statement", "said/probability by ending", "said/sentences", "said/documents",
    "rule/built in", "sense/fit", "place/probability", "place/probability of being below", "place/probability of the new class",
    "like/wanted", "name/means a term", "twin/same as the term",
}  # fmt: skip
# The placer's exact figures for the whole ontology would let a forest learn each one by heart.
TELLTALE = {
    "place/terms", "place/terms with a definition", "place/parents a term", "place/terms that end in a parent",
    "place/terms defined by a parent",
}  # fmt: skip
Floats = NDArray[np.float64]


@dataclass
class Examples:
    setups: list[str] = field(default_factory=list)
    features: list[dict[str, float]] = field(default_factory=list)
    labels: list[bool] = field(default_factory=list)
    weights: list[float] = field(default_factory=list)

    def add(self, setup: str, features: dict[str, float], label: bool, weight: float = 1) -> None:
        self.setups.append(setup)
        self.features.append(features)
        self.labels.append(label)
        self.weights.append(weight)


def matrix(features: list[dict[str, float]], names: list[str]) -> NDArray[np.float32]:
    columns = {name: column for column, name in enumerate(names)}
    table = np.zeros((len(features), len(names)), np.float32)
    for row, values in zip(table, features, strict=True):
        for name, value in values.items():
            if name in columns:
                row[columns[name]] = value
    return table


@dataclass
class Learned:
    """A forest, and one for each fold that never saw it."""

    names: list[str]
    whole: lgb.Booster
    without: list[lgb.Booster]

    def held_out(self, folds: list[int], features: list[dict[str, float]]) -> Floats:
        """The log-odds of each example by the forest that never saw its fold."""
        table, sums, at = matrix(features, self.names), np.zeros(len(features)), np.array(folds)
        for fold in set(folds):
            sums[at == fold] = self.without[fold].predict(table[at == fold], raw_score=True, num_threads=1)
        return sums


def learn(examples: Examples, folds: dict[str, int], trees: int, offsets: Floats | None = None, **settings: Any) -> Learned:
    seen = {name for features in examples.features for name in features} - TELLTALE
    # A feature with no kind is the score of another forest, which only the one that calibrates them may see.
    names = sorted(name for name in seen if "/" in name or offsets is not None)
    parameters = {
        "objective": "binary", "learning_rate": 0.05, "num_leaves": 24, "min_data_in_leaf": 30, "feature_fraction": 0.25, "lambda_l2": 10,
        "max_bin": 63, "use_missing": False, "deterministic": True, "force_col_wise": True, "num_threads": 1, "verbose": -1,
        "monotone_constraints": [int(name in RISING) for name in names], **settings,
    }  # fmt: skip
    table, labels = matrix(examples.features, names), np.array(examples.labels, float)
    data = lgb.Dataset(table, labels, weight=examples.weights, init_score=offsets, params=parameters)
    at = np.array([folds[setup] for setup in examples.setups])
    without = [lgb.train(parameters, data.subset(np.flatnonzero(at != fold).tolist()), trees) for fold in range(FOLDS)]
    return Learned(names, lgb.train(parameters, data, trees), without)


def folds_of(names: list[str]) -> dict[str, int]:
    families = sorted({FAMILIES.get(name, name) for name in names})
    return {name: families.index(FAMILIES.get(name, name)) % FOLDS for name in names}
