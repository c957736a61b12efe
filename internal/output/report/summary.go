package report

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"espalier/internal/fact"
)

// These limits keep the file small whatever the size of the run.
const (
	maxGroups   = 12
	maxExamples = 8
	maxBest     = 30
	maxDoubtful = 15
	maxSkipped  = 500
)

// excerpt is the start of a list, and how much of it is left out.
type excerpt[T any] struct {
	Items []T
	More  int
}

func first[T any](items []T, limit int) excerpt[T] {
	shown := min(limit, len(items))
	return excerpt[T]{Items: items[:shown], More: len(items) - shown}
}

func (e *excerpt[T]) add(item T, limit int) {
	if len(e.Items) < limit {
		e.Items = append(e.Items, item)
	} else {
		e.More++
	}
}

// Total counts the whole list.
func (e excerpt[T]) Total() int { return len(e.Items) + e.More }

// group is a class with its new members, or a relation with its new pairs.
type group struct {
	Label string
	// Above holds a class's nearest ancestors.
	Above   []string
	Members excerpt[*fact.Fact]
	// Share is its size as a percentage of the largest group's.
	Share int
}

type summary struct {
	IsA, Relations, Doubtful excerpt[*fact.Fact]
	Classes, Predicates      excerpt[*group]
	// Terms holds the new terms of the module, and Texts the synonyms, definitions and values of other terms.
	Terms           excerpt[fact.NewTerm]
	Texts           excerpt[*fact.Fact]
	Known, Rejected int
	Histogram       []column
}

func summarise(result *fact.Result) summary {
	var s summary
	classes, predicates := map[string]*group{}, map[string]*group{}
	isNew := map[string]bool{}
	for _, term := range result.NewTerms() {
		if term.Place.Status == fact.Added {
			isNew[term.Place.SubjectIRI] = true
			s.Terms.add(term, maxBest)
		}
	}
	for i := range s.Terms.Items {
		s.Terms.Items[i].Place = new(result.Whole(s.Terms.Items[i].Place))
	}
	for i := range result.Facts {
		f := &result.Facts[i]
		switch f.Status {
		case fact.Known:
			s.Known++
		case fact.Rejected:
			s.Rejected++
		case fact.Candidate:
			s.Doubtful.add(f, maxDoubtful)
		case fact.Added:
			switch {
			case f.Kind == fact.Relation:
				s.Relations.add(f, maxBest)
				join(predicates, f.Predicate, f.Predicate, f)
			case f.Kind.Places():
				join(classes, f.ObjectIRI, f.Object, f)
				if !isNew[f.SubjectIRI] {
					s.IsA.add(f, maxBest)
				}
			case f.Kind == fact.Value || !isNew[f.SubjectIRI]:
				s.Texts.add(f, maxBest)
			}
		}
	}
	for _, quoted := range [...][]*fact.Fact{s.IsA.Items, s.Relations.Items, s.Texts.Items, s.Doubtful.Items} {
		for i, f := range quoted {
			quoted[i] = new(result.Whole(f))
		}
	}
	s.Classes, s.Predicates = largest(classes), largest(predicates)
	s.Histogram = histogram(result.Facts)
	return s
}

func join(groups map[string]*group, key, label string, f *fact.Fact) {
	if groups[key] == nil {
		groups[key] = &group{Label: label, Above: first(f.Ancestors, 2).Items}
	}
	groups[key].Members.add(f, maxExamples)
}

func largest(groups map[string]*group) excerpt[*group] {
	sorted := slices.SortedFunc(maps.Values(groups), func(a, b *group) int {
		return cmp.Or(b.Members.Total()-a.Members.Total(), strings.Compare(a.Label, b.Label),
			strings.Compare(a.Members.Items[0].ID, b.Members.Items[0].ID))
	})
	shown := first(sorted, maxGroups)
	for _, g := range shown.Items {
		g.Share = max(1, 100*g.Members.Total()/sorted[0].Members.Total())
	}
	return shown
}
