package main

import (
	"os"
	"strings"

	"espalier/internal/fact"
	"espalier/internal/weigh/claim"
	"espalier/internal/weigh/relation"
	"espalier/internal/weigh/support"
)

// words is a triple in lower case, as its sentence words it, so that a label outlives a change of sense.
type words [3]string

type labels map[words]bool

// readLabels reads labels/NAME.tsv: three cells and 1 or 0.
func readLabels(names ...string) labels {
	found := labels{}
	for _, name := range names {
		text, _ := os.ReadFile("tools/relations/labels/" + name + ".tsv") // a set that is not begun has no labels
		for line := range strings.Lines(string(text)) {
			if cells := strings.Split(strings.TrimSpace(line), "\t"); len(cells) == 4 && line[0] != '#' {
				found[words(cells[:3])] = cells[3] == "1"
			}
		}
	}
	return found
}

type merged struct {
	*relation.Merged
	inScope []bool
	quotes  *claim.Quotes
	result  *fact.Result
}

func (s *merged) words(place int32) words {
	subject, phrase, object := s.Stated(place)
	return words{strings.ToLower(subject), phrase, strings.ToLower(object)}
}

// labelled finds the labelled triples. One that the run has under several senses counts once, by the commonest.
func (s *merged) labelled(given labels) []support.Label {
	var found []support.Label
	seen := map[words]int{}
	for i := range s.inScope {
		place := int32(i)
		key := s.words(place)
		label, known := given[key]
		if !known {
			continue
		}
		if earlier, twice := seen[key]; !twice {
			seen[key], found = len(found), append(found, support.Label{Place: place, True: label})
		} else if s.Triples.Counts[place] > s.Triples.Counts[found[earlier].Place] {
			found[earlier].Place = place
		}
	}
	return found
}

func truths(given []support.Label) []bool {
	all := make([]bool, len(given))
	for i, label := range given {
		all[i] = label.True
	}
	return all
}
