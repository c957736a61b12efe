"""Draws unlabelled candidates onto sheets for a labeller, and takes the answers into labels/. labelling.md says how to answer.

python tools/scorer/sheets.py draw WORK SHEETS [--terms N] [--synonyms N] [--only SETUP...]
python tools/scorer/sheets.py take SHEETS       reads SETUP.answers beside each SETUP.txt
"""

import argparse
import json
import random
import re
from pathlib import Path

from rows import INVENTED, SYNONYM_COLUMNS, TERM_COLUMNS, Row, read_labels, rows, setups, short, write_labels

MOST_OPTIONS = 5


def clip(text: str, length: int) -> str:
    text = " ".join(text.split())
    return text if len(text) <= length else text[:length] + "…"


def excerpt(evidence: Row, margin: int) -> str:
    spans = [span for span in (evidence["subject_span"], evidence["object_span"]) if span[1] > 0] or [[0, margin]]
    start, end = min(span[0] for span in spans), max(span[1] for span in spans)
    return clip(evidence["sentence"][max(start - margin, 0) : end + margin], 320)


class Sheet:
    """Describes each class in full only the first time that it is shown."""

    def __init__(self) -> None:
        self.lines: list[str] = []
        self.described: set[str] = set()

    def show_class(self, row: Row) -> str:
        above = [clip(label, 40) for label in row["above"] or []]
        if row.get("new"):
            return f"NEW {row['label']} < {' '.join(above)}"
        if row["iri"] in self.described:
            return " < ".join([row["label"], *above[:1]])
        self.described.add(row["iri"])
        text = " < ".join([row["label"], *above[:2]])
        if row.get("definition"):
            text += f' "{clip(row["definition"], 110)}"'
        return text + (f" kids: {'; '.join(clip(label, 35) for label in row['below'][:4])}" if row["below"] else "")

    def add_term(self, number: int, row: Row, options: list[Row]) -> None:
        known = f"  EXISTING < {' < '.join((row['known']['above'] or [])[:2])}" if "known" in row else ""
        self.lines.append(f"\n{number} {row['name']}{known}")
        said = [option["said"] for option in options if "said" in option and "said/probability by statement" in option["features"]]
        shown = said[:2] or row["evidence"] or [option["said"] for option in options if "said" in option]
        for text in dict.fromkeys(excerpt(evidence, 60) for evidence in shown[: max(len(said[:2]), 1)]):
            self.lines.append(f" | {text}")
        if row["similar"]:
            self.lines.append(" like: " + "; ".join(clip(label, 45) for label in row["similar"][:3]))
        self.lines += [f" {letter} {self.show_class(option)}" for letter, option in zip("abcdef", options, strict=False)]

    def add_synonym(self, number: int, row: Row) -> None:
        others = f" (also {'; '.join(row['synonyms'][:3])})" if row.get("synonyms") else ""
        self.lines += [f"\nS{number} {row['name']} = {self.show_class(row)}{others}", f" | {excerpt(row['evidence'][0], 50)}"]


def weighted_sample(generator: random.Random, items: list[Row], weights: list[float], count: int) -> list[Row]:
    keys = [generator.random() ** (1 / weight) for weight in weights]
    return [items[i] for i in sorted(range(len(items)), key=lambda i: -keys[i])[:count]]


def interest(probability: float) -> float:
    """Most labels go to what may be added, and a few to the rest."""
    return 0.004 + min(probability, 0.5) ** 2


def place_of(evidence: Row) -> Row:
    return {key: evidence[key] for key in ("document", "start", "end")}


def draw(work: Path, sheets: Path, terms: int, synonyms: int, only: list[str]) -> None:
    sheets.mkdir(parents=True, exist_ok=True)
    labelled, labelled_synonyms = read_labels("terms.tsv"), read_labels("synonyms.tsv")
    done = {key[:2] for key in labelled}
    for setup in only or [setup for setup in setups(work) if setup not in INVENTED]:
        generator, sheet, key = random.Random(setup + str(len(labelled))), Sheet(), {}
        everything = [row for row in rows(work, setup) if row["row"] != "name" and "short" not in row]
        names = [row for row in everything if row["row"] == "term" and (setup, row["key"], short(row["options"][0]["iri"])) not in labelled]
        weights = [interest(row["options"][0]["probability"]) * (0.5 if (setup, row["key"]) in done else 1) for row in names]
        for number, row in enumerate(weighted_sample(generator, names, weights, terms), 1):
            options = row["options"][:MOST_OPTIONS]
            generator.shuffle(options)
            sheet.add_term(number, row, options)
            key[str(number)] = [
                {"setup": setup, "name": row["key"], "class": short(option["iri"]), **place_of(option.get("said") or row["evidence"][0])}
                for option in options
                if option.get("said") or row["evidence"]
            ]
        others = [row for row in everything if row["row"] == "synonym" and (setup, row["key"], short(row["iri"])) not in labelled_synonyms]
        drawn = weighted_sample(generator, others, [interest(row["probability"]) for row in others], synonyms)
        for number, row in enumerate(drawn, len(key) + 1):
            sheet.add_synonym(number, row)
            key[f"S{number}"] = [{"setup": setup, "name": row["key"], "class": short(row["iri"]), **place_of(row["evidence"][0])}]
        labels = sorted({label for row in everything for label in row.get("similar") or []})
        head = f"# {setup}. Some of its labels: {'; '.join(clip(label, 40) for label in generator.sample(labels, min(len(labels), 30)))}"
        (sheets / f"{setup}.txt").write_text("\n".join([head, *sheet.lines, ""]), encoding="utf-8")
        (sheets / f"{setup}.json").write_text(json.dumps(key), encoding="utf-8")


def take(sheets: Path) -> None:
    terms, synonyms = read_labels("terms.tsv"), read_labels("synonyms.tsv")
    for path in sorted(sheets.glob("*.answers")):
        key = json.loads(path.with_suffix(".json").read_text(encoding="utf-8"))
        for line in path.read_text(encoding="utf-8").splitlines():
            if (found := re.fullmatch(r"(S\d+) ([YBF])\s*", line)) and found[1] in key:
                row = key[found[1]][0]
                synonyms[row["setup"], row["name"], row["class"]] = {**row, "grade": found[2]}
            elif (found := re.fullmatch(r"(\d+) ([EGINOPTW]) ([DUF]+)\s*", line)) and len(key.get(found[1], [])) == len(found[3]):
                for row, grade in zip(key[found[1]], found[3], strict=True):
                    terms[row["setup"], row["name"], row["class"]] = {**row, "verdict": found[2], "grade": grade}
            elif line.strip():
                print(f"{path}: left out: {line}")
    write_labels("terms.tsv", TERM_COLUMNS, terms)
    write_labels("synonyms.tsv", SYNONYM_COLUMNS, synonyms)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("command", choices=["draw", "take"])
    parser.add_argument("folders", nargs="+", type=Path)
    parser.add_argument("--terms", type=int, default=80)
    parser.add_argument("--synonyms", type=int, default=20)
    parser.add_argument("--only", nargs="*", default=[])
    options = parser.parse_args()
    if options.command == "draw":
        draw(options.folders[0], options.folders[1], options.terms, options.synonyms, options.only)
    else:
        take(options.folders[0])


if __name__ == "__main__":
    main()
