"""The terms, mentions and glossaries that the encoder learns from."""

import gzip
import json
import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any

BENCHMARKS = ["completion_mesh", "semeval16_environment", "semeval16_science"]
MADE_FROM_AN_ID = re.compile(r"[0-9a-f]{8} [0-9a-f]{4}|[Ѐ-ӿ]|\d{5}")


@dataclass(eq=False)
class Term:
    ontology: str
    names: list[str]
    related: list[str]
    definition: str
    individual: bool
    parents: list["Term"] = field(default_factory=list)
    children: list["Term"] = field(default_factory=list)

    @cached_property
    def ancestors(self) -> list["Term"]:
        found = list(self.parents)
        for ancestor in found:
            found.extend(above for above in ancestor.parents if above not in found)
        return found


@dataclass
class Mention:
    """A noun in a sentence, with the sense that it has there."""

    word: str
    context: str
    sense: Term


@dataclass
class Corpus:
    ontologies: dict[str, list[Term]]
    named: dict[tuple[str, str], list[Term]]
    mentions: list[Mention]
    linked: list[tuple[str, str]]
    glossary: list[tuple[str, str]]

    def names(self) -> list[str]:
        names = {name for terms in self.ontologies.values() for term in terms for name in term.names + term.related}
        return sorted(names | {name for pair in self.linked for name in pair} | {name for name, _ in self.glossary})


def rows(path: Path) -> Iterator[dict[str, Any]]:
    with gzip.open(path, "rt") if path.suffix == ".gz" else path.open() as lines:
        yield from map(json.loads, lines)


def clean(names: list[str], barred: set[str]) -> list[str]:
    plain = dict.fromkeys(name.lower().replace("_", " ") for name in names)
    return [name for name in plain if name not in barred and len(name) < 70 and not MADE_FROM_AN_ID.search(name)]


def read_terms(path: Path, barred: set[str]) -> dict[tuple[str, str], Term]:
    lines = list(rows(path))
    inner = {(line["ontology"], parent) for line in lines for parent in line["parents"]}
    terms = {}
    for line in lines:
        key = line["ontology"], line["iri"]
        names = clean(line["names"], barred)
        if names and line["names"][0].lower() not in barred and (key in inner or not line["withheld"]):
            related = clean(line.get("related", []), barred)
            terms[key] = Term(line["ontology"], names, related, line["definition"], line["individual"])
    for line in lines:
        if term := terms.get((line["ontology"], line["iri"])):
            term.parents = [terms[term.ontology, iri] for iri in line["parents"] if (term.ontology, iri) in terms]
            for parent in term.parents:
                parent.children.append(term)
    return terms


def read_mentions(path: Path, senses: dict[str, Term]) -> Iterator[Mention]:
    with gzip.open(path, "rt") as file:
        sentences = file.read().split("\n\n")
    for sentence in sentences:
        tokens = [line.split("\t") for line in sentence.splitlines() if "\t" in line]
        words = [token[0].replace("_", " ") for token in tokens]
        for i, (_, lemma, _, _, synset, name_class) in enumerate(tokens):
            word = lemma.replace("_", " ")
            if name_class == "_" and synset in senses and word in senses[synset].names:
                yield Mention(word, " ".join(words[max(0, i - 8) : i + 9]), senses[synset])


def read_corpus(data: Path, terms_file: Path) -> Corpus:
    asked = (row for name in BENCHMARKS for row in rows(data / "placement" / f"{name}.jsonl.gz"))
    barred = {row["name"].lower() for row in asked if row["split"] != "seed"}
    terms = read_terms(terms_file, barred)
    ontologies, named = defaultdict(list), defaultdict(list)
    for term in terms.values():
        ontologies[term.ontology].append(term)
        for name in term.names:
            named[term.ontology, name].append(term)
    senses = {iri.rpartition("/")[2]: term for (ontology, iri), term in terms.items() if ontology == "wordnet"}
    linked = (clean([row["mention"], row["name"]], barred) for row in rows(data / "synonyms" / "train_craft_mentions.jsonl.gz"))
    glossary = rows(data / "terms" / "train_openstax_glossary.jsonl.gz")
    return Corpus(
        ontologies=dict(ontologies),
        named=dict(named),
        mentions=list(read_mentions(data / "language" / "wsd-semcor.tsv.gz", senses)),
        linked=[(pair[0], pair[1]) for pair in linked if len(pair) == 2],
        glossary=[(name, row["definition"]) for row in glossary for name in clean([row["term"]], barred)],
    )
