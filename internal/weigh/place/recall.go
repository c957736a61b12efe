package place

import (
	"strings"

	"espalier/internal/language/encoder"
	"espalier/internal/ontology"
)

// mostRecalled bounds each of a worker's tables, which is then emptied.
const mostRecalled = 40_000

// word is what is known of a word, whatever its name.
type word struct {
	rarity      float32
	substitutes []substitute
	quick       encoder.Vector
}

// quickOf gives the static vector of a text that may well come again.
func (w *worker) quickOf(text string) encoder.Vector {
	if !strings.Contains(text, " ") {
		return w.vocabulary.Of(text).quick
	}
	return recall(w.quicks, text, w.model.Quick)
}

// recall computes a value once, until very many have been.
func recall[K comparable, V any](known map[K]V, key K, compute func(K) V) V {
	value, found := known[key]
	if !found {
		if len(known) == mostRecalled {
			clear(known)
		}
		value = compute(key)
		known[key] = value
	}
	return value
}

// byTerm is recall for terms, which are asked for too often for a map.
type byTerm[V any] struct {
	// slots holds one more than each term's place in values, or 0.
	slots  []uint16
	values []V
}

func (t *byTerm[V]) of(term ontology.TermID, compute func(ontology.TermID) V) V {
	if int(term) >= len(t.slots) {
		t.slots = append(t.slots, make([]uint16, int(term)+1-len(t.slots))...)
	} else if slot := t.slots[term]; slot > 0 {
		return t.values[slot-1]
	}
	value := compute(term)
	if len(t.values) == mostRecalled {
		clear(t.slots)
		t.values = t.values[:0]
	}
	t.values = append(t.values, value)
	t.slots[term] = uint16(len(t.values))
	return value
}
