package worklist

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"espalier/internal/base/fault"
	"espalier/internal/curate"
	"espalier/internal/ontology/lexicon"
)

// Find gives the ids of the facts that a query asks for: a fact's id, or a term's label, synonym, CURIE or IRI.
// The facts that have the term as their subject come first. If there are none, the error says what to try.
func (d *Display) Find(query string) ([]string, error) {
	query = strings.Join(strings.Fields(query), " ")
	if i, ok := d.shownRow(strings.ToLower(query)); ok {
		return []string{d.ID(i)}, nil
	} else if i, ok := d.RowOf(strings.ToLower(query)); ok && d.Decision(i).Verdict != "" {
		return nil, fmt.Errorf("a curator rejected %s, and the latest run did not propose it", d.Quote(i))
	}

	// The later ways of naming a term are looser and slower.
	isTerm := false
	for _, termsOf := range []func(string) []curate.Node{d.termsLabelled, d.termsWithSynonym, d.termsSpelledLike} {
		terms := termsOf(query)
		if ids := d.naming(terms); len(ids) > 0 {
			return ids, nil
		}
		isTerm = isTerm || len(terms) > 0
	}
	if isTerm {
		return nil, fmt.Errorf("%q is a term, but no fact of the latest run names it", query)
	}
	ids := func(yield func(string) bool) {
		for i := int32(0); int(i) < d.Size() && yield(d.ID(i)); {
			i++
		}
	}
	hint := cmp.Or(fault.DidYouMean(query, d.Labels), fault.DidYouMean(query, ids), "facts.tsv lists them all")
	return nil, fmt.Errorf("no fact has the id or term %.200q; %s", query, hint)
}

func (d *Display) termsLabelled(query string) (terms []curate.Node) {
	if term, ok := d.ByIRI(query); ok {
		return []curate.Node{term}
	}
	for term := range curate.Node(d.Nodes()) {
		if strings.EqualFold(d.Label(term), query) {
			terms = append(terms, term)
		}
	}
	return terms
}

// termsWithSynonym finds the ontology's synonyms, and those that facts propose.
func (d *Display) termsWithSynonym(query string) (terms []curate.Node) {
	d.foldedLabels()
	folded := fold(query)
	for _, other := range d.names.synonyms {
		if other.folded == folded {
			terms = append(terms, other.term)
		}
	}
	for i, r := range d.Rows() {
		if r.Kind == curate.Synonym && r.Status != curate.Gone && strings.EqualFold(d.ObjectText(int32(i)), query) {
			terms = append(terms, r.Subject)
		}
	}
	return terms
}

// termsSpelledLike finds a plural, another spelling, a new term's synonym, or the name that it was proposed with.
func (d *Display) termsSpelledLike(query string) (terms []curate.Node) {
	keys := []string{lexicon.Key(query), lexicon.SingularKey(query)}
	alike := func(name string) bool { return slices.Contains(keys, lexicon.Key(name)) }
	for term := range curate.Node(d.Nodes()) {
		if d.IsListed(term) && (alike(d.Label(term)) || d.IsNew(term) && slices.ContainsFunc(d.Term(term).Synonyms, alike)) {
			terms = append(terms, term)
		}
	}
	return terms
}

// naming lists the facts that name one of the terms, as they stand or as they were proposed.
func (d *Display) naming(terms []curate.Node) []string {
	wanted := make([]bool, d.Nodes())
	for _, term := range terms {
		wanted[term] = true
	}
	var places, asSubject, asObject []string
	for i, r := range d.Rows() {
		switch isSubject := wanted[r.Subject] || wanted[d.Proposed()[i].Subject]; {
		case r.Status == curate.Gone:
		case isSubject && r.Places():
			places = append(places, d.ID(int32(i)))
		case isSubject:
			asSubject = append(asSubject, d.ID(int32(i)))
		case wanted[r.Object]:
			asObject = append(asObject, d.ID(int32(i)))
		}
	}
	return slices.Concat(places, asSubject, asObject)
}
