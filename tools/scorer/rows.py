"""Reads what the Go tool wrote, and the labels."""

import csv
import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any

Row = dict[str, Any]
Everything = dict[str, list[Row]]
LABELS = Path(__file__).parent / "labels"
# The runs on short texts that no setup names, whose grades come with them.
INVENTED = ("made", "written", "known")
TERM_COLUMNS = ["setup", "name", "class", "verdict", "grade", "document", "start", "end"]
SYNONYM_COLUMNS = ["setup", "name", "class", "grade", "document", "start", "end"]


def setups(work: Path) -> list[str]:
    return sorted(path.stem for path in work.glob("*.jsonl"))


def rows(work: Path, setup: str) -> Iterator[Row]:
    with open(work / f"{setup}.jsonl", encoding="utf-8") as lines:
        yield from map(json.loads, lines)


def of_kind(everything: Everything, kind: str) -> list[tuple[str, Row]]:
    return [(setup, row) for setup, its in everything.items() for row in its if row["row"] == kind]


def short(iri: str) -> str:
    """The part of an IRI by which a label names its class."""
    return iri.rstrip("/").rsplit("/", 1)[-1].rsplit("#", 1)[-1]


def read_labels(name: str) -> dict[tuple[str, str, str], Row]:
    """The labels of terms.tsv or synonyms.tsv, by setup, the name's key and the class."""
    if not (LABELS / name).exists():
        return {}
    with open(LABELS / name, encoding="utf-8", newline="") as file:
        return {(row["setup"], row["name"], row["class"]): row for row in csv.DictReader(file, delimiter="\t")}


def write_labels(name: str, columns: list[str], labels: dict[tuple[str, str, str], Row]) -> None:
    LABELS.mkdir(exist_ok=True)
    with open(LABELS / name, "w", encoding="utf-8", newline="") as file:
        writer = csv.DictWriter(file, columns, delimiter="\t", lineterminator="\n")
        writer.writeheader()
        writer.writerows(labels[key] for key in sorted(labels))
