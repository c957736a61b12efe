"""Learns the models of internal/weigh/propose from the Go tool's rows and the labels, and validates them on held-out ontologies.

python tools/scorer/train.py WORK [--without PREFIX...]
"""

import argparse
from dataclasses import replace
from itertools import product
from pathlib import Path

from forest import forest_text
from graded import Graded, grade_options
from joint import learn_joint
from learning import FOLDS, Folds, Learned, folds_of
from merge import learn_individual, learn_merge
from names import hold_out, learn_edited, learn_meaning, learn_wanted
from report import report
from rows import INVENTED, Everything, of_kind, rows, setups
from scipy.special import expit
from standing import learn_standing
from synonyms import learn_synonym

MODELS = Path(__file__).parents[2] / "internal/weigh/propose/models"


def write(name: str, model: Learned, slope: float = 1, intercept: float = 0) -> None:
    (MODELS / f"{name}.txt").write_text(forest_text(model.whole, model.names, slope, intercept), encoding="utf-8")


def read_work(work: Path) -> tuple[Everything, Folds]:
    everything = {setup: list(rows(work, setup)) for setup in setups(work)}
    invented = {name: everything.pop(name, []) for name in INVENTED}
    folds = folds_of(list(everything))
    # These runs stand for no real ontology, so every fold has some.
    for (name, its), fold in product(invented.items(), range(FOLDS)):
        everything[f"{name}{fold}"], folds[f"{name}{fold}"] = its[fold * len(its) // FOLDS : (fold + 1) * len(its) // FOLDS], fold
    return everything, folds


def without(prefix: str, g: Graded) -> Graded:
    return replace(g, option={**g.option, "features": {name: value for name, value in g.features.items() if not name.startswith(prefix)}})


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("work", type=Path)
    parser.add_argument("--without", nargs="*", default=[], help="only validate, once without each prefix of features")
    options = parser.parse_args()
    everything, folds = read_work(options.work)
    graded, synonyms = grade_options(everything), of_kind(everything, "synonym")
    models = {"wanted": learn_wanted(everything, folds), "edited": learn_edited(everything, folds)}
    claims = [(g.setup, g.features) for g in graded] + [(setup, row["features"]) for setup, row in synonyms]
    for name, model in models.items():
        hold_out(model, f"like/{name}", claims, folds)
    meaning, synonym = learn_meaning(graded, folds), learn_synonym(synonyms, graded, folds)
    for prefix in options.without:
        print(f"without {prefix}")
        report(graded, expit(learn_merge([without(prefix, g) for g in graded], folds).log_odds))
    if options.without:
        return
    scorer = learn_merge(graded, folds)
    report(graded, expit(scorer.log_odds))
    for name, model in {**models, **scorer.forests, "individual": learn_individual(graded, folds)}.items():
        write(name, model)
    write("synonym", *synonym)
    (MODELS / "adjustments.tsv").write_text(scorer.adjustments.text(), encoding="utf-8")
    (MODELS / "meaning.tsv").write_text(meaning, encoding="utf-8")
    (MODELS / "standing.tsv").write_text(learn_standing(graded, expit(scorer.log_odds), scorer.good), encoding="utf-8")
    (MODELS / "joint.tsv").write_text(learn_joint(graded, scorer.log_odds), encoding="utf-8")


if __name__ == "__main__":
    main()
