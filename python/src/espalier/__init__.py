"""Grows an ontology from documents. Each call runs the command espalier, which the package holds."""

import csv
import io
import json
import os
from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from espalier._program import Error, Notice, run
from espalier.records import Decision, Document, Evidence, Fact, Name, Placement, Status, Summary, Term

__all__ = [
    "Decision", "Document", "Error", "Evidence", "Fact", "Folder", "Name", "Notice", "Placement", "Summary", "Term", "grow", "place",
]

_Path = str | os.PathLike[str]


def grow(
    *paths: _Path,
    texts: str | Document | Iterable[str | Document] | None = None,
    ontology: _Path | Iterable[_Path] = (),
    classes: str | Iterable[str] = (),
    out: _Path | None = None,
    threshold: float | None = None,
    id_range: str | None = None,
    jobs: int | None = None,
) -> Summary:
    """Reads files, folders, archives and texts into a working folder. With no ontology, WordNet grows."""
    flags = _flags({"ontology": ontology, "class": classes, "out": out, "threshold": threshold, "id-range": id_range, "jobs": jobs})
    documents = (json.dumps({"text": text} if isinstance(text, str) else text) + "\n" for text in _each(texts))
    inputs = [os.fspath(path) for path in paths] + ([] if texts is None else ["-"])
    return json.loads("".join(run(["grow", "--json", *flags, "--", *inputs], documents)))


def place(
    terms: str | Name | Iterable[str | Name], *, ontology: _Path | Iterable[_Path] = (), jobs: int | None = None
) -> list[Placement]:
    """Says of each term whether the ontology has it under another name, and where it belongs."""
    rows = [{"term": term} if isinstance(term, str) else term for term in _each(terms)]
    flags = _flags({"ontology": ontology, "jobs": jobs})
    return [json.loads(line) for line in run(["place", "--json", *flags, "-"], _table(["term"], rows))]


class Folder:
    """A working folder that grow has written. Each call sees it as it then stands."""

    def __init__(self, path: _Path = "espalier-out") -> None:
        self.path = os.path.abspath(path)

    def __repr__(self) -> str:
        return f"Folder({self.path!r})"

    def facts(
        self, *, status: Status | Iterable[Status] = (), classes: str | Iterable[str] = (), min_probability: float | None = None
    ) -> Iterator[Fact]:
        """Yields the facts, best first."""
        flags = {"format": "jsonl", "status": status, "class": classes, "min-probability": min_probability}
        return map(json.loads, self._run("export", flags))

    def terms(self) -> Iterator[Term]:
        """Yields the new terms, best first."""
        return map(json.loads, self._run("terms", {}))

    def decide(self, decisions: Decision | Iterable[Decision]) -> str:
        """Records all the decisions or, if one is at fault, none. Gives a message for a person."""
        return "".join(run(["decide", f"--out={self.path}", "-"], _table(["id", "decision"], list(_each(decisions))))).strip()

    def undo(self) -> str:
        """Takes back the last step of deciding."""
        return "".join(self._run("decide", {"undo": True})).strip()

    def learn(self, examples: _Path | None = None) -> str:
        """Learns rules for the next run from the ontology, the decisions and a table of examples. Gives a report."""
        return "".join(self._run("learn", {"examples": examples})).strip()

    def export(
        self,
        format: str = "turtle",
        *,
        to: _Path | None = None,
        accepted: bool = False,
        status: Status | Iterable[Status] = (),
        classes: str | Iterable[str] = (),
        min_probability: float | None = None,
    ) -> str:
        """Gives the facts in another tool's format, or writes them to a path."""
        chosen = {"accepted": accepted, "status": status, "class": classes, "min-probability": min_probability}
        return "".join(self._run("export", {"format": format, "to": to, **chosen}))

    def _run(self, command: str, flags: Mapping[str, object]) -> Iterator[str]:
        return run([command, *_flags({"out": self.path, **flags})])


def _each(given: object) -> Iterable[Any]:
    """Takes one value for a list of one. A string and a dictionary are one value."""
    if given is None:
        return []
    if isinstance(given, Iterable) and not isinstance(given, str | Mapping):
        return given
    return [given]


def _flags(flags: Mapping[str, object]) -> list[str]:
    return [
        f"--{name}={os.fspath(value) if isinstance(value, os.PathLike) else value}"
        for name, values in flags.items()
        for value in _each(values)
    ]


def _table(required: list[str], rows: Iterable[Mapping[str, object]]) -> list[str]:
    text = io.StringIO()
    columns = dict.fromkeys([*required, *(key for row in rows for key in row)])
    writer = csv.DictWriter(text, columns, quoting=csv.QUOTE_ALL)
    writer.writeheader()
    writer.writerows(rows)
    return [text.getvalue()]
