package curate

import (
	"espalier/internal/fact/mint"
	"espalier/internal/ontology"
)

// respelled maps the IRI of each renamed term to one that spells its new name. A numbered IRI stays.
func (o *Overlay) respelled(ont *ontology.Ontology) map[string]string {
	iris := map[string]string{}
	var minter *mint.Minter
	for _, iri := range o.Edited() {
		term := o.Term(iri)
		if term.IRI != iri || term.Label == o.Terms.Get(iri).Label || ontology.IsNumbered(iri[len(ontology.NamespaceOf(iri)):]) {
			continue
		}
		if minter == nil {
			minter = mint.New(ont, mint.Options{})
		}
		fresh := minter.Term(iri, term.Label, term.Individual)
		if _, taken := o.Terms.Held(fresh); !taken {
			iris[iri] = fresh
		}
	}
	return iris
}
