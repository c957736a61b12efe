package worklist

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"espalier/internal/base/fault"
	"espalier/internal/ontology/lexicon"
)

// Find gives the ids of the facts that a query asks for: a fact's id, or a term's label, synonym, CURIE or IRI.
// The facts that have the term as their subject come first. If there are none, the error says what to try.
func (d *Desk) Find(query string) ([]string, error) {
	query = strings.Join(strings.Fields(query), " ")
	lower := strings.ToLower(query)
	if _, ok := d.rowOf(lower); ok {
		return []string{lower}, nil
	}
	if gone := d.overlay.Decision(lower); gone.Verdict != "" {
		return nil, fmt.Errorf("a curator %sed “%s %s %s”, but the latest run did not find it in the documents", gone.Verdict, gone.Subject, gone.Predicate, gone.Object)
	}

	// The later ways of naming a term are looser and slower.
	isTerm := false
	for _, termsOf := range []func(string) []int32{d.termsLabelled, d.termsInOntology, d.termsSpelledLike} {
		terms := termsOf(query)
		if ids := d.naming(terms); len(ids) > 0 {
			return ids, nil
		}
		isTerm = isTerm || len(terms) > 0
	}
	if isTerm {
		return nil, fmt.Errorf("%q is a term, but no fact of the latest run names it", query)
	}
	hint := cmp.Or(fault.DidYouMean(query, slices.Values(d.lower)), fault.DidYouMean(query, slices.Values(d.ids)), "facts.tsv lists them all")
	return nil, fmt.Errorf("no fact has the id or term %.200q; %s", query, hint)
}

func (d *Desk) termsLabelled(query string) (terms []int32) {
	lower := strings.ToLower(query)
	for term, label := range d.lower {
		if label == lower || d.terms.List[term].IRI == query {
			terms = append(terms, int32(term))
		}
	}
	return terms
}

func (d *Desk) termsInOntology(query string) (terms []int32) {
	iris, lower := []string{query}, strings.ToLower(query)
	d.eachName(func(text string) bool { return text == lower }, func(n name) { iris = append(iris, n.iri) })
	for _, iri := range iris {
		if term, ok := d.find(iri); ok {
			terms = append(terms, term)
		}
	}
	return terms
}

// termsSpelledLike finds a plural, another spelling, a synonym, or the name that a term was proposed with.
func (d *Desk) termsSpelledLike(query string) (terms []int32) {
	key := lexicon.Key(query)
	last := lexicon.LastWord(key)
	singular := strings.TrimSuffix(key, last) + lexicon.Singular(last)
	alike := func(name string) bool {
		name = lexicon.Key(name)
		return name == key || name == singular
	}
	for term := range d.lower {
		if t := &d.terms.List[term]; alike(t.Label) || slices.ContainsFunc(t.Synonyms, alike) {
			terms = append(terms, int32(term))
		}
	}
	return terms
}

// naming lists the facts that name one of the terms, as they stand or as they were proposed.
func (d *Desk) naming(terms []int32) []string {
	wanted := make([]bool, len(d.terms.List))
	for _, term := range terms {
		wanted[term] = true
	}
	var asSubject, asObject []string
	for i, r := range d.rows {
		if wanted[r.subject] || wanted[d.proposed[i].subject] {
			asSubject = append(asSubject, d.ids[i])
		} else if wanted[r.object] {
			asObject = append(asObject, d.ids[i])
		}
	}
	return append(asSubject, asObject...)
}
