"""Learns a forest, and one for each fold of ontologies that never saw that fold."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any

import lightgbm as lgb
import numpy as np
from numpy.typing import NDArray

FOLDS = 5
# Ontologies that share terms stay on one side of a split.
FAMILIES = {
    "emotion": "bcio", "nbo": "bcio", "chameo": "pmdco", "electrochemistry": "pmdco", "materials": "pmdco", "commodities": "lithology",
    "terrain": "lithology", "queries": "database", "plotting": "statistics", "ailments": "illness", "actions": "maxo", "trials": "stato",
    "assays": "edam", "observations": "sweet", "rocks": "lithology", "foods": "foodon", "sounds": "music",
    "signalling": "metabolism", "levels": "metabolism", "growth": "phenotypes", "regimens": "treatments", "output": "emissions",
}  # fmt: skip
# More of these is never worse, so that a surer rule or a curator's own weights cannot lower a fact.
RISING = {
    "said/probability", "said/probability by statement", "said/probability by ending", "said/sentences", "said/documents",
    "rule/built in", "sense/fit", "place/probability", "place/probability of being below", "place/probability of the new class",
    "like/wanted", "like/edited", "name/means a term", "twin/same as the term", "twin/likeness to a new term",
    "WordNet/name is under the class", "WordNet/name is under how usual a sense", "WordNet/name likeness", "WordNet/name best likeness",
    "WordNet/name is how closely under", "WordNet/ending is under the class",
    "sense/word means the class", "sense/known members hold",
    "said/likeness to the class's word", "sense/word means a kind of it",
}  # fmt: skip
# A synonym need not be worded as the labels are, so only a new term is judged by these.
UNLIKE_A_LABEL = {
    "like/labels with a commoner head", "like/labels with another sort of head", "like/oddness of its head",
    "like/own terms with a nearer neighbour", "like/own terms with a surer place",
}  # fmt: skip
# These are rare, and a forest would take their sign from a few examples.
FALLING = {
    "WordNet/name is another sort", "WordNet/name is an instance of another class", "WordNet/name may be above the class", "said/denials",
    "said/a species listed under what does not live", "said/own members for each list",
    "WordNet/name seems another sort", "said/outdone=clearly", "said/outdone=slightly", "WordNet/name is an idiom",
    "said/is a group of them", "sense/class named in part", "name/same words with another head", "habit/is a named thing among kinds",
    "twin/own terms that seem more like another", "twin/probability of a synonym", *UNLIKE_A_LABEL,
}  # fmt: skip
# These figures of a whole ontology would let a forest learn each one by heart.
TELLTALE = {
    "place/terms", "place/terms with a definition", "place/parents a term", "place/terms that end in a parent",
    "place/terms defined by a parent", "place/terms whose genus is a parent",
}  # fmt: skip
# These have weights of their own, which adjust.py learns.
ADJUSTING = ("doubt/", "trial/")
Floats = NDArray[np.float64]
Folds = dict[str, int]


@dataclass
class Examples:
    setups: list[str] = field(default_factory=list)
    features: list[dict[str, float]] = field(default_factory=list)
    labels: list[float] = field(default_factory=list)
    weights: list[float] = field(default_factory=list)
    # Log-odds that an example starts from, and that the forest does not learn.
    offsets: list[float] = field(default_factory=list)

    def add(self, setup: str, features: dict[str, float], label: float, weight: float = 1, offset: float = 0) -> None:
        self.setups.append(setup)
        self.features.append(features)
        self.labels.append(label)
        self.weights.append(weight)
        self.offsets.append(offset)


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


def learn(examples: Examples, folds: Folds, trees: int, sees_scores: bool = False, hidden: Iterable[str] = (), **settings: Any) -> Learned:
    seen = {name for features in examples.features for name in features}.difference(TELLTALE, hidden)
    seen = {name for name in seen if not name.startswith(ADJUSTING)}
    # A feature with no kind is the score of another forest, which only the one that calibrates them may see.
    names = sorted(name for name in seen if "/" in name or sees_scores)
    parameters = {
        "objective": "cross_entropy", "learning_rate": 0.05, "num_leaves": 24, "min_data_in_leaf": 30, "feature_fraction": 0.25,
        "lambda_l2": 10, "max_bin": 63, "use_missing": False, "deterministic": True, "force_col_wise": True, "num_threads": 1,
        "verbose": -1, "monotone_constraints": [(name in RISING) - (name in FALLING) for name in names], **settings,
    }  # fmt: skip
    table, labels = matrix(examples.features, names), np.array(examples.labels, float)
    offsets = examples.offsets if any(examples.offsets) else None
    data = lgb.Dataset(table, labels, weight=examples.weights, init_score=offsets, params=parameters)
    at = np.array([folds[setup] for setup in examples.setups])
    without = [lgb.train(parameters, data.subset(np.flatnonzero(at != fold).tolist()), trees) for fold in range(FOLDS)]
    return Learned(names, lgb.train(parameters, data, trees), without)


def folds_of(names: list[str]) -> Folds:
    families = sorted({FAMILIES.get(name, name) for name in names})
    return {name: families.index(FAMILIES.get(name, name)) % FOLDS for name in names}
