package main

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"maps"
	"path/filepath"
	"slices"

	"espalier/internal/base/atomicfile"
	"espalier/internal/document/source"
	"espalier/internal/language"
	"espalier/internal/language/pipeline"
	"espalier/internal/language/wordnet"
	"espalier/internal/ontology/load"
	"espalier/internal/ontology/scope"
	"espalier/internal/read/pattern"
	"espalier/internal/read/phrase"
	"espalier/internal/read/predicate"
	"espalier/tools/internal/made"
)

const pathsFile = "internal/read/pattern/paths.tsv"

// pathCount holds the distinct pairs of WordNet nouns that a path joins, and whether WordNet has the one under the other.
type pathCount map[[2]string]bool

func (c pathCount) held() (count int) {
	for _, held := range c {
		if held {
			count++
		}
	}
	return count
}

// learnPaths finds the dependency paths that the patterns miss, and that often join a noun to its class in WordNet.
func learnPaths(ctx context.Context, shared string) error {
	const every, leastHeld, leastShare = 8, 5, 0.2
	files, err := source.Find([]string{filepath.Join(shared, "data/corpus")}, nil)
	if err != nil {
		return err
	}
	everything, err := scope.Resolve(load.WordNet(), nil)
	if err != nil {
		return err
	}
	counts := map[pattern.Path]pathCount{}
	analyzer, names := pipeline.New(), phrase.NewDocument(everything)
	var sentence phrase.Sentence
	for entry := range source.Entries(ctx, files) {
		if entry.Line%every != 0 {
			continue
		}
		document, err := entry.Decode(ctx)
		if err != nil {
			continue // a few are not English
		}
		doc := analyzer.Split(document.Text)
		names.Reset(doc, "")
		for i := range doc.Sentences {
			analyzer.Annotate(&doc.Sentences[i], language.Tags|language.Parse)
			sentence.Reset(names, &doc.Sentences[i])
			countPaths(&sentence, counts)
		}
	}
	maps.DeleteFunc(counts, func(_ pattern.Path, c pathCount) bool {
		return c.held() < leastHeld || float64(c.held()) < leastShare*float64(len(c))
	})
	return atomicfile.Write(pathsFile, func(w io.Writer) error {
		_, err := fmt.Fprintln(w, "# Learned by \"go run ./tools/learnrules -paths\": "+
			"member's role, shared word, class's role, pairs that WordNet holds, pairs seen.")
		byText := func(a, b pattern.Path) int { return cmp.Compare(fmt.Sprint(a), fmt.Sprint(b)) }
		for _, path := range slices.SortedFunc(maps.Keys(counts), byText) {
			if err == nil {
				_, err = fmt.Fprintf(w, "%s\t%s\t%s\t%d\t%d\n", path.Member, path.Word, path.Class, counts[path].held(), len(counts[path]))
			}
		}
		return err
	})
}

func countPaths(s *phrase.Sentence, counts map[pattern.Path]pathCount) {
	matches, _ := pattern.Find(s)
	matches = slices.DeleteFunc(matches, func(match pattern.Match) bool { return match.Pattern == predicate.LearnedPath })
	for pair := range pattern.Paths(s) {
		member, class := s.Name(pair.Member), s.Name(pair.Class)
		const shallow = 4
		if !member.Whole || !class.Whole || class.Sense.Depth() <= shallow || pattern.Covers(matches, pair) {
			continue
		}
		held := slices.ContainsFunc(member.Senses, func(sense wordnet.Synset) bool {
			return !slices.Contains(class.Senses, sense) && slices.ContainsFunc(class.Senses[:min(len(class.Senses), 2)], sense.IsA)
		})
		if made.IsUntouched(class.Sense) {
			continue
		}
		if counts[pair.Path] == nil {
			counts[pair.Path] = pathCount{}
		}
		counts[pair.Path][[2]string{member.Name, class.Name}] = held
	}
}
