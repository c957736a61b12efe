package usage

import (
	"math"
	"strings"

	"espalier/internal/engine/logistic"
	"espalier/internal/ontology/lexicon"
)

// wording counts the parts that some names are made of.
type wording struct {
	names                               int
	heads, modifiers, endings, openings map[string]int32
	byLength                            [longestCounted + 1]int32
}

const longestCounted = 5

func newWording() *wording {
	return &wording{heads: map[string]int32{}, modifiers: map[string]int32{}, endings: map[string]int32{}, openings: map[string]int32{}}
}

func headOf(key string) string { return lexicon.LastWord(lexicon.BeforeLink(key)) }

func (w *wording) add(key string) {
	head := headOf(key)
	w.names++
	w.heads[head]++
	w.byLength[min(wordCount(key), longestCounted)]++
	for word := range strings.FieldsSeq(key) {
		if word != head {
			w.modifiers[word]++
		}
	}
}

// addParts counts the shorter names that a name ends and begins with.
func (w *wording) addParts(key string) {
	for at := range len(key) {
		if key[at] == ' ' {
			w.endings[key[at+1:]]++
			w.openings[key[:at]]++
		}
	}
}

// countWording counts how all the ontology's own names are worded, and how the corpus's recurring names are.
func (n *Names) countWording() {
	n.ownWording, n.usedWording = newWording(), newWording()
	terms := n.graph.Ontology().Terms
	add := func(name string) {
		key := lexicon.SingularKey(name)
		n.ownWording.add(key)
		n.ownWording.addParts(key)
	}
	for i := range terms {
		if terms[i].IsOwn() {
			add(terms[i].Label)
			for _, synonym := range terms[i].Synonyms {
				add(synonym.Text)
			}
		}
	}
	var recurring, everyday float64
	for _, name := range n.compared {
		if name.Sources > 1 {
			n.usedWording.add(n.graph.Key(name.Node))
		}
		if name.Mentions() > 1 {
			if recurring++; len(lexicon.WordNetSenses(n.graph.Label(name.Node))) > 0 {
				everyday++
			}
		}
	}
	// Coarse, so that no model learns to know a corpus by it. A few names say nothing of the genre.
	const steps, fewest = 12, 30
	if recurring >= fewest {
		n.everyday = math.Round(steps*everyday/recurring) / steps
	}
}

// describeWording says how far a name is made of words that the editors use, and text does not use everywhere.
func (n *Names) describeWording(key string, v *logistic.Vector) {
	own, used := n.ownWording, n.usedWording
	if own == nil || own.names == 0 || used.names == 0 {
		return
	}
	favour := func(inOwn, inUsed int32) float64 {
		const prior = 0.3
		return math.Log((float64(inOwn)*float64(used.names)/float64(own.names) + prior) / (float64(inUsed) + prior))
	}
	head, length := headOf(key), min(wordCount(key), longestCounted)
	v.Add(float64(own.heads[head]), "like/labels with its head")
	v.Add(favour(own.heads[head], used.heads[head]), "like/favour of its head")
	v.Add(favour(own.byLength[length], used.byLength[length]), "like/favour of its length")
	least, most, known := math.Inf(1), math.Inf(-1), 0
	for word := range strings.FieldsSeq(key) {
		if own.heads[word]+own.modifiers[word] > 0 {
			known++
		}
		if word != head {
			liked := favour(own.modifiers[word], used.modifiers[word])
			least, most = min(least, liked), max(most, liked)
		}
	}
	v.Add(float64(known)/float64(wordCount(key)), "like/share of words in labels")
	if least <= most {
		v.Add(least, "like/least favour of a modifier")
		v.Add(most, "like/most favour of a modifier")
		v.Add(float64(own.endings[key[strings.IndexByte(key, ' ')+1:]]), "like/labels with its ending")
		v.Add(float64(own.openings[key[:strings.LastIndexByte(key, ' ')]]), "like/labels with its opening")
	}
}
