"""Says how the scorer does on the ontologies that it did not see."""

from collections import defaultdict

import numpy as np
from graded import Graded
from learning import Floats
from rows import INVENTED
from sklearn.metrics import roc_auc_score

Scored = list[tuple[float, Graded]]


def best_of_each_name(scored: Scored) -> Scored:
    best: dict[int, tuple[float, Graded]] = {}
    for probability, g in scored:
        if probability > best.get(id(g.term), (0,))[0]:
            best[id(g.term)] = probability, g
    return list(best.values())


def report_labels(scored: Scored) -> None:
    best = best_of_each_name([(p, g) for p, g in scored if g.is_fair])
    real = [(p, g) for p, g in best if "short" not in g.term]
    groups = {
        "ontologies": [(p, g) for p, g in real if "habit/is WordNet" not in g.features],
        "WordNet": [(p, g) for p, g in real if "habit/is WordNet" in g.features],
        **{name: [(p, g) for p, g in best if g.setup.startswith(name)] for name in INVENTED},
        "one sentence": [(p, g) for p, g in best if "short" in g.term and not g.setup.startswith(INVENTED)],
    }
    for name, group in groups.items():
        labels = [g.is_merged for _, g in group]
        print(f"{name}: {len(group)} names, {sum(labels)} mergeable, AUC {roc_auc_score(labels, [p for p, _ in group]):.3f}", end="")
        for threshold in (0.4, 0.5, 0.6):
            added = [(p, g.is_merged, g.grade == "F") for p, g in group if p >= threshold]
            mean, mergeable, false = np.mean(added, axis=0)
            print(f"; from {threshold}: {len(added)}, mean {mean:.2f}, mergeable {mergeable:.2f}, false {false:.2f}", end="")
        print()


def report_cut(kind: str, scored: Scored) -> None:
    """Counts the cut terms among a run's first names, as many as were cut and three times as many."""
    runs: dict[str, Scored] = defaultdict(list)
    for probability, g in best_of_each_name(scored):
        if "short" not in g.term and "known" not in g.term:
            runs[g.setup].append((probability, g))
    counts = np.zeros(6)
    for run in runs.values():
        cut, rank = sum("cut" in g.term for _, g in run), 0
        for probability, g in sorted(run, key=lambda pair: -pair[0]):
            rank += g.term["weight"]
            if found := g.term["weight"] and g.term.get("cut"):
                is_direct = g.option["iri"] in (found["parents"] or [])
                counts[:4] += rank <= cut, rank <= 3 * cut, rank <= 3 * cut and is_direct, probability >= 0.5
            counts[4] += g.term["weight"] * (cut > 0 and probability >= 0.5)
        counts[5] += cut
    print(kind, "{5:.0f}: first {0:.0f}, listed {1:.0f}, directly {2:.0f}; {3:.0f} among {4:.0f} added".format(*counts))


def report(graded: list[Graded], probabilities: Floats) -> None:
    scored = list(zip(probabilities.tolist(), graded, strict=True))
    report_labels(scored)
    glossaries = {g.setup for g in graded if "cut" in g.term and not g.term["cut"]["parents"]}
    report_cut("cut terms", [(p, g) for p, g in scored if g.setup not in glossaries])
    report_cut("glossary terms", [(p, g) for p, g in scored if g.setup in glossaries])
