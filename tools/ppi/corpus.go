package main

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"espalier/internal/base/textfile"
	"espalier/internal/language"
	"espalier/internal/language/pipeline"
	"espalier/internal/read/deppath"
	"espalier/internal/read/observation"
)

type sentence struct {
	Split, Doc, Text string
	Entities         []entity
	Interactions     [][2]string
}

type entity struct {
	ID, Offset string
	start, end int
}

// readExamples gives every pair of entities in a sentence, in the order of the text. Documents take the folds in turn.
func readExamples(path string, develop bool) ([]deppath.Example, error) {
	text, err := textfile.Read(path)
	if err != nil {
		return nil, err
	}
	analyzer, foldOf := pipeline.New(), map[string]int{}
	var examples []deppath.Example
	for line := range strings.Lines(text) {
		var s sentence
		if err := json.Unmarshal([]byte(line), &s); err != nil {
			return nil, fmt.Errorf("%s: %w", path, err)
		}
		if develop && s.Split == "test" {
			continue
		}
		if foldOf[s.Doc] == 0 {
			foldOf[s.Doc] = len(foldOf)%folds + 1
		}
		paths, err := s.parse(analyzer)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", path, err)
		}
		examples = append(examples, s.pairs(&paths, foldOf[s.Doc])...)
	}
	return examples, nil
}

func (s *sentence) pairs(paths *observation.Paths, fold int) []deppath.Example {
	var examples []deppath.Example
	for j, b := range s.Entities {
		for i, a := range s.Entities[:j] {
			example := deppath.Example{Negative: true, Fold: fold}
			example.Path, _ = deppath.Find(paths, i, j, deppath.MaxSteps)
			if slices.Contains(s.Interactions, [2]string{a.ID, b.ID}) || slices.Contains(s.Interactions, [2]string{b.ID, a.ID}) {
				example.Negative, example.Weight = false, positiveWeight
			}
			examples = append(examples, example)
		}
	}
	return examples
}

// standIn replaces each entity, so that it is one noun to the parser and no rule can learn its name.
const standIn = "keratin"

// parse sorts the entities, and gives the paths between them.
func (s *sentence) parse(analyzer *pipeline.Analyzer) (observation.Paths, error) {
	for i := range s.Entities {
		e := &s.Entities[i]
		if _, err := fmt.Sscanf(e.Offset, "%d-%d", &e.start, &e.end); err != nil {
			return observation.Paths{}, fmt.Errorf("entity %s: %w", e.ID, err)
		}
	}
	slices.SortStableFunc(s.Entities, func(a, b entity) int { return a.start - b.start })
	var masked strings.Builder
	var places []int32
	text, done := []rune(s.Text), 0
	for _, e := range s.Entities {
		if e.start >= done {
			masked.WriteString(string(text[done:e.start]) + standIn)
		}
		places, done = append(places, int32(masked.Len())), min(max(done, e.end), len(text))
	}
	masked.WriteString(strings.TrimSuffix(string(text[done:]), ".") + ".")

	var whole language.Sentence
	for _, piece := range analyzer.Split(masked.String()).Sentences {
		whole.Tokens = append(whole.Tokens, piece.Tokens...)
	}
	analyzer.Annotate(&whole, language.Tags|language.Parse)
	names := make([]observation.PathName, len(places))
	for i, end := range places {
		names[i].Word = int32(slices.IndexFunc(whole.Tokens, func(token language.Token) bool { return token.End >= end }))
	}
	var tree language.Tree
	tree.Reset(whole.Tokens)
	return deppath.Build(&tree, names), nil
}
