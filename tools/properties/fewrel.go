package main

import (
	"fmt"
	"maps"
	"os"
	"slices"
	"strings"

	"espalier/internal/ontology"
	"espalier/internal/ontology/scope"
	"espalier/internal/read/meaning"
)

// unseenProperties are those of FewRel's validation set.
var unseenProperties = strings.Fields("P177 P364 P2094 P361 P641 P59 P413 P206 P412 P155 P26 P410 P25 P463 P40 P921")

// isUnseenName is true of another ontology's label for one of them.
func isUnseenName(label string) bool {
	return slices.ContainsFunc(meaning.Words(label), func(word string) bool {
		return slices.Contains(strings.Fields("part member child spouse mother subject follows language sport rank"), word)
	})
}

// measureFewRel chooses among the 16 properties, given their names and descriptions and the two mentions.
// Every fifth sentence is for development.
func measureFewRel() {
	ont := &ontology.Ontology{}
	for _, p := range rowsOf[wikidataProperty]("wikidata_properties") {
		if slices.Contains(unseenProperties, p.ID) {
			ont.Properties = append(ont.Properties, ontology.Property{IRI: p.ID, Label: p.Name, Definition: p.Description})
		}
	}
	within := must(scope.Resolve(ont, nil))
	matcher := meaning.NewSchema(must(meaning.Open(string(must(os.ReadFile(*model))))), within, allProperties(ont)).NewMatcher()
	p := newParser(within)
	tallies := map[string]*tally{}
	for _, id := range unseenProperties {
		tallies[id] = &tally{}
	}
	for i, row := range rowsOf[fewRelRow]("train_fewrel_val16") {
		if (i%keptForDevelopment == 0) != (*split == "dev") {
			continue
		}
		tallies[row.Property].wanted++
		parsed, head, tail := row.parse(p)
		if head < 0 || tail < 0 {
			continue
		}
		matcher.Enter(&parsed.tree, parsed.mentions)
		if link, found := matcher.Link(head, tail, anySteps); found && parsed.mentions[head].Entity != nil {
			if candidates := matcher.Read(link, [2]bool{true, false}); len(candidates) > 0 {
				chosen := ont.Properties[candidates[0].Property].IRI
				tallies[chosen].give(chosen == row.Property)
			}
		}
	}
	sum := 0.0
	for _, id := range slices.Sorted(maps.Keys(tallies)) {
		at := slices.IndexFunc(ont.Properties, func(p ontology.Property) bool { return p.IRI == id })
		fmt.Printf("%-40s %v\n", ont.Properties[at].Label, tallies[id])
		sum += tallies[id].f1()
	}
	fmt.Printf("macro F1 %.3f\n", sum/float64(len(tallies)))
}

type tally struct{ wanted, given, right int }

func (t *tally) give(isRight bool) {
	if t.given++; isRight {
		t.right++
	}
}

func (t *tally) f1() float64 { return 2 * float64(t.right) / float64(max(t.wanted+t.given, 1)) }

func (t *tally) String() string {
	precision, recall := float64(t.right)/float64(max(t.given, 1)), float64(t.right)/float64(max(t.wanted, 1))
	return fmt.Sprintf("precision %.3f of %d, recall %.3f of %d, F1 %.3f", precision, t.given, recall, t.wanted, t.f1())
}
