"""The dictionaries that go in and come out. Their keys are those of the command's JSON and tables."""

from typing import Any, Literal, TypedDict

Kind = Literal["instance", "subclass", "relation", "synonym", "definition", "value"]
Status = Literal["added", "known", "candidate", "rejected"]
Verdict = Literal["accept", "reject", "reject term", "undecided"]


class _Text(TypedDict):
    text: str


class Document(_Text, total=False):
    id: str
    title: str
    url: str


class Skipped(TypedDict):
    name: str
    reason: str


Growth = TypedDict("Growth", {"class": str, "count": int, "best": str, "id": str})


class Changes(TypedDict):
    unchanged: bool
    new_documents: int
    changed_documents: int
    removed_documents: int
    read: int
    gained: int
    lost: int


class Summary(TypedDict):
    folder: str
    documents: int
    words: int
    duplicates: int
    skipped: list[Skipped]
    added: dict[Kind, int]
    terms: int
    candidates: int
    known: int
    rejected: int
    classes: list[Growth]
    changes: Changes | None
    rules: list[str]
    notes: list[str]
    warnings: list[str]
    kept: list[str]


class _Evidence(TypedDict):
    document: str
    start: int
    end: int
    sentence: str
    subject_span: list[int]
    object_span: list[int]


class Evidence(_Evidence, total=False):
    url: str
    page: int


class _Fact(TypedDict):
    id: str
    kind: Kind
    subject: str
    predicate: str
    object: str
    subject_iri: str
    predicate_iri: str
    probability: float
    status: Status
    decision: Literal["accept", "reject", ""]
    mentions: int
    evidence: list[Evidence]
    reason: dict[str, Any]


class Fact(_Fact, total=False):
    object_iri: str
    ancestors: list[str]
    scope: Literal["exact", "abbreviation", "related"]
    datatype: str
    annotation: bool
    inferred: bool
    documents: int
    placing: dict[str, Any]


class Term(TypedDict):
    id: str
    term: str
    iri: str
    parent: str
    parent_iri: str
    synonyms: list[str]
    definition: str
    documents: int
    sources: list[str]
    probability: float
    status: Status
    decision: Literal["accept", "reject", "reject term", ""]


class _Decision(TypedDict):
    id: str
    decision: Verdict


class Decision(_Decision, total=False):
    author: str
    rename: str
    move_to: str
    merge_with: str
    switch_to: Literal["instance", "subclass"]
    map_to: str
    reword: str
    definition: str


class _Name(TypedDict):
    term: str


class Name(_Name, total=False):
    definition: str
    sentence: str


class Match(TypedDict):
    iri: str
    label: str
    probability: float
    reason: str


class Placement(TypedDict):
    term: str
    same_as: Match | None
    parents: list[Match]
    similar: list[Match]
