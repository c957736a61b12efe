package main

import (
	"slices"
	"strings"

	"espalier/internal/base/packed"
	"espalier/internal/language/wordnet"
	"espalier/tools/internal/wndb"
)

var linkSymbols = [wordnet.LinkCount]string{
	wordnet.HasPart: "%p", wordnet.PartOf: "#p",
	wordnet.HasMember: "%m", wordnet.MemberOf: "#m",
	wordnet.HasSubstance: "%s", wordnet.SubstanceOf: "#s",
}

// numbering gives the dense number of the synset at an offset.
type numbering map[int]int32

func number(synsets []wndb.Synset) numbering {
	numbers := numbering{}
	for i, synset := range synsets {
		numbers[synset.Offset] = int32(i + 1)
	}
	return numbers
}

func (n numbering) all(offsets []int) []int32 {
	var numbers []int32
	for _, offset := range offsets {
		numbers = append(numbers, n[offset])
	}
	return numbers
}

// targets gives the synsets that pointers with one of the symbols lead to.
func (n numbering) targets(synset wndb.Synset, symbols ...string) []int32 {
	var numbers []int32
	for _, pointer := range synset.Pointers {
		if slices.Contains(symbols, pointer.Symbol) && !slices.Contains(numbers, n[pointer.Offset]) {
			numbers = append(numbers, n[pointer.Offset])
		}
	}
	return numbers
}

func (p *packer) addNouns(synsets []wndb.Synset, counts map[string]int) {
	numbers := number(synsets)
	size := len(synsets) + 1
	offsets, kinds, parents := make([]int32, size), make([]uint8, size), make([][]int32, size)
	children, links := make([][]int32, size), map[int32][]int32{}
	for i, synset := range synsets {
		id := int32(i + 1)
		offsets[id], kinds[id] = int32(synset.Offset), uint8(synset.Lexfile)
		if numbers.targets(synset, "@i") != nil {
			kinds[id] |= wordnet.InstanceFlag
		}
		parents[id] = numbers.targets(synset, "@", "@i")
		for _, parent := range parents[id] {
			children[parent] = append(children[parent], id)
		}
		for link, symbol := range linkSymbols {
			if targets := numbers.targets(synset, symbol); targets != nil {
				links[id*int32(wordnet.LinkCount)+int32(link)] = targets
			}
		}
	}
	longest, shortest := make([]uint8, size), make([]uint8, size)
	for id := range int32(size) {
		var paths int
		if longest[id], shortest[id], paths = pathsToRoot(parents, id); paths > 1 {
			kinds[id] |= wordnet.TangledFlag
		}
	}
	packed.AddArray(&p.Builder, "offsets", offsets)
	packed.AddArray(&p.Builder, "kinds", kinds)
	packed.AddArray(&p.Builder, "longest", longest)
	packed.AddArray(&p.Builder, "shortest", shortest)
	packed.AddLists(&p.Builder, "parents", parents)
	packed.AddLists(&p.Builder, "children", children)
	packed.AddSparse(&p.Builder, "links", links)
	p.addSynsetWords("noun", synsets)
	p.addSenses(synsets, numbers, counts)
}

func pathsToRoot(parents [][]int32, id int32) (longest, shortest uint8, count int) {
	for i, parent := range parents[id] {
		long, short, paths := pathsToRoot(parents, parent)
		if i == 0 || short+1 < shortest {
			shortest = short + 1
		}
		longest, count = max(longest, long+1), count+paths
	}
	return longest, shortest, max(count, 1)
}

func (p *packer) addSenses(synsets []wndb.Synset, numbers numbering, counts map[string]int) {
	senses, tagCounts := make([][]int32, len(p.index[wordnet.Noun])+1), map[int32][]uint16{}
	for noun, offsets := range p.index[wordnet.Noun] {
		entry := p.entries[noun]
		senses[entry] = numbers.all(offsets)
		tagged := make([]uint16, len(offsets))
		for i, sense := range senses[entry] {
			synset := &synsets[sense-1]
			for _, word := range synset.Words {
				if strings.EqualFold(word.Text, noun) {
					tagged[i] = max(tagged[i], uint16(counts[synset.NounKey(word)]))
				}
			}
			if tagged[i] > 0 {
				tagCounts[entry] = tagged[:i+1]
			}
		}
	}
	packed.AddLists(&p.Builder, "senses", senses)
	packed.AddSparse(&p.Builder, "counts", tagCounts)
}

func (p *packer) addVerbs(synsets []wndb.Synset) {
	numbers := number(synsets)
	senses, parents := map[int32][]int32{}, make([][]int32, len(synsets)+1)
	for verb, offsets := range p.index[wordnet.Verb] {
		senses[p.entries[verb]] = numbers.all(offsets)
	}
	for i, synset := range synsets {
		parents[i+1] = numbers.targets(synset, "@")
	}
	packed.AddSparse(&p.Builder, "verb.senses", senses)
	packed.AddLists(&p.Builder, "verb.parents", parents)
	p.addSynsetWords("verb", synsets)
}
