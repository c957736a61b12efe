package curate

import (
	"slices"
	"strings"

	"espalier/internal/fact"
	"espalier/internal/ontology"
)

// spreadProperties turns a decision on a proposed property into decisions on its facts, but for those that have their own.
// Accepting takes only the facts that nothing else holds back.
func (g *Grown) spreadProperties(entries []Entry) []Entry {
	var spread []Entry
	for _, entry := range entries {
		phrase, isProperty := strings.CutPrefix(entry.ID, fact.ProposedProperty)
		predicate := -1
		if isProperty {
			predicate = slices.IndexFunc(g.predicates, func(p Predicate) bool {
				return p.Label == strings.TrimSpace(phrase) && strings.HasPrefix(p.IRI, ontology.RelationNamespace)
			})
		}
		if predicate < 0 {
			spread = append(spread, entry)
			continue
		}
		for i := range g.rows {
			r := &g.rows[i]
			if int(r.Predicate) != predicate || r.Verdict != Undecided && entry.Verdict != "" {
				continue
			}
			isSure := float64(r.Probability) >= g.Threshold()*fact.HeldShare && g.IsPlaced(r.Subject) && g.IsPlaced(r.Object)
			entry.ID = g.ID(int32(i))
			if (isSure || entry.Verdict != fact.Accept) && !slices.ContainsFunc(entries, func(own Entry) bool { return own.ID == entry.ID }) {
				spread = append(spread, entry)
			}
		}
	}
	return spread
}
