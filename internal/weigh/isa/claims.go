package isa

import (
	"fmt"
	"slices"
	"strings"

	"espalier/internal/engine/logistic"
	"espalier/internal/fact"
	bg "espalier/internal/read/predicate"
	"espalier/internal/weigh/claim"
)

// Claim gives a pair as the selection takes it.
func (w *Weighing) Claim(pair *Pair, threshold float64, reasons claim.Reasons) claim.Claim {
	c := claim.Claim{
		Subject: pair.Member, Object: pair.Class, Predicate: fact.IsA, Property: claim.NoProperty,
		Probability: pair.Probability, Weight: logistic.Logit(pair.Probability) - logistic.Logit(threshold),
	}
	var seen tally
	witnesses, ruleIDs := make([]claim.Witness, 0, claim.MaxWitnesses), make([]string, 0, claim.MaxWitnesses)
	for _, m := range pair.Mentions {
		if m.denied || m.rule == refused && pair.Accepted() {
			continue
		}
		c.Mentions++
		before := len(seen.wordings)
		if seen.add(m); len(seen.wordings) > before && len(witnesses) < claim.MaxWitnesses {
			witnesses = append(witnesses, m.witness)
			if m.rule != refused && !slices.Contains(ruleIDs, w.model.Rules[m.rule].ID) {
				ruleIDs = append(ruleIDs, w.model.Rules[m.rule].ID)
			}
		}
	}
	c.Witnesses, c.Reason = slices.Clone(witnesses), reasons.Of(w.summarise(pair, c.Mentions), ruleIDs)
	return c
}

func (w *Weighing) summarise(pair *Pair, mentions int) string {
	best, s := pair.Mentions[0], pair.best
	var text strings.Builder
	if w.isOwnHead(best) {
		fmt.Fprintf(&text, "The name ends in %q", w.classes[s.class].key)
	} else {
		fmt.Fprintf(&text, "The text has it in the form %q", bg.Wording(w.value(best, bg.Pattern)))
	}
	if mentions > 1 {
		fmt.Fprintf(&text, ", with %d mentions in all", mentions)
	}
	if best.rule == refused {
		text.WriteString(", but no rule accepts that.")
	} else {
		rule := &w.model.Rules[best.rule]
		fmt.Fprintf(&text, "; rule %s accepts that", rule.ID)
		if !rule.Written {
			fmt.Fprintf(&text, " and was right in %d of %d examples", rule.Positives, rule.Positives+rule.Negatives)
		}
		text.WriteString(".")
	}
	class := w.graph.Label(pair.Class)
	switch pair.route {
	case viaWordNet:
		fmt.Fprintf(&text, " WordNet has %q under %q.", w.classes[s.class].ending, class)
	case viaMembers:
		fmt.Fprintf(&text, " Most known things that these documents call %q are under %q.", w.classes[s.class].key, class)
	case viaNewTerm:
		fmt.Fprintf(&text, " This run adds %q.", class)
	case named:
		if !w.scope.Ontology.IsWordNet && w.wordNetAgrees(pair) && pair.misfit == nil {
			text.WriteString(" WordNet agrees.")
		}
	}
	if pair.misfit != nil {
		text.WriteString(" " + pair.misfit.reason)
	}
	return text.String()
}
