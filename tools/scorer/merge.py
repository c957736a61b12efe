"""Learns the scorer: the probability that a curator would merge a name under a class."""

from collections import Counter
from dataclasses import dataclass, replace

import numpy as np
from adjust import Adjustments
from graded import Graded
from learning import Examples, Floats, Folds, Learned, learn
from names import odds_of_cut, recurs
from rows import INVENTED
from scipy.special import expit, logit

CALIBRATING = [
    "habit/is WordNet", "habit/size", "habit/moves a term", "said/probability by statement", "use/mentions", "use/share of mentions",
    "like/terms in corpus", "use/everyday names in the corpus", "use/documents",
]  # fmt: skip
# The large forests would know a run by these, and learn its share of good names in place of what makes a name good.
OF_THE_RUN = ["habit/has definitions", "habit/has synonyms", "habit/has abbreviations", "like/terms in corpus"]
# How much the parents of a poor name count beside a good name's. Chosen on held-out setups.
POOR_NAME = 0.3
# How much a name that editors took or left counts beside a labelled one. Chosen on held-out setups.
EDITORS = 1.0


def examples_of(graded: list[Graded], labels: list[float], by_name: bool = False) -> Examples:
    examples, options = Examples(), Counter(id(g.term) for g in graded)
    for g, label in zip(graded, labels, strict=True):
        weight = (1 if g.labelled else 0.3) * (0.4 if "short" in g.term and not g.setup.startswith(INVENTED) else 1)
        examples.add(g.setup, g.features, label, weight / options[id(g.term)] ** 0.7 if by_name else weight)
    return examples


def parents_of(graded: list[Graded]) -> Examples:
    examples = examples_of(graded, [g.grade == "D" for g in graded])
    for i, g in enumerate(graded):
        examples.weights[i] *= 1 if g.worth or "short" in g.term else POOR_NAME
    return examples


def add_editors(examples: Examples, graded: list[Graded]) -> None:
    """Adds a sample of each shortlist, in which a name is right if it was cut.

    Editors have only a few of the names that they would take, so these examples tell which is better, and not how good it is.
    """
    usual = float(logit(np.average(examples.labels, weights=examples.weights)))
    sampled = [g for g in graded if g.term["weight"] and recurs(g.features) and "known" not in g.term]
    best = [g for g in sampled if g.option["iri"] == g.term["options"][0]["iri"]]
    odds = odds_of_cut([(g.setup, g.term) for g in best])
    for g in best:
        if g.setup in odds and "short" not in g.term:
            examples.add(g.setup, g.features, "cut" in g.term, EDITORS * g.term["weight"], odds[g.setup] - usual)


@dataclass
class Scorer:
    forests: dict[str, Learned]
    adjustments: Adjustments
    # For each option, by the models that never saw its ontology: the log-odds of a merge, and the probability of a good name.
    log_odds: Floats
    good: Floats


def learn_merge(graded: list[Graded], folds: Folds) -> Scorer:
    """A good name and a fitting parent are learned apart, as each has labels of its own.

    A small third forest calibrates their product. It learns from their held-out scores, and sees too little to know an ontology.
    It leaves out the terms that were cut, as a curator's own ontology has those already.
    """
    sample, placed = [g for g in graded if g.labelled], [g for g in graded if g.grade and g.verdict != "T"]
    names = examples_of(sample, [g.worth for g in sample], by_name=True)
    add_editors(names, graded)
    good = learn(names, folds, 400, hidden=OF_THE_RUN, learning_rate=0.055)
    fits = learn(parents_of(placed), folds, 400, hidden=OF_THE_RUN, learning_rate=0.055, num_leaves=36)
    # Most options are inferred, and would drown what a sentence says. A second forest sees only those that one states.
    stated = learn(parents_of([g for g in placed if g.is_stated]), folds, 500, hidden=OF_THE_RUN, learning_rate=0.035, num_leaves=16)
    at, features = [folds[g.setup] for g in graded], [g.features for g in graded]
    fitting, said = fits.held_out(at, features), [i for i, g in enumerate(graded) if g.is_stated]
    fitting[said] = (fitting[said] + stated.held_out([at[i] for i in said], [features[i] for i in said])) / 2
    parts = expit(good.held_out(at, features)), expit(fitting)
    offsets = logit(parts[0] * parts[1])
    few = [
        {"good": one, "fits": other, "both": one * other, **{name: whole.get(name, 0) for name in CALIBRATING}}
        for whole, one, other in zip(features, *parts, strict=True)
    ]
    fair = [i for i, g in enumerate(graded) if g.is_fair]
    examples = examples_of([graded[i] for i in fair], [graded[i].mergeable for i in fair])
    calibrating = replace(examples, features=[few[i] for i in fair], offsets=offsets[fair].tolist())
    merge = learn(calibrating, folds, 60, sees_scores=True, num_leaves=6, min_data_in_leaf=150, feature_fraction=0.6)
    log_odds = offsets + merge.held_out(at, few)
    adjustments = Adjustments(replace(examples, offsets=log_odds[fair].tolist()), folds)
    forests = {"good": good, "fits": fits, "stated": stated, "merge": merge}
    return Scorer(forests, adjustments, log_odds + adjustments.held_out(at, features), parts[0])


def learn_individual(graded: list[Graded], folds: Folds) -> Learned:
    kinds = [g for g in graded if g.verdict in ("E", "G", "I", "P", "W") and g.grade != "F" and "habit/moves a term" not in g.features]
    examples = examples_of(kinds, [g.verdict in "IP" for g in kinds], by_name=True)
    model = learn(examples, folds, 100, learning_rate=0.1, num_leaves=12, min_data_in_leaf=15, lambda_l2=3)
    scores = model.held_out([folds[g.setup] for g in kinds], examples.features)
    print(f"individual: right for {np.mean((scores > 0) == np.array(examples.labels)):.3f} of {len(kinds)}")
    return model
