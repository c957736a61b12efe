"""Reads the sample's exports with independent libraries: check.py LABEL SENTENCE TURTLE RDFXML SKOS OBO"""
import sys
import warnings
from decimal import Decimal

import owlready2
import pronto
import rdflib
from rdflib.compare import isomorphic
from rdflib.namespace import OWL, RDFS, SKOS

label, sentence, turtle, rdfxml, skos, obo = sys.argv[1:]
ZOO = rdflib.Namespace("http://example.org/zoo#")
ESPALIER = rdflib.Namespace("https://espalier.example/vocabulary#")

graph = rdflib.Graph().parse(turtle, format="turtle")
assert isomorphic(graph, rdflib.Graph().parse(rdfxml, format="xml"))
assert str(graph.value(ZOO.Odd, RDFS.label)) == label
assert rdflib.Literal(sentence) in graph.objects(None, ESPALIER.evidence)
axioms = list(graph.subjects(OWL.annotatedSource))
assert len(axioms) == 13
for axiom in axioms:
    assert tuple(graph.value(axiom, p) for p in (OWL.annotatedSource, OWL.annotatedProperty, OWL.annotatedTarget)) in graph
    assert isinstance(graph.value(axiom, ESPALIER.confidence).toPython(), Decimal)

thesaurus = rdflib.Graph().parse(skos, format="turtle")
assert str(thesaurus.value(ZOO.Odd, SKOS.prefLabel)) == label
assert any(sentence in note for note in thesaurus.objects(ZOO.Odd, SKOS.editorialNote))

# The import counts as loaded, so that owlready2 does not look for it.
owlready2.get_ontology("http://example.org/zoo").loaded = True
with open(rdfxml, "rb") as file:
    owlready2.get_ontology("http://example.org/zoo/additions").load(only_local=True, fileobj=file)
odd, kea, bruce = (owlready2.IRIS[str(ZOO[name])] for name in ("Odd", "Kea", "Bruce"))
bird = owlready2.IRIS["http://purl.obolibrary.org/obo/ZOO_0000001"]
assert str(odd.label[0]) == label and bird in odd.is_a and kea in bruce.is_a
assert sum(isinstance(parent, owlready2.Restriction) for parent in kea.is_a) == 3
assert sentence in owlready2.IRIS[str(ESPALIER.evidence)][odd, owlready2.rdfs_subclassof, bird]

warnings.simplefilter("ignore")  # pronto says that it leaves out individuals
terms = pronto.Ontology(obo, import_depth=0, encoding="utf-8")
assert terms[str(ZOO.Odd)].name == label, terms[str(ZOO.Odd)].name
assert terms["ZOO:0000001"] in terms[str(ZOO.Kea)].superclasses()
assert terms[str(ZOO.Root)] in terms[str(ZOO.Kea)].relationships[terms.get_relationship("RO:0002470")]
assert {synonym.description for synonym in terms[str(ZOO.Kea)].synonyms} == {"NN", "mountain parrot"}
