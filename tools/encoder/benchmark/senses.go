package main

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"espalier/internal/language/wordnet"
	"espalier/internal/ontology"
	"espalier/internal/ontology/load"
	"espalier/internal/weigh/place"
)

// senses asks of each noun with several senses whether it means each of them. The network learned from SemCor, and not from these.
func senses() {
	placer := place.New(load.WordNet(), options())
	var best, first, accepted, refused, ordered tally
	for _, set := range []string{"senseval2", "semeval2007"} {
		uses, right := nounUses("language/wsd-" + set + ".tsv.gz")
		meanings := must(placer.Means(context.Background(), slices.Concat(uses...)))
		for _, isRight := range right {
			var own []place.Meaning
			own, meanings = meanings[:len(isRight)], meanings[len(isRight):]
			top := 0
			for i, meaning := range own {
				if meaning.Same > own[top].Same {
					top = i
				}
				if isRight[i] {
					accepted.add(meaning.Same >= 0.5, nil)
				} else {
					refused.add(meaning.Same < 0.5, nil)
					ordered.add(own[slices.Index(isRight, true)].Same > meaning.Same, nil)
				}
			}
			best.add(isRight[top], nil)
			first.add(isRight[0], nil)
		}
	}
	fmt.Printf("senses: right ones accepted %v, wrong ones refused %v, right above wrong %v, best right %v, WordNet's first right %v\n",
		accepted, refused, ordered, best, first)
}

// nounUses gives for each noun its use in every sense, and which of those are right.
func nounUses(name string) (uses [][]place.Use, right [][]bool) {
	const form, lemma, tag, synsets = 0, 1, 2, 4
	for block := range strings.SplitSeq(readText(name), "\n\n") {
		var tokens [][]string
		var words []string
		for line := range strings.Lines(block) {
			if token := strings.Split(strings.ReplaceAll(line, "_", " "), "\t"); len(token) > synsets {
				tokens, words = append(tokens, token), append(words, token[form])
			}
		}
		for _, token := range tokens {
			var own []place.Use
			var isRight []bool
			for _, sense := range wordnet.Senses(token[lemma]) {
				own = append(own, place.Use{Word: token[lemma], Sentence: strings.Join(words, " "), Class: ontology.TermOf(sense)})
				isRight = append(isRight, strings.Contains(token[synsets], fmt.Sprintf("%08d-n", sense.Offset())))
			}
			if token[tag] == "NOUN" && slices.Contains(isRight, true) && slices.Contains(isRight, false) {
				uses, right = append(uses, own), append(right, isRight)
			}
		}
	}
	return uses, right
}
