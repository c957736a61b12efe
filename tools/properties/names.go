package main

import (
	"context"
	"flag"
	"fmt"
	"slices"

	"espalier/internal/ontology"
	"espalier/internal/ontology/lexicon"
	"espalier/internal/ontology/load"
	"espalier/internal/weigh/naming"
)

// measureNames hides every fifth leaf of some ontologies, and asks for its relations by its name and first parent.
func measureNames() {
	for _, path := range flag.Args()[2:] {
		ont := must(load.Files(path))
		isParent := make([]bool, len(ont.Terms))
		for i := range ont.Terms {
			for _, parent := range ont.Terms[i].Parents {
				isParent[parent] = true
			}
		}
		cut := *ont
		cut.Terms = slices.Clone(ont.Terms)
		hidden := map[ontology.TermID]bool{}
		for i := 0; i < len(ont.Terms); i += keptForDevelopment {
			if term := &cut.Terms[i]; !isParent[i] && term.IsOwn() && !term.Individual && len(term.Parents) > 0 {
				term.Obsolete, hidden[ontology.TermID(i)] = true, true
			}
		}
		cut.Assertions = slices.DeleteFunc(slices.Clone(ont.Assertions), func(a ontology.Assertion) bool { return hidden[a.Subject] })
		whole, patterns := naming.New(ont, lexicon.New(ont)), naming.New(&cut, lexicon.New(&cut))
		given, right := 0, 0
		for id := range hidden {
			term := &ont.Terms[id]
			for _, r := range must(patterns.Relations(context.Background(), term.Label, term.Parents[:1])) {
				if given++; whole.Follows([]ontology.TermID{id}, r.Property, r.Object) {
					right++
				} else if *errors {
					fmt.Printf("%.2f %s, %s, %s\n", r.Share, term.Label, ont.Properties[r.Property].Label, ont.Terms[r.Object].Label)
				}
			}
		}
		fmt.Printf("%s: %d leaves with %d relations; %d proposed, of which the ontology has %d\n",
			path, len(hidden), len(ont.Assertions)-len(cut.Assertions), given, right)
	}
}
