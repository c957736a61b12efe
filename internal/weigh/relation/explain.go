package relation

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/dustin/go-humanize/english"

	"espalier/internal/fact"
	"espalier/internal/weigh/claim"
	"espalier/internal/weigh/support"
	"espalier/internal/weigh/taxonomy"
)

const (
	// shownPerClause and maxShown keep an explanation short.
	shownPerClause = 2
	maxShown       = 6
	// minShownProbability passes over supporters that are themselves more likely false than true.
	minShownProbability = 0.5
)

// supports gives the statements that speak for a claim, whose likeliest triple is at the given place.
func (c *claimer) supports(index, place int32) []fact.Support {
	s := c.merged
	shown, supporters := make([]fact.Support, 0, maxShown), make([]int32, 0, 16)
	for clause := range support.ClauseCount {
		if supporters = s.Evidence.Supporters(supporters[:0], place, clause); len(supporters) == 0 {
			continue
		}
		weight := c.model[support.SupportFeature+clause.String()] + c.model[support.ClauseWeight+clause.String()]
		for _, supporter := range support.Likeliest(supporters, c.probabilities, shownPerClause) {
			if weight <= 0 || c.probabilities[supporter] < minShownProbability || c.claimOf[supporter] == index || len(shown) == maxShown {
				continue
			}
			support := fact.Support{Clause: clause.String(), Weight: math.Round(weight*100) / 100, Path: s.path(place, supporter, clause)}
			support.Subject, support.Predicate, support.Object = s.Words(supporter)
			shown = append(shown, support)
		}
	}
	return slices.Clone(shown)
}

func (c *claimer) summarise(made *claim.Claim, place int32) string {
	s := c.merged
	summary := "Stated in " + english.Plural(made.Mentions, "sentence", "")
	if denials := s.denials[place]; denials > 0 {
		summary += " and denied in " + english.Plural(int(denials), "sentence", "")
	}
	switch _, phrase, _ := s.Words(place); {
	case made.Property == claim.NoProperty:
		summary += ". No property of the ontology fits, so it makes no logical claim."
	case phrase != made.Predicate:
		summary += fmt.Sprintf(". %q is read as the property %q.", phrase, made.Predicate)
	default:
		summary += "."
	}
	return summary
}

// path says how a supporter is tied to a triple.
func (s *Merged) path(place, supporter int32, clause support.Clause) string {
	t, u := s.Triples.Triples[place], s.Triples.Triples[supporter]
	phrase, other := s.Triples.Relations[t.Relation].Phrase, s.Triples.Relations[u.Relation].Phrase
	if clause == support.Entailed {
		if t.Subject != u.Subject {
			return fmt.Sprintf("%q entails %q, turned round", other, phrase)
		}
		return fmt.Sprintf("%q entails %q", other, phrase)
	}
	var steps []string
	for _, pair := range [...][2]int32{{t.Subject, u.Subject}, {t.Object, u.Object}} {
		if pair[0] != pair[1] {
			steps = append(steps, s.kinship(pair[0], pair[1]))
		}
	}
	if phrase != other {
		steps = append(steps, fmt.Sprintf("%q goes with %q", other, phrase))
	}
	return strings.Join(steps, "; ")
}

func (s *Merged) kinship(a, b int32) string {
	label := func(node int32) string { return s.Graph.Label(taxonomy.Node(node)) }
	switch above := s.Evidence.Meet(a, b); above {
	case a:
		return label(b) + " is under " + label(a)
	case b:
		return label(a) + " is under " + label(b)
	default:
		return label(a) + " and " + label(b) + " are both under " + label(above)
	}
}
