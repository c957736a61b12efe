package main

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"espalier/internal/language/wordnet"
	"espalier/internal/ontology"
	"espalier/internal/run/reading"
)

// branchPrefix marks a setup whose ontology is some branches of WordNet, given as a curator's own file. The shared data has few
// ontologies that are dense in the very subject of its papers.
const branchPrefix = "wordnet:"

func (w *workspace) branchesOf(s setup) (*ontology.Ontology, error) {
	whole, err := reading.LoadOntology(nil)
	if err != nil {
		return nil, err
	}
	var tops []wordnet.Synset
	for name := range strings.SplitSeq(strings.TrimPrefix(s.ontology, branchPrefix), ",") {
		if tops = append(tops, wordnet.ByName(name)); wordnet.ByName(name) == wordnet.NoSynset {
			return nil, fmt.Errorf("WordNet has no sense %s", name)
		}
	}
	isWithin := func(sense wordnet.Synset) bool {
		return !sense.IsInstance() && wordnet.AnyIsA([]wordnet.Synset{sense}, tops)
	}
	var obo strings.Builder
	for sense := wordnet.Synset(1); int(sense) <= wordnet.Count(); sense++ {
		if !isWithin(sense) {
			continue
		}
		words := sense.Words()
		fmt.Fprintf(&obo, "[Term]\nid: WN:%d\nname: %s\ndef: %q []\n", sense.Offset(), words[0], whole.Definition(ontology.TermOf(sense)))
		for _, word := range words[1:] {
			fmt.Fprintf(&obo, "synonym: %q EXACT []\n", word)
		}
		for _, parent := range sense.Parents() {
			if isWithin(parent) {
				fmt.Fprintf(&obo, "is_a: WN:%d\n", parent.Offset())
			}
		}
	}
	file := filepath.Join(w.work, s.name+".obo")
	if err := os.WriteFile(file, []byte(obo.String()), 0o600); err != nil {
		return nil, err
	}
	return reading.LoadOntology([]string{file})
}
