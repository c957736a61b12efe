package main

import (
	"fmt"
	"io"
	"math/rand/v2"

	"espalier/internal/language/wordnet"
)

// writeTriples writes distinct triples over WordNet's nouns. Half vary an earlier one, by a sibling, a parent or a
// related relation, so that support is far denser than in real text.
func writeTriples(w io.Writer, count int) error {
	type triple struct {
		subject, object wordnet.Synset
		relation        int
	}
	random := rand.New(rand.NewPCG(1, 1))
	verbs := []string{"contains", "has", "causes", "grows in", "is rich in", "eats", "prevents", "is made of", "lives in", "needs"}
	relations := rand.NewZipf(random, 1.2, 4, 6849)
	noun := func() wordnet.Synset { return wordnet.Synset(1 + random.IntN(wordnet.Count())) }
	relative := func(synset wordnet.Synset) wordnet.Synset {
		parents := synset.Parents()
		if len(parents) == 0 || random.IntN(3) == 0 {
			return synset
		}
		if siblings := parents[0].Children(); random.IntN(8) > 0 && len(siblings) > 0 {
			return siblings[random.IntN(len(siblings))]
		}
		return parents[0]
	}
	made, seen := make([]triple, 0, count), map[triple]bool{}
	_, err := fmt.Fprintln(w, "subject\trelation\tobject\tcount")
	for len(made) < count && err == nil {
		next := triple{noun(), noun(), int(relations.Uint64())}
		if len(made) > 0 && random.IntN(2) == 0 {
			if next = made[random.IntN(len(made))]; random.IntN(4) == 0 {
				next.relation ^= 1
			} else {
				next.subject, next.object = relative(next.subject), relative(next.object)
			}
		}
		if seen[next] {
			continue
		}
		made, seen[next] = append(made, next), true
		phrase := verbs[next.relation%len(verbs)]
		if next.relation >= len(verbs) {
			phrase += " " + wordnet.Synset(next.relation).Word() + " of"
		}
		_, err = fmt.Fprintf(w, "%s\t%s\t%s\t%d\n", next.subject.Word(), phrase, next.object.Word(), 1+int(random.ExpFloat64()))
	}
	return err
}
