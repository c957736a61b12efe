package isa

import (
	"fmt"
	"slices"
	"strings"

	"espalier/internal/ontology/lexicon"
	bg "espalier/internal/read/predicate"
	"espalier/internal/weigh/claim"
)

// Evidence is what the sentences show of a pair.
type Evidence struct {
	Mentions int
	// Witnesses are the best few, and Rules the ids of the rules that accept them.
	Witnesses []claim.Witness
	Rules     []string
	Summary   string
}

// Evidence picks a pair's best sentences, and says in words how they state it.
func (w *Weighing) Evidence(pair *Pair) Evidence {
	var e Evidence
	var seen tally
	for _, m := range pair.Mentions {
		if m.denied || m.rule == refused && pair.Accepted() {
			continue
		}
		e.Mentions++
		before := len(seen.wordings)
		if seen.add(m); len(seen.wordings) > before && len(e.Witnesses) < claim.MaxWitnesses {
			e.Witnesses = append(e.Witnesses, m.witness)
			if m.rule != refused && !slices.Contains(e.Rules, w.model.Rules[m.rule].ID) {
				e.Rules = append(e.Rules, w.model.Rules[m.rule].ID)
			}
		}
	}
	e.Summary = w.summarise(pair, e.Mentions)
	if own := w.own.ruleOf(pair); own != nil {
		e.Rules = append(e.Rules[:min(len(e.Rules), claim.MaxWitnesses-1)], own.ID)
		e.Summary += fmt.Sprintf(" Rule %s, learned from this ontology's own terms, accepts it and was right for %d of %d of them.",
			own.ID, own.Positives, own.Positives+own.Negatives)
	}
	return e
}

func (w *Weighing) summarise(pair *Pair, mentions int) string {
	best, s := pair.Mentions[0], pair.best
	var text strings.Builder
	switch ending := w.classes[s.class].key; {
	case !w.isOwnHead(best):
		fmt.Fprintf(&text, "The text has it in the form %q", bg.Wording(w.value(best, bg.Pattern)))
	case strings.Contains(lexicon.Key(w.graph.Label(pair.Member)), ending):
		fmt.Fprintf(&text, "The name ends in %q", ending)
	default:
		fmt.Fprintf(&text, "The text also calls it by a name that ends in %q", ending)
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
	case pinned:
		fmt.Fprintf(&text, " Its word is pinned to %q.", class)
	case viaMembers:
		fmt.Fprintf(&text, " Most known things that these documents call %q are under %q.", w.classes[s.class].key, class)
	case viaNewTerm:
		fmt.Fprintf(&text, " This run adds %q.", class)
	case named:
	}
	return text.String()
}
