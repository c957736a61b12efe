package main

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"espalier/internal/fact"
	"espalier/internal/language/wordnet"
	"espalier/internal/weigh/taxonomy"
)

// item is something that a run concluded, for a reader to call right or wrong.
type item struct {
	key  words
	note string
}

// audit prints how many of a sample are right by labels/WHAT.tsv, and the items that have no label there yet.
func audit(ctx context.Context, w workspace, what, name string, size int) error {
	list := map[string]func(*merged) []item{"added": addedRelations, "entailments": topEntailments, "senses": argumentSenses}[what]
	if list == nil {
		return fmt.Errorf("cannot audit %q; choose added, entailments or senses", what)
	}
	s, err := w.merged(ctx, name, what == "added")
	if err != nil {
		return err
	}
	items, given := list(s), readLabels(what)
	right, labelled := 0, 0
	for _, it := range items[:min(size, len(items))] {
		label, known := given[it.key]
		switch {
		case !known:
			fmt.Printf("%s\t%s\n", strings.Join(it.key[:], "\t"), strings.Join(strings.Fields(it.note), " "))
			continue
		case label:
			right++
		}
		labelled++
	}
	fmt.Printf("# %s in %s: %d in all; of a sample of %d, %d have labels and %d are right\n",
		what, name, len(items), min(size, len(items)), labelled, right)
	return nil
}

// shuffled puts items in a random order that depends on their keys alone, so that a sample changes little with the model.
// Another salt draws another sample.
func shuffled(items []item, salt string) []item {
	order := func(it item) uint32 { return hash(strings.Join(it.key[:], salt)) }
	slices.SortFunc(items, func(a, b item) int { return cmp.Compare(order(a), order(b)) })
	return slices.CompactFunc(items, func(a, b item) bool { return a.key == b.key })
}

func addedRelations(s *merged) (items []item) {
	for _, f := range s.result.Facts {
		if f.Kind == fact.Relation && f.Status == fact.Added {
			items = append(items, item{words{strings.ToLower(f.Subject), f.Predicate, strings.ToLower(f.Object)}, s.result.Evidence(&f)[0].Sentence})
		}
	}
	return shuffled(items, " ; ")
}

func topEntailments(s *merged) (items []item) {
	for _, e := range s.Evidence.Entailments {
		arrow := map[bool]string{false: "entails", true: "entails, turned"}[e.Turned]
		key := words{s.Triples.Relations[e.Premise].Phrase, arrow, s.Triples.Relations[e.Conclusion].Phrase}
		items = append(items, item{key, fmt.Sprintf("%d pairs, score %.2f", e.Shared, e.Score)})
	}
	return items
}

// argumentSenses takes the arguments of triples in scope that are WordNet nouns, those with one sense too.
func argumentSenses(s *merged) (items []item) {
	for place, t := range s.Triples.Triples {
		stated := s.words(int32(place))
		for i, node := range [...]int32{t.Subject, t.Object} {
			if sense, whole := s.Graph.Sense(taxonomy.Node(node)); s.inScope[place] && whole && sense != wordnet.NoSynset {
				note := fmt.Sprintf("of %d; %s", len(wordnet.Senses(stated[2*i])), sense.Lexname())
				if parents := sense.Parents(); len(parents) > 0 {
					note += ", under " + parents[0].Word()
				}
				items = append(items, item{words{strings.Join(stated[:], " "), stated[2*i], sense.Name()}, note})
			}
		}
	}
	return shuffled(items, " / ")
}
