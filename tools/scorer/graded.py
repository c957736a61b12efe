"""Gives each option of the Go tool's rows its grades, from the labels and from what the ontology's editors wrote."""

from dataclasses import dataclass

from rows import INVENTED, Everything, Row, of_kind, read_labels, short

# How often a name with each verdict of labelling.md is merged. A second grader, who saw no verdict, merged 79 of 80 E, 127 of 140 G,
# 29 of 30 I, 35 of 130 W and 1 of 49 others. "?" is a good class or individual.
WORTH = {"E": 1, "G": 0.9, "I": 1, "?": 1, "W": 0.25}


@dataclass
class Graded:
    """An option with the verdict on its name and the grade of its parent, as in labelling.md. Both are empty if nobody gave them."""

    setup: str
    term: Row
    option: Row
    verdict: str
    grade: str
    # Labelled options are a fair sample. Those that are graded only because their term was cut are all good terms.
    labelled: bool

    @property
    def features(self) -> dict[str, float]:
        features: dict[str, float] = self.option["features"]
        return features

    @property
    def worth(self) -> float:
        # No editor's taste comes into a made-up sentence, or into asking WordNet for a class's members.
        is_plain = self.setup.startswith(INVENTED) or "habit/is WordNet" in self.features
        return 1 if is_plain and self.verdict == "G" else WORTH.get(self.verdict, 0)

    @property
    def is_fair(self) -> bool:
        """It is labelled, and a run on the whole ontology would meet it. A glossary's terms are missing from its table anyway."""
        return self.labelled and not self.term.get("cut", {}).get("parents")

    @property
    def is_stated(self) -> bool:
        return "said" in self.option and "said/pattern=own_head" not in self.features

    @property
    def is_merged(self) -> bool:
        return self.mergeable > 0.5

    @property
    def mergeable(self) -> float:
        return self.worth if self.grade == "D" else 0


def grade_options(everything: Everything) -> list[Graded]:
    """What the ontology's editors wrote overrules a label."""
    labels, graded = read_labels("terms.tsv"), []
    for setup, term in of_kind(everything, "term"):
        for option in term["options"]:
            label = labels.get((setup, term["key"], short(option["iri"])))
            given = label["verdict"] + label["grade"] if label else option.get("grade", "")
            verdict, grade = given[:1], given[1:]
            # Who asks WordNet for a class's members wants every true one, wherever else WordNet has it.
            if grade == "U" and "habit/is WordNet" in option["features"] and "known" in term:
                grade = "D"
            if (cut := term.get("cut")) and cut["parents"] and (given or not option.get("new")):
                verdict = "I" if cut["individual"] else "E"
                grade = "D" if option["iri"] in cut["parents"] else grade or ("U" if option["iri"] in cut["ancestors"] else "F")
            elif given and term.get("twin"):
                verdict = "T"
            graded.append(Graded(setup, term, option, verdict, grade, bool(given)))
    return graded
