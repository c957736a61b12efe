package publish

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"espalier/internal/fact"
)

const tallyClasses = 5

// Tally counts a result's facts.
type Tally struct {
	// Added counts the facts of the module by kind, and Terms its new terms.
	Added      map[fact.Kind]int `json:"added"`
	Terms      int               `json:"terms"`
	Candidates int               `json:"candidates"`
	Known      int               `json:"known"`
	Rejected   int               `json:"rejected"`
	// Classes holds those that gained most.
	Classes []Growth `json:"classes"`
	// Notes tells of accepted facts that are not in the module, or that the run did not propose.
	Notes []string `json:"notes"`
}

// Growth is what was added directly under a class.
type Growth struct {
	Class string `json:"class"`
	Count int    `json:"count"`
	// Best is the first of them, and ID is that fact's.
	Best string `json:"best"`
	ID   string `json:"id"`
}

func tally(result *fact.Result) Tally {
	t := Tally{Added: map[fact.Kind]int{fact.Subclass: 0, fact.Instance: 0, fact.Relation: 0}}
	grown := map[string]Growth{}
	for i := range result.Facts {
		switch f := &result.Facts[i]; {
		case f.Status == fact.Candidate:
			t.Candidates++
		case f.Status == fact.Known:
			t.Known++
		case f.Status == fact.Rejected:
			t.Rejected++
		case !f.Kind.Places():
			t.Added[f.Kind]++
		default:
			t.Added[f.Kind]++
			growth := cmp.Or(grown[f.ObjectIRI], Growth{Class: f.Object, Best: f.Subject, ID: f.ID})
			growth.Count++
			grown[f.ObjectIRI] = growth
		}
	}
	for i := range result.Terms {
		if term := &result.Terms[i]; term.New && len(term.Parents) > 0 {
			t.Terms++
		}
	}
	t.Classes = slices.SortedFunc(maps.Values(grown), func(a, b Growth) int {
		return cmp.Or(b.Count-a.Count, strings.Compare(a.Class, b.Class), strings.Compare(a.ID, b.ID))
	})
	t.Classes = t.Classes[:min(len(t.Classes), tallyClasses)]
	return t
}
