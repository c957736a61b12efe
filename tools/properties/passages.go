package main

import (
	"math/rand/v2"
	"os"
	"slices"
	"strings"

	"espalier/internal/read/meaning"
)

// illustrated gives the lessons' sentences for Wikidata's properties.
func (s *syllabus) illustrated(p *parser) (examples []example) {
	for i, line := range lessonLines("wikidata") {
		id, sentences, _ := strings.Cut(line, " ")
		t, found := s.illustrations[id]
		for _, marked := range fields(sentences, "|") {
			var ends [2]span
			for n, at := range markedEnd.FindAllStringIndex(marked, 2) {
				ends[strings.IndexByte("[{", marked[at[0]])] = span{at[0] - 2*n, at[1] - 2*n - 2}
			}
			p.finder.Reset()
			parsed := p.parse(strings.NewReplacer("[", "", "]", "", "{", "", "}", "").Replace(marked), true, ends[:]...)[0]
			if subject, object := parsed.mentionAt(ends[0]), parsed.mentionAt(ends[1]); found && min(subject, object) >= 0 && subject != object {
				e := parsed.stating(subject, object, t)
				e.fold, e.set = i%folds, "wikidata"
				examples = append(examples, e)
			}
		}
	}
	return examples
}

// writePassages writes what the reader learns from: the examples that state a relation.
func writePassages(folder string) {
	check(os.MkdirAll(folder, 0o750))
	s := loadSyllabus()
	p := newParser(s.scopeWith(rand.New(rand.NewPCG(0, 0)), nil))
	type passage struct {
		meaning.Passage
		Relation int
		Turned   bool
		// Also holds the relations that are not wrong.
		Also        []int
		Set         string
		Fold, Topic int
	}
	var passages []passage
	illustrated := s.illustrated(p)
	found, gleaned := glean(p)
	declared, topical := s.topical(p)
	all := slices.Concat(s.relations, s.other, declared, found)
	numbers := map[*relation]int{}
	for i, r := range all {
		numbers[r] = i
	}
	for _, e := range slices.Concat(s.allExamples(), illustrated, topical, gleaned) {
		p.matcher.Enter(&e.tree, e.mentions)
		link, found := p.matcher.Link(e.a, e.b, anySteps)
		if !found {
			continue
		}
		var also []int
		for _, t := range e.truths {
			for _, wider := range append([]truth{t}, t.implies...) {
				also = append(also, numbers[wider.relation])
			}
		}
		for _, t := range e.truths {
			passages = append(passages, passage{p.matcher.Passage(link), numbers[t.relation], t.turned, also, e.set, e.fold, e.topic})
		}
	}
	type name struct {
		Bare, Defined meaning.Passage
		Text          string
		Inverse       bool
	}
	var relations []map[string]any
	for _, r := range all {
		var names []name
		for _, text := range r.Names {
			next := name{}
			next.Text, next.Inverse = strings.CutPrefix(text, "~")
			if next.Bare, next.Defined = meaning.Gloss(next.Text, ""), meaning.Gloss(next.Text, r.definition); next.Inverse {
				next.Defined = next.Bare
			}
			names = append(names, next)
		}
		relations = append(relations, map[string]any{"names": names, "symmetric": r.Symmetric})
	}
	writeJSON(folder, "passages.json", map[string]any{"relations": relations, "passages": passages})
}
