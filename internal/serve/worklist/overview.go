package worklist

import (
	"cmp"
	"strings"

	"espalier/internal/curate"
)

const maxRelations = 300

// Progress counts the facts by what a curator has said of them.
type Progress struct {
	Open     int `json:"open"`
	Accepted int `json:"accepted"`
	Rejected int `json:"rejected"`
	// Added counts the facts of the module.
	Added int `json:"added"`
}

func (p *Progress) count(r *curate.Row) {
	switch {
	case r.Status == curate.Gone:
	case r.Open():
		p.Open++
	case r.Verdict == curate.Accept:
		p.Accepted++
	case r.Verdict == curate.Reject:
		p.Rejected++
	}
	if r.Status == curate.Added {
		p.Added++
	}
}

// Progress counts all facts, and the new terms.
func (d *Display) Progress() (facts, terms Progress) {
	leads := d.leads()
	for i := range d.Rows() {
		if facts.count(&d.Rows()[i]); leads[i] {
			terms.count(&d.Rows()[i])
		}
	}
	return facts, terms
}

// Relation is a predicate, and how many facts have it.
type Relation struct {
	Label string `json:"label"`
	Facts int    `json:"facts"`
	// Proposed says that the ontology has no such property.
	Proposed bool `json:"proposed"`
}

// Relations lists the commonest predicates of relations.
func (d *Display) Relations() []Relation {
	counts := make([]int, len(d.Predicates()))
	for i := range d.Rows() {
		if r := &d.Rows()[i]; r.Kind == curate.Relation && r.Status != curate.Gone {
			counts[r.Predicate]++
		}
	}
	byLabel, isOwn := map[string]int{}, map[string]bool{}
	for i, p := range d.Predicates() {
		if counts[i] > 0 {
			byLabel[p.Label] += counts[i]
			isOwn[p.Label] = isOwn[p.Label] || !isProposed(p)
		}
	}
	commonest := newBest(maxRelations, func(a, b Relation) int { return cmp.Or(b.Facts-a.Facts, strings.Compare(a.Label, b.Label)) })
	for label, facts := range byLabel {
		commonest.offer(Relation{label, facts, !isOwn[label]})
	}
	return commonest.items
}
