package main

import (
	"cmp"
	"context"
	"fmt"
	"hash/crc32"
	"slices"
	"strings"

	"espalier/internal/weigh/relation"
	"espalier/internal/weigh/support"
)

// sampling says which triples to draw for labelling.
type sampling struct {
	size     int
	from, to float64
	subjects string
}

func hash(text string) uint32 { return crc32.ChecksumIEEE([]byte(text)) }

// isTestSubject deals the subjects between the paper's experiment's two sets.
func isTestSubject(subject string) bool { return hash(subject)>>7%2 == 1 }

// sample prints triples that have no label yet, in a random order that repeats, each with a sentence and no score.
func sample(ctx context.Context, s *merged, want sampling) error {
	probabilities, err := support.Score(ctx, len(s.inScope), 1, relation.BuiltInModel(), s.Describe)
	if err != nil {
		return err
	}
	done := readLabels("train", "fruit-train", "fruit-test")
	var places []int32
	for place, inScope := range s.inScope {
		key := s.words(int32(place))
		_, known := done[key]
		likely := want.from <= probabilities[place] && probabilities[place] <= want.to
		inSplit := want.subjects == "" || isTestSubject(key[0]) == (want.subjects == "test")
		if inScope && !known && likely && inSplit {
			places, done[key] = append(places, int32(place)), true
		}
	}
	order := func(place int32) uint32 {
		key := s.words(place)
		return hash(strings.Join(key[:], "\t"))
	}
	keys := make(map[int32]uint32, len(places))
	for _, place := range places {
		keys[place] = order(place)
	}
	slices.SortFunc(places, func(a, b int32) int { return cmp.Compare(keys[a], keys[b]) })
	fmt.Printf("# %d of %d\n", min(want.size, len(places)), len(places))
	for _, place := range places[:min(want.size, len(places))] {
		subject, phrase, object := s.Stated(place)
		evidence := s.quotes.Quote(s.Witness(place))
		sentence := strings.Join(strings.Fields(evidence.Sentence), " ")
		fmt.Printf("%s\t%s\t%s\t%d\t%d\t%s\n", subject, phrase, object, evidence.Subject[0], evidence.Object[0], sentence)
	}
	return nil
}
