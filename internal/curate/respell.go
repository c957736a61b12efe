package curate

import (
	"cmp"
	"slices"
	"strings"

	"espalier/internal/fact"
	"espalier/internal/mint"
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

func replaceIRIs(result *fact.Result, iris map[string]string) {
	if len(iris) == 0 {
		return
	}
	replace := func(iri *string) { *iri = cmp.Or(iris[*iri], *iri) }
	for i := range result.Facts {
		replace(&result.Facts[i].SubjectIRI)
		replace(&result.Facts[i].ObjectIRI)
	}
	for i := range result.Terms {
		replace(&result.Terms[i].IRI)
		for p := range result.Terms[i].Parents {
			replace(&result.Terms[i].Parents[p])
		}
	}
	slices.SortFunc(result.Terms, func(a, b fact.Term) int { return strings.Compare(a.IRI, b.IRI) })
}
