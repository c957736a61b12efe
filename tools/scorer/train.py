"""Learns the models of internal/weigh/propose from the Go tool's rows and the labels, and validates them on held-out ontologies.

python tools/scorer/train.py WORK [--without PREFIX...]
"""

import argparse
from collections import Counter
from dataclasses import dataclass, replace
from itertools import product
from pathlib import Path

import numpy as np
from forest import forest_text
from learning import FOLDS, Examples, Floats, Learned, folds_of, learn
from rows import INVENTED, Row, read_labels, rows, setups, short
from scipy.special import expit, logit
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import roc_auc_score

MODELS = Path(__file__).parents[2] / "internal/weigh/propose/models"
CALIBRATING = ["habit/is WordNet", "said/probability by statement", "use/share of mentions", "like/wanted"]
Folds = dict[str, int]
Everything = dict[str, list[Row]]


@dataclass
class Graded:
    """An option with the verdict on its name and the grade of its parent, as in labelling.md."""

    setup: str
    term: Row
    features: dict[str, float]
    verdict: str
    grade: str
    # Labelled options are a fair sample. Those that are graded only because their term was cut are all good terms.
    labelled: bool

    @property
    def good(self) -> bool:
        return self.verdict in "GI?"

    @property
    def mergeable(self) -> bool:
        return self.good and self.grade == "D"


def write(name: str, model: Learned, slope: float = 1, intercept: float = 0) -> None:
    (MODELS / f"{name}.txt").write_text(forest_text(model.whole, model.names, slope, intercept), encoding="utf-8")


def of_kind(everything: Everything, kind: str) -> list[tuple[str, Row]]:
    return [(setup, row) for setup, its in everything.items() for row in its if row["row"] == kind]


def grade_options(everything: Everything) -> list[Graded]:
    """What the ontology's editors wrote overrules a label."""
    labels, graded = read_labels("terms.tsv"), []
    for setup, term in of_kind(everything, "term"):
        for option in term["options"]:
            label = labels.get((setup, term["key"], short(option["iri"])))
            given = label["verdict"] + label["grade"] if label else option.get("grade")
            # Who asks WordNet for a class's members wants every true one, wherever else WordNet has it.
            if given and given[1] == "U" and "habit/is WordNet" in option["features"] and "known" in term:
                given = given[0] + "D"
            if cut := term.get("cut"):
                grade = "D" if option["iri"] in cut["parents"] else "U" if option["iri"] in cut["ancestors"] else "F"
                verdict, grade = "I" if cut["individual"] else "G", given[1] if given and grade != "D" else grade
                if given or not option.get("new"):
                    graded.append(Graded(setup, term, option["features"], verdict, grade, bool(given)))
            elif given:
                graded.append(Graded(setup, term, option["features"], "T" if term.get("twin") else given[0], given[1], True))
    return graded


def learn_wanted(everything: Everything, folds: Folds) -> Learned:
    """The terms that were cut, and those that were labelled good, against all other names."""
    good = {key[:2] for key, label in read_labels("terms.tsv").items() if label["verdict"] in "GI"}
    examples = Examples()
    for setup, row in of_kind(everything, "name"):
        examples.add(setup, row["features"], row["cut"] or (setup, row["key"]) in good, row["weight"])
    model = learn(examples, folds, 120, learning_rate=0.1, min_data_in_leaf=60, bagging_fraction=0.5, bagging_freq=1)
    scores = model.held_out([folds[setup] for setup in examples.setups], examples.features)
    print(f"wanted: {sum(examples.labels)} of {len(scores)} names, AUC {roc_auc_score(examples.labels, scores):.3f}")
    return model


def hold_out_wanted(model: Learned, claims: list[tuple[str, dict[str, float]]], folds: Folds) -> None:
    """Later models must learn how far to trust it on an ontology that it has not seen."""
    claims = [(setup, features) for setup, features in claims if "like/wanted" in features]
    scores = model.held_out([folds[setup] for setup, _ in claims], [features for _, features in claims])
    for (_, features), score in zip(claims, expit(scores), strict=True):
        features["like/wanted"] = score


def learn_meaning(graded: list[Graded], folds: Folds) -> str:
    """Tells terms from passing words by the network's vector alone, and gives each option its held-out score."""
    graded = [g for g in graded if "vector" in g.term]
    named = list({(g.setup, g.term["key"]): g for g in graded if g.labelled and "short" not in g.term}.values())
    table, labels = np.array([g.term["vector"] for g in named]), np.array([g.verdict != "N" for g in named])
    at = np.array([folds[g.setup] for g in named])
    models = [LogisticRegression(C=2, max_iter=300).fit(table[at != fold], labels[at != fold]) for fold in range(FOLDS + 1)]
    for g in graded:
        model = models[folds[g.setup]]
        g.features["name/means a term"] = float(model.coef_[0] @ g.term["vector"] + model.intercept_[0])
    weights = [f"{weight:.3f}\t{index}" for index, weight in enumerate(models[FOLDS].coef_[0])]
    return "\n".join([f"{models[FOLDS].intercept_[0]:.3f}\tbias", *weights, ""])


def examples_of(graded: list[Graded], labels: list[bool], by_name: bool = False) -> Examples:
    examples, options = Examples(), Counter(id(g.term) for g in graded)
    for g, label in zip(graded, labels, strict=True):
        weight = (1 if g.labelled else 0.3) * (0.4 if "short" in g.term and not g.setup.startswith("written") else 1)
        examples.add(g.setup, g.features, label, weight / options[id(g.term)] ** 0.7 if by_name else weight)
    return examples


def learn_merge(graded: list[Graded], folds: Folds) -> dict[str, Learned]:
    """A good name and a fitting parent are learned apart, as each has labels of its own.

    A small third forest calibrates their product. It learns from their held-out scores, and sees too little to know an ontology.
    """
    sample, placed = [g for g in graded if g.labelled], [g for g in graded if g.verdict != "T"]
    at, features = [folds[g.setup] for g in sample], [g.features for g in sample]
    good = learn(examples_of(sample, [g.good for g in sample], by_name=True), folds, 400)
    fits = learn(examples_of(placed, [g.grade == "D" for g in placed]), folds, 400)
    parts = expit(good.held_out(at, features)), expit(fits.held_out(at, features))
    offsets = logit(parts[0] * parts[1])
    examples = examples_of(sample, [g.mergeable for g in sample])
    examples.features = [
        {"good": one, "fits": other, "both": one * other, **{name: whole.get(name, 0) for name in CALIBRATING}}
        for whole, one, other in zip(features, *parts, strict=True)
    ]
    merge = learn(examples, folds, 60, offsets, num_leaves=6, min_data_in_leaf=150, feature_fraction=0.6)
    report(sample, expit(offsets + merge.held_out(at, examples.features)))
    return {"good": good, "fits": fits, "merge": merge}


def report(sample: list[Graded], probabilities: Floats) -> None:
    best: dict[int, tuple[float, Graded]] = {}
    for probability, g in zip(probabilities, sample, strict=True):
        if probability > best.get(id(g.term), (0,))[0]:
            best[id(g.term)] = probability, g
    real = [(p, g) for p, g in best.values() if "short" not in g.term]
    groups = {
        "ontologies": [(p, g) for p, g in real if "habit/is WordNet" not in g.features],
        "WordNet": [(p, g) for p, g in real if "habit/is WordNet" in g.features],
        **{name: [(p, g) for p, g in best.values() if g.setup.startswith(name)] for name in INVENTED},
        "one sentence": [(p, g) for p, g in best.values() if "short" in g.term and not g.setup.startswith(INVENTED)],
    }
    for name, group in groups.items():
        labels = [g.mergeable for _, g in group]
        print(f"{name}: {len(group)} names, {sum(labels)} mergeable, AUC {roc_auc_score(labels, [p for p, _ in group]):.3f}")
        for threshold in (0.4, 0.5, 0.6, 0.7):
            added = [(p, g.mergeable, g.grade == "F") for p, g in group if p >= threshold]
            mean, mergeable, false = np.mean(added, axis=0)
            print(f"  from {threshold}: {len(added)} added, mean {mean:.2f}, mergeable {mergeable:.2f}, false {false:.2f}")


def learn_individual(graded: list[Graded], folds: Folds) -> Learned:
    kinds = [g for g in graded if g.verdict in "GIP" and g.grade != "F" and "habit/moves a term" not in g.features]
    examples = examples_of(kinds, [g.verdict != "G" for g in kinds], by_name=True)
    model = learn(examples, folds, 100, learning_rate=0.1, num_leaves=12, min_data_in_leaf=15, lambda_l2=3)
    scores = model.held_out([folds[g.setup] for g in kinds], examples.features)
    print(f"individual: right for {np.mean((scores > 0) == np.array(examples.labels)):.3f} of {len(kinds)}")
    return model


def learn_synonym(synonyms: list[tuple[str, Row]], graded: list[Graded], folds: Folds) -> tuple[Learned, float, float]:
    """Beside the labels, a cut synonym is right, and a name that is a term of its own is wrong. The labels alone calibrate.

    Each option gets the held-out probability that its name is a synonym.
    """
    labels = read_labels("synonyms.tsv")
    apart = {key[:2] for key, label in read_labels("terms.tsv").items() if label["verdict"] in "GIOP"}
    examples, fair = Examples(), []
    for setup, row in synonyms:
        if label := labels.get((setup, row["key"], short(row["iri"]))):
            fair.append(len(examples.labels))
            examples.add(setup, row["features"], row["cut"] or label["grade"] == "Y")
        elif row["cut"] or (setup, row["key"]) in apart and "said/documents" not in row["features"]:
            examples.add(setup, row["features"], row["cut"], 0.4)
    model = learn(examples, folds, 160, num_leaves=12, min_data_in_leaf=15, lambda_l2=5)
    scores = model.held_out([folds[setup] for setup in examples.setups], examples.features)[fair]
    truth = np.array(examples.labels)[fair]
    line = LogisticRegression().fit(scores[:, None], truth)
    added = line.predict(scores[:, None])
    print(f"synonym: {len(fair)} labels, AUC {roc_auc_score(truth, scores):.3f}; {added.sum()} added, mergeable {truth[added].mean():.2f}")
    every = model.held_out([folds[setup] for setup, _ in synonyms], [row["features"] for _, row in synonyms])
    twins: dict[tuple[str, str], float] = {}
    for (setup, row), probability in zip(synonyms, line.predict_proba(every[:, None])[:, 1], strict=True):
        twins[setup, row["key"]] = max(twins.get((setup, row["key"]), 0), probability)
    for g in graded:
        if "twin/probability of a synonym" in g.features and (g.setup, g.term["key"]) in twins:
            g.features["twin/probability of a synonym"] = twins[g.setup, g.term["key"]]
    return model, float(line.coef_[0][0]), float(line.intercept_[0])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("work", type=Path)
    parser.add_argument("--without", nargs="*", default=[], help="only validate, once without each prefix of features")
    options = parser.parse_args()
    everything = {setup: list(rows(options.work, setup)) for setup in setups(options.work)}
    invented = {name: everything.pop(name, []) for name in INVENTED}
    folds = folds_of(list(everything))
    # These runs stand for no real ontology, so every fold has some.
    for (name, its), fold in product(invented.items(), range(FOLDS)):
        everything[f"{name}{fold}"], folds[f"{name}{fold}"] = its[fold * len(its) // FOLDS : (fold + 1) * len(its) // FOLDS], fold
    wanted = learn_wanted(everything, folds)
    graded, synonyms = grade_options(everything), of_kind(everything, "synonym")
    hold_out_wanted(wanted, [(g.setup, g.features) for g in graded] + [(setup, row["features"]) for setup, row in synonyms], folds)
    meaning, synonym = learn_meaning(graded, folds), learn_synonym(synonyms, graded, folds)
    for prefix in options.without:
        print(f"without {prefix}")
        left = [{name: value for name, value in g.features.items() if not name.startswith(prefix)} for g in graded]
        learn_merge([replace(g, features=features) for g, features in zip(graded, left, strict=True)], folds)
    if options.without:
        return
    for name, model in {"wanted": wanted, "individual": learn_individual(graded, folds), **learn_merge(graded, folds)}.items():
        write(name, model)
    write("synonym", *synonym)
    (MODELS / "meaning.tsv").write_text(meaning, encoding="utf-8")


if __name__ == "__main__":
    main()
