// Package curate lays a curator's decisions over a result, and reads and writes them as a table.
package curate

import (
	"slices"
	"strings"

	"espalier/internal/fact"
	"espalier/internal/fact/mint"
	"espalier/internal/ontology"
)

// Apply changes a result in place so that it shows the decisions, whether or not weighing saw them.
// The ontology supplies the terms and properties that corrections name and the result lacks; it may be nil.
func Apply(result *fact.Result, decisions []fact.Decision, ont *ontology.Ontology) {
	if !Changes(result, decisions) {
		return
	}
	terms := NewTerms(result.Terms, func() *ontology.Ontology { return ont })
	for i := range result.Facts {
		terms.Detach(&result.Facts[i])
	}
	subjects := make(map[string]string, len(result.Facts))
	for i := range result.Facts {
		subjects[result.Facts[i].ID] = result.Facts[i].SubjectIRI
	}
	overlay := NewOverlay(terms, decisions, func(id string) string { return subjects[id] })

	// changed holds the terms whose place or name is not what the run gave them.
	changed := map[string]bool{}
	addedParents := map[string][]string{}
	for i := range result.Facts {
		f := &result.Facts[i]
		before := *f
		overlay.Apply(f)
		if f.Kind == fact.Relation {
			continue
		}
		if f.Status == fact.Added {
			addedParents[f.SubjectIRI] = append(addedParents[f.SubjectIRI], f.ObjectIRI)
		}
		if f.Status != before.Status || f.Subject != before.Subject || f.Object != before.Object || f.ObjectIRI != before.ObjectIRI {
			changed[f.SubjectIRI], changed[f.ObjectIRI] = true, true
		}
	}
	result.Terms = overlay.correctedTerms(addedParents)
	renewAncestors(result, changed)
	if ont != nil {
		mint.Rename(result, overlay.respelled(ont))
	}
}

// Changes is false if Apply would leave a result as it is.
func Changes(result *fact.Result, decisions []fact.Decision) bool {
	for i := 0; i < len(result.Facts) && len(decisions) == 0; i++ {
		if restsOnDecision(&result.Facts[i]) {
			return true
		}
	}
	return len(decisions) > 0
}

// correctedTerms lists the terms with their corrections and parents. A merged term becomes a synonym.
func (o *Overlay) correctedTerms(addedParents map[string][]string) []fact.Term {
	synonyms := map[string][]string{}
	for _, iri := range o.Edited() {
		if target := o.Term(iri); target.IRI != iri {
			merged := o.Terms.Get(iri)
			synonyms[target.IRI] = slices.Concat(synonyms[target.IRI], []string{merged.Label}, merged.Synonyms)
		}
	}
	terms := make([]fact.Term, 0, len(o.Terms.List))
	for _, proposed := range o.Terms.List {
		term := o.Term(proposed.IRI)
		if term.IRI != proposed.IRI {
			continue
		}
		term.Parents = union(term.Parents, addedParents[term.IRI])
		term.Synonyms = union(term.Synonyms, synonyms[term.IRI])
		terms = append(terms, term)
	}
	slices.SortFunc(terms, func(a, b fact.Term) int { return strings.Compare(a.IRI, b.IRI) })
	return terms
}

func union(list, more []string) []string {
	if len(more) == 0 {
		return list
	}
	return slices.Compact(slices.Sorted(slices.Values(slices.Concat(list, more))))
}

// renewAncestors names again the classes above each is-a fact that has a changed term at or above its object.
func renewAncestors(result *fact.Result, changed map[string]bool) {
	terms := NewTerms(result.Terms, nil)
	type lineage struct {
		labels  []string
		changed bool
	}
	lineages := map[string]lineage{}
	for i := range result.Facts {
		f := &result.Facts[i]
		if f.Kind == fact.Relation {
			continue
		}
		above, seen := lineages[f.ObjectIRI]
		if !seen {
			for _, iri := range terms.Lineage(f.ObjectIRI) {
				above.changed = above.changed || changed[iri]
				if iri != f.ObjectIRI {
					above.labels = append(above.labels, terms.Get(iri).Label)
				}
			}
			lineages[f.ObjectIRI] = above
		}
		if above.changed {
			f.Ancestors = above.labels
		}
	}
}
