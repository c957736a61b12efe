package senses

import (
	"strings"

	"espalier/tools/internal/wndb"
)

// dictionary is WordNet with its glosses, which serve only in training.
type dictionary struct {
	// synsets starts with the nouns, so that wordnet.Synset n is synsets[n-1].
	synsets []wndb.Synset
	places  map[synsetKey]int
}

type synsetKey struct {
	pos    byte
	offset int
}

func readDictionary(folder string) (*dictionary, error) {
	d := &dictionary{places: map[synsetKey]int{}}
	for _, pos := range []string{"noun", "verb", "adj"} {
		synsets, err := wndb.Synsets(folder, pos)
		if err != nil {
			return nil, err
		}
		for _, synset := range synsets {
			d.places[synsetKey{pos[0], synset.Offset}] = len(d.synsets)
			d.synsets = append(d.synsets, synset)
		}
	}
	return d, nil
}

// texts gives each synset as paragraphs: its words, its definition, and then each example.
func (d *dictionary) texts() []string {
	texts := make([]string, len(d.synsets))
	for i, synset := range d.synsets {
		var words []string
		for _, word := range synset.Words {
			words = append(words, word.Text)
		}
		parts := strings.Split(synset.Gloss, `"`)
		texts[i] = "the " + strings.Join(words, ", the ") + "\n\n" + strings.TrimRight(parts[0], "; ")
		for example := 1; example < len(parts); example += 2 {
			texts[i] += "\n\n" + parts[example]
		}
	}
	return texts
}
