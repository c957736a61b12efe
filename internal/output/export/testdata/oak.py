"""Uses the exports as OAK's and SSSOM's own commands do: oak.py FOLDER...

In each folder, it applies changes.kgcl to ontology.obo, reads module.json and mappings.sssom.tsv, and prints what it finds as JSON.
"""

import json
import sys
from pathlib import Path

from oaklib import get_adapter
from oaklib.cli import main as runoak
from sssom.constants import DEFAULT_VALIDATION_TYPES
from sssom.parsers import parse_sssom_table
from sssom.validators import validate


def use(folder: Path) -> dict[str, int]:
    runoak(
        ["-i", str(folder / "ontology.obo"), "apply", "--changes-input", str(folder / "changes.kgcl")]
        + ["-O", "obo", "-o", str(folder / "applied.obo")],
        standalone_mode=False,
    )
    graph = get_adapter(f"obograph:{folder / 'module.json'}")
    mappings = parse_sssom_table(folder / "mappings.sssom.tsv")
    validate(mappings, DEFAULT_VALIDATION_TYPES, fail_on_error=True)
    return {
        "definitions": sum(bool(node.meta and node.meta.definition) for node in graph.nodes()),
        "parents": sum(predicate == "rdfs:subClassOf" for _, predicate, _ in graph.relationships()),
        "mappings": len(mappings.df),
    }


if __name__ == "__main__":
    print(json.dumps([use(Path(name)) for name in sys.argv[1:]]))
