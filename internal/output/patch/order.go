package patch

import (
	"slices"

	"espalier/internal/ontology/rdf"
)

// order counts, for two predicates, the terms that have the first before the second.
type order map[[2]string]int

func orderOf(file *source) order {
	o := order{}
	for term := range sampleOf(file.own) {
		predicates := file.predicates(file.about(term.IRI))
		for i, later := range predicates {
			for _, earlier := range predicates[:i] {
				o[[2]string{earlier, later}]++
			}
		}
	}
	return o
}

// predicates gives each once, in the order of the pairs.
func (f *source) predicates(pairs []rdf.Pair) (iris []string) {
	for _, pair := range pairs {
		if iri := f.Name(pair.Predicate); !slices.Contains(iris, iri) {
			iris = append(iris, iri)
		}
	}
	return iris
}

// place says before which of some predicates another goes: after its like, or else before the first that usually follows it.
func (o order) place(predicate string, among []string) int {
	for i, other := range slices.Backward(among) {
		if other == predicate {
			return i + 1
		}
	}
	for i, other := range among {
		if o[[2]string{predicate, other}] > o[[2]string{other, predicate}] {
			return i
		}
	}
	return len(among)
}

func (o order) sorted(lines []line) (sorted []line) {
	var predicates []string
	for _, l := range lines {
		at := o.place(l.Predicate(), predicates)
		sorted, predicates = slices.Insert(sorted, at, l), slices.Insert(predicates, at, l.Predicate())
	}
	return sorted
}
