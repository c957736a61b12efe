package senses

import (
	"slices"
	"strconv"
	"strings"

	"espalier/internal/base/table"
	"espalier/internal/language/sense"
	"espalier/internal/language/wordnet"
)

// shares are model-labelled estimates of how often each sense of a noun is meant in expository prose, names aside.
// A noun has one for each sense, and last one for all the senses that only its plural has.
type shares map[wordnet.Entry][]float32

// unlistedPercent goes to each sense that an estimate leaves out.
const unlistedPercent = 0.2

// readShares reads rows such as "date", "1=46 6=24 8=9": percentages by sense number.
func readShares(path string) shares {
	all, estimates := shares{}, must(table.Read(path, "noun", "shares"))
	for _, row := range estimates.Rows {
		entry := wordnet.Lookup(row.Get(estimates.Column("noun")))
		own := slices.Repeat([]float32{unlistedPercent}, len(entry.Senses())+1)
		for pair := range strings.FieldsSeq(row.Get(estimates.Column("shares"))) {
			number, percent, _ := strings.Cut(pair, "=")
			place := len(own)
			if number != "plural" {
				place = must(strconv.Atoi(number))
			}
			own[place-1] = float32(must(strconv.Atoi(percent)))
		}
		all[entry] = own
	}
	return all
}

// impose tilts the verdicts on each estimated noun until they add up to its shares. Context still decides which mention
// gets which sense; this is learning from label proportions, by iterative scaling.
func (s shares) impose(corpus *exampleSet, verdicts *verdicts) {
	const rounds = 12
	for _, group := range groupExamples(corpus, func(e *example) nounKey {
		return nounKey{entry: e.Entry, variant: sense.Variant(flag01(e.Variant == sense.Name))}
	}) {
		first := &corpus.Examples[group[0]]
		wanted := s[first.Entry]
		if wanted == nil || first.Variant == sense.Name {
			continue
		}
		for range rounds {
			tilts := slices.Repeat([]float32{1e-20}, len(wanted))
			for _, i := range group {
				for j, probability := range verdicts.of(i) {
					tilts[min(j, len(wanted)-1)] += probability
				}
			}
			for _, i := range group {
				verdict, sum := verdicts.of(i), float32(0)
				for j := range verdict {
					place := min(j, len(wanted)-1)
					verdict[j] *= wanted[place] / tilts[place]
					sum += verdict[j]
				}
				scale(verdict, 1/sum)
			}
		}
	}
}
