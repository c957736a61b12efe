package isa

import (
	"slices"

	"espalier/internal/weigh/claim"
	"espalier/internal/weigh/taxonomy"
)

// Genus is what sentences say that a name is, whether or not the ontology has a class for it.
type Genus struct {
	Phrase    string
	Precision float64
	// Statements counts all the phrases that accepted sentences give for the name.
	Statements int
	mention    *Mention
}

// Witness gives the sentence that says so.
func (g Genus) Witness() claim.Witness { return g.mention.witness }

// Genera gives, for each name that a sentence puts under anything, the phrase of the surest such sentence.
func (w *Weighing) Genera() map[taxonomy.Node]Genus {
	genera := map[taxonomy.Node]Genus{}
	for i := range w.statements {
		s := &w.statements[i]
		best := slices.MinFunc(s.mentions, w.compareMentions)
		if !best.Accepted() || w.isOwnHead(best) {
			continue
		}
		node := w.members[s.member].node
		genus := genera[node]
		if genus.Statements++; genus.mention == nil || w.compareMentions(best, genus.mention) < 0 {
			genus.Phrase, genus.Precision, genus.mention = w.classes[s.class].key, w.model.Rules[best.rule].Precision(), best
		}
		genera[node] = genus
	}
	return genera
}
