"""Uses the exports as OAK's and SSSOM's own commands do: oak.py FOLDER...

In each folder, it runs the command in runoak.txt. It writes what OAK finds in module.json to obographs.txt, and what the
SSSOM toolkit finds in mappings.sssom.tsv to sssom.txt: a subject, a predicate and an object on each line.
"""

import contextlib
import shlex
import sys
from collections.abc import Iterator
from pathlib import Path

from oaklib import get_adapter
from oaklib.cli import main as runoak
from sssom.constants import DEFAULT_VALIDATION_TYPES
from sssom.parsers import parse_sssom_table
from sssom.validators import validate

Claim = tuple[str, str, str]


def graph_claims(path: Path) -> Iterator[Claim]:
    graph = get_adapter(f"obograph:{path}")

    def iri(name: str) -> str:
        return name if "://" in name else graph.curie_to_uri(name) or name

    words = {"rdfs:subClassOf": "is_a", "rdf:type": "type"}
    for subject, predicate, target in graph.relationships():
        yield iri(subject), words.get(predicate) or iri(predicate), iri(target)
    for node in graph.nodes():
        yield iri(node.id), "label", node.lbl
        if node.meta and node.meta.definition:
            yield iri(node.id), "definition", node.meta.definition.val
        for synonym in node.meta.synonyms if node.meta else []:
            yield iri(node.id), "synonym", synonym.val
        for value in node.meta.basicPropertyValues if node.meta else []:
            yield iri(node.id), iri(value.pred), value.val


def mapping_claims(path: Path) -> Iterator[Claim]:
    mappings = parse_sssom_table(path)
    validate(mappings, DEFAULT_VALIDATION_TYPES, fail_on_error=True)
    iri = mappings.converter.expand_strict
    for row in mappings.df.itertuples():
        if row.subject_type == "rdfs literal":
            yield iri(row.object_id), "synonym", row.subject_label
        else:
            yield iri(row.subject_id), {"skos:broadMatch": "is_a"}[row.predicate_id], iri(row.object_id)
            yield iri(row.subject_id), "label", row.subject_label


def use(folder: Path) -> None:
    with contextlib.chdir(folder):
        runoak(shlex.split(Path("runoak.txt").read_text(encoding="utf-8")), standalone_mode=False)
    for name, claims in ("obographs", graph_claims(folder / "module.json")), ("sssom", mapping_claims(folder / "mappings.sssom.tsv")):
        (folder / f"{name}.txt").write_text("".join(" ".join(claim) + "\n" for claim in claims), encoding="utf-8")


if __name__ == "__main__":
    for argument in sys.argv[1:]:
        use(Path(argument))
