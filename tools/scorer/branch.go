package main

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"espalier/internal/language/wordnet"
	"espalier/internal/ontology"
	"espalier/internal/run/reading"
)

// branchPrefix marks a setup whose ontology is some branches of WordNet, given as a curator's own file. The shared data has few
// ontologies that are dense in the very subject of its papers. Patterns may follow, as in "wordnet:hormone.n.01|* level|* secretion".
// Each then names a copy of the branches, with half of their leaves, as ontologies of phenotypes, processes and measurements do.
const branchPrefix = "wordnet:"

func (w *workspace) branchesOf(s setup) (*ontology.Ontology, error) {
	whole, err := reading.LoadOntology(nil)
	if err != nil {
		return nil, err
	}
	senses, patterns, isPatterned := strings.Cut(strings.TrimPrefix(s.ontology, branchPrefix), "|")
	var tops []wordnet.Synset
	for name := range strings.SplitSeq(senses, ",") {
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
		parents := slices.DeleteFunc(slices.Clone(sense.Parents()), func(parent wordnet.Synset) bool { return !isWithin(parent) })
		if !isPatterned {
			writeTerm(&obo, "WN", "*", sense, parents, whole.Definition(ontology.TermOf(sense)))
			continue
		}
		for i, pattern := range strings.Split(patterns, "|") {
			if len(sense.Children()) > 0 || draw(pattern+sense.Word())%2 == 0 {
				definition := fmt.Sprintf("Any %s that concerns %s.", strings.TrimSpace(strings.ReplaceAll(pattern, "* ", "")), sense.Word())
				writeTerm(&obo, "WN"+string(rune('A'+i)), pattern, sense, parents, definition)
			}
		}
	}
	file := filepath.Join(w.work, s.name+".obo")
	if err := os.WriteFile(file, []byte(obo.String()), 0o600); err != nil {
		return nil, err
	}
	return reading.LoadOntology([]string{file})
}

func writeTerm(obo *strings.Builder, prefix, pattern string, sense wordnet.Synset, parents []wordnet.Synset, definition string) {
	words := sense.Words()
	fmt.Fprintf(obo, "[Term]\nid: %s:%d\nname: %s\n", prefix, sense.Offset(), strings.ReplaceAll(pattern, "*", words[0]))
	fmt.Fprintf(obo, "def: %q []\n", definition)
	for _, word := range words[1:] {
		fmt.Fprintf(obo, "synonym: %q EXACT []\n", strings.ReplaceAll(pattern, "*", word))
	}
	for _, parent := range parents {
		fmt.Fprintf(obo, "is_a: %s:%d\n", prefix, parent.Offset())
	}
}
