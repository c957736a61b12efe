package curate

import (
	"cmp"
	"strings"

	"espalier/internal/fact"
)

// Card is a term as a curator wants it: a row of terms.tsv, or the page's card. Empty or nil leaves a part as it is.
type Card struct {
	Term, Parent string
	// Synonyms and Definition replace those that the term has.
	Synonyms   *[]string
	Definition *string
	// Also holds the ids of other facts that are accepted with it.
	Also []string
}

// IsShown reports whether a synonym or definition goes with its term: it is added, or will be once the term is.
func (r *Row) IsShown() bool { return r.Status == Added || r.Waits() }

// withCardEdits adds the corrections that a card makes by wording its fact otherwise.
func (s *step) withCardEdits(i int32, c fact.Correction, card *Card) fact.Correction {
	r, proposed := &s.rows[i], &s.proposed[i]
	differs := func(cell string, now, then Node) bool {
		return cell != "" && tidy(cell) != tidy(s.Label(now)) && tidy(cell) != tidy(s.proposedTerm(then).Label)
	}
	if differs(card.Term, r.Subject, proposed.Subject) && c.MergeTo == "" {
		c.Label = cmp.Or(c.Label, card.Term)
	}
	if r.Places() && differs(card.Parent, r.Object, proposed.Object) {
		c.Parent = cmp.Or(c.Parent, card.Parent)
	}
	return c
}

// takeCard decides the synonyms and the definition that a card changes. With whole, it also accepts those that it leaves.
func (s *step) takeCard(i int32, entry Entry, whole bool) {
	subject, card := s.rows[i].Subject, entry.Card
	decide := func(row int32, verdict fact.Verdict, text string) {
		s.put(row, fact.Decision{Verdict: verdict, Correction: s.amended(row, verdict, fact.Correction{Text: text}), Author: entry.Author})
	}
	for _, id := range card.Also {
		if row, found := s.RowOf(id); found && s.Decision(row).Verdict == "" {
			decide(row, fact.Accept, "")
		}
	}
	if card.Synonyms != nil {
		wanted := make([]string, len(*card.Synonyms))
		for at, name := range *card.Synonyms {
			wanted[at] = tidy(name)
		}
		shown := s.Term(subject).Synonyms
		for _, name := range shown {
			if !hasName(wanted, name) {
				decide(s.textRow(subject, fact.Synonym, name), fact.Reject, "")
			}
		}
		for _, row := range s.shownRows(subject, Synonym) {
			if shown = append(shown, s.ObjectText(row)); !hasName(wanted, s.ObjectText(row)) {
				decide(row, fact.Reject, "")
			} else if whole {
				decide(row, fact.Accept, "")
			}
		}
		for _, name := range wanted {
			if name != "" && !hasName(shown, name) && !s.isCalled(subject, name) {
				decide(s.textRow(subject, fact.Synonym, name), fact.Accept, "")
			}
		}
	}
	if card.Definition == nil {
		return
	}
	switch text, rows := tidy(*card.Definition), s.shownRows(subject, Definition); {
	case len(rows) == 0 && text != "":
		decide(s.textRow(subject, fact.Definition, text), fact.Accept, "")
	case len(rows) == 0:
	case text == "":
		decide(rows[0], fact.Reject, "")
	case text != tidy(s.ObjectText(rows[0])):
		decide(rows[0], fact.Accept, text)
	case whole:
		decide(rows[0], fact.Accept, "")
	}
}

func (g *Grown) shownRows(subject Node, kind Kind) []int32 {
	return g.rowsAbout(subject, func(r *Row) bool { return r.Kind == kind && r.IsShown() })
}

// splitNames reads a cell of synonyms. A semicolon serves where there is no bar.
func splitNames(cell string) []string {
	if strings.Contains(cell, "|") {
		return strings.Split(cell, "|")
	}
	return strings.Split(cell, ";")
}
