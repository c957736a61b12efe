package main

import (
	"errors"
	"maps"
	"slices"
	"strings"

	"espalier/internal/base/packed"
	"espalier/internal/language/wordnet"
	"espalier/tools/internal/wndb"
)

var fileSuffixes = [...]string{wordnet.Noun: "noun", wordnet.Verb: "verb", wordnet.Adjective: "adj", wordnet.Adverb: "adv"}

// packer holds what the sections share. Its arrays are indexed by wordnet.POS.
type packer struct {
	packed.Builder
	index      [len(fileSuffixes)]map[string][]int
	exceptions [len(fileSuffixes)]map[string][]string
	entries    map[string]int32
}

func pack(folder string) ([]byte, error) {
	p := &packer{entries: map[string]int32{}}
	nouns, nounErr := wndb.Synsets(folder, "noun")
	verbs, verbErr := wndb.Synsets(folder, "verb")
	counts, countErr := wndb.TagCounts(folder)
	if err := errors.Join(nounErr, verbErr, countErr); err != nil {
		return nil, err
	}
	for pos, suffix := range fileSuffixes {
		var err error
		if p.index[pos], err = wndb.Index(folder, suffix); err != nil {
			return nil, err
		}
		if p.exceptions[pos], err = wndb.Exceptions(folder, suffix); err != nil {
			return nil, err
		}
	}
	p.addEntries()
	p.addExceptions()
	p.addNouns(nouns, counts)
	p.addVerbs(verbs)
	return p.Bytes(), nil
}

// addEntries numbers every word, irregular form and beginning of a multiword noun. Nouns come first.
func (p *packer) addEntries() {
	flags := map[string]uint8{}
	for pos := range fileSuffixes {
		for word := range p.index[pos] {
			flags[word] |= 1 << pos
		}
		for form := range p.exceptions[pos] {
			flags[form] |= wordnet.IrregularFlag
		}
	}
	for noun := range p.index[wordnet.Noun] {
		for i, letter := range noun {
			if letter == ' ' || letter == '-' {
				flags[noun[:i]] |= wordnet.NounPrefixFlag
			}
		}
	}
	words := slices.Sorted(maps.Keys(p.index[wordnet.Noun]))
	for _, word := range slices.Sorted(maps.Keys(flags)) {
		if p.index[wordnet.Noun][word] == nil {
			words = append(words, word)
		}
	}
	flagsByEntry := make([]uint8, len(words)+1)
	for i, word := range words {
		p.entries[word] = int32(i + 1)
		flagsByEntry[i+1] = flags[word]
	}
	packed.AddWords(&p.Builder, "entries", words)
	packed.AddArray(&p.Builder, "flags", flagsByEntry)
}

func (p *packer) addExceptions() {
	bases := map[int32][]int32{}
	for pos := range fileSuffixes {
		for form, words := range p.exceptions[pos] {
			key := p.entries[form]*int32(len(fileSuffixes)) + int32(pos)
			bases[key] = nil // a form listed with no known base is exempt from the rules
			for _, word := range words {
				if p.index[pos][word] != nil {
					bases[key] = append(bases[key], p.entries[word])
				}
			}
		}
	}
	packed.AddSparse(&p.Builder, "exceptions", bases)
}

// addSynsetWords stores each word as its entry and, above that, the number of its list of capital letters.
func (p *packer) addSynsetWords(name string, synsets []wndb.Synset) {
	words := make([][]uint32, len(synsets)+1)
	capitals, numbers := [][]byte{nil}, map[string]int{"": 0}
	for i, synset := range synsets {
		for _, word := range synset.Words {
			lower := strings.ToLower(word.Text)
			var places []byte
			for place := range len(lower) {
				if lower[place] != word.Text[place] {
					places = append(places, byte(place))
				}
			}
			if _, known := numbers[string(places)]; !known {
				numbers[string(places)] = len(capitals)
				capitals = append(capitals, places)
			}
			words[i+1] = append(words[i+1], uint32(p.entries[lower])|uint32(numbers[string(places)])<<wordnet.EntryBits)
		}
	}
	packed.AddLists(&p.Builder, name+".words", words)
	packed.AddLists(&p.Builder, name+".capitals", capitals)
}
