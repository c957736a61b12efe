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
	// Subclasses, Instances and Relations count added facts.
	Subclasses int `json:"subclasses"`
	Instances  int `json:"instances"`
	Relations  int `json:"relations"`
	Candidates int `json:"candidates"`
	Known      int `json:"known"`
	Rejected   int `json:"rejected"`
	// Classes holds those that gained most.
	Classes []Growth `json:"classes"`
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
	var t Tally
	grown := map[string]Growth{}
	for i := range result.Facts {
		switch f := &result.Facts[i]; {
		case f.Status == fact.Candidate:
			t.Candidates++
		case f.Status == fact.Known:
			t.Known++
		case f.Status == fact.Rejected:
			t.Rejected++
		case f.Kind == fact.Relation:
			t.Relations++
		default:
			if f.Kind == fact.Instance {
				t.Instances++
			} else {
				t.Subclasses++
			}
			growth := cmp.Or(grown[f.ObjectIRI], Growth{Class: f.Object, Best: f.Subject, ID: f.ID})
			growth.Count++
			grown[f.ObjectIRI] = growth
		}
	}
	t.Classes = slices.SortedFunc(maps.Values(grown), func(a, b Growth) int {
		return cmp.Or(b.Count-a.Count, strings.Compare(a.Class, b.Class), strings.Compare(a.ID, b.ID))
	})
	t.Classes = t.Classes[:min(len(t.Classes), tallyClasses)]
	return t
}
