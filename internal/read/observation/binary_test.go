package observation

import (
	"reflect"
	"testing"
)

// The store's tests check that every field comes back.
func FuzzParseBinary(f *testing.F) {
	whole := AppendBinary(nil, []Sentence{{
		Text: "Birds such as wrens eat aphids.", End: 31, Aliases: []Alias{{Of: "wren", Other: "jenny"}},
		IsA:     []IsA{{Member: Mention{Name: "wren", Term: 9000, Start: -1, Whole: true}, Description: "nns lowercase"}},
		Triples: []Triple{{Relation: "eats"}}, Paths: &Paths{Edges: []PathEdge{{Head: 1, Label: "obj"}}},
	}})
	for end := range whole {
		if _, err := ParseBinary(string(whole[:end])); err == nil {
			f.Errorf("the first %d bytes passed for all", end)
		}
	}
	f.Add(whole)
	f.Fuzz(func(t *testing.T, data []byte) {
		sentences, err := ParseBinary(string(data))
		if err != nil {
			return
		}
		written := AppendBinary(nil, sentences)
		if again, err := ParseBinary(string(written)); err != nil || !reflect.DeepEqual(AppendBinary(nil, again), written) {
			t.Errorf("%+v came back as %+v, %v", sentences, again, err)
		}
	})
}
