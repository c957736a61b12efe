package main

import (
	"math"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"espalier/internal/base/table"
	"espalier/internal/document"
	"espalier/internal/ontology"
	"espalier/internal/ontology/lexicon"
)

// gold is what was cut out of an ontology, by the key of each name. The ontology's editors wrote it.
type gold struct {
	Terms map[string]cutTerm
	// Synonyms leads to the IRI of the term that had the name.
	Synonyms map[string]string
	// Leaves and Names are the IRIs of the terms that were cut, and the synonyms.
	Leaves, Names map[string]bool
}

type cutTerm struct {
	Parents    []string `json:"parents"`
	Ancestors  []string `json:"ancestors"`
	Individual bool     `json:"individual"`
}

// countPhrases counts every run of a few words, with and without a final s.
func countPhrases(documents []document.Document) map[string]int {
	const longest = 4
	counts := map[string]int{}
	for _, d := range documents {
		words := strings.Fields(lexicon.Key(d.Text))
		for end := range words {
			for start := max(end-longest+1, 0); start <= end; start++ {
				counts[strings.TrimSuffix(strings.Join(words[start:end+1], " "), "s")]++
			}
		}
	}
	return counts
}

// chooseCut draws a share of the own leaves that the text has at least twice, and of the other terms' synonyms that it has at all.
func chooseCut(ont *ontology.Ontology, documents []document.Document, share float64) gold {
	cut := gold{map[string]cutTerm{}, map[string]string{}, map[string]bool{}, map[string]bool{}}
	if share == 0 {
		return cut
	}
	counts, isParent := countPhrases(documents), make([]bool, len(ont.Terms))
	for i := range ont.Terms {
		for _, parent := range ont.Terms[i].Parents {
			isParent[parent] = true
		}
	}
	times := func(name string) int {
		return counts[strings.TrimSuffix(strings.ToLower(lexicon.SingularKey(name)), "s")]
	}
	isDrawn := func(text string) bool { return float64(draw(text)) < share*math.MaxUint32 }
	for i := range ont.Terms {
		term := &ont.Terms[i]
		if !term.IsOwn() {
			continue
		}
		names := []string{term.Label}
		for _, synonym := range term.Synonyms {
			if synonym.Scope == ontology.Exact {
				names = append(names, synonym.Text)
			}
		}
		recurs := slices.ContainsFunc(names, func(name string) bool { return times(name) > 1 })
		if recurs && !isParent[i] && len(term.Parents) > 0 && isDrawn(term.IRI) {
			cut.Leaves[term.IRI] = true
			for _, name := range names {
				cut.Terms[lexicon.SingularKey(name)] = describeCut(ont, term)
			}
			continue
		}
		for _, name := range names[1:] {
			if times(name) > 0 && isDrawn(name) && lexicon.SingularKey(name) != lexicon.SingularKey(term.Label) {
				cut.Names[name], cut.Synonyms[lexicon.SingularKey(name)] = true, term.IRI
			}
		}
	}
	return cut
}

// addGlossary takes the terms that a glossary of a setup's text would have as cut, from under no known parent.
func (cut *gold) addGlossary(setup string) error {
	glossaries, err := table.Read(filepath.Join(folder, "labels", "glossaries.tsv"), "setup", "term")
	if err != nil {
		return err
	}
	for _, row := range glossaries.Rows {
		if row.Get(glossaries.Column("setup")) == setup {
			cut.Terms[lexicon.SingularKey(row.Get(glossaries.Column("term")))] = cutTerm{}
		}
	}
	return nil
}

func describeCut(ont *ontology.Ontology, term *ontology.Term) cutTerm {
	described := cutTerm{Individual: term.Individual}
	for _, parent := range term.Parents {
		described.Parents = append(described.Parents, ont.Terms[parent].IRI)
	}
	for queue := slices.Clone(term.Parents); len(queue) > 0; queue = queue[1:] {
		if above := &ont.Terms[queue[0]]; !slices.Contains(described.Ancestors, above.IRI) {
			described.Ancestors, queue = append(described.Ancestors, above.IRI), append(queue, above.Parents...)
		}
	}
	return described
}

// apply leaves an empty, obsolete term in the place of each cut one, so that the others keep their numbers.
func (cut gold) apply(ont *ontology.Ontology) {
	for i := range ont.Terms {
		term := &ont.Terms[i]
		if cut.Leaves[term.IRI] {
			*term = ontology.Term{IRI: term.IRI, Label: "cut" + strconv.Itoa(i), Obsolete: true}
		}
		if len(cut.Names) > 0 {
			term.Synonyms = slices.DeleteFunc(term.Synonyms, func(synonym ontology.Synonym) bool { return cut.Names[synonym.Text] })
		}
	}
	ont.Assertions = slices.DeleteFunc(ont.Assertions, func(a ontology.Assertion) bool {
		return cut.Leaves[ont.Terms[a.Subject].IRI] || cut.Leaves[ont.Terms[a.Object].IRI]
	})
}

func (cut gold) has(key string) bool {
	_, isTerm := cut.Terms[key]
	return isTerm || cut.Synonyms[key] != ""
}
