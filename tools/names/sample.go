package main

import (
	"bufio"
	"fmt"
	"math/rand/v2"
	"os"
	"slices"

	"espalier/internal/language"
	"espalier/internal/read/phrase"
	"espalier/internal/read/phrase/choice"
)

type sampling struct {
	seed  uint64
	words int
}

// sample prints a line for each question without a label: source, document, offset, question, the model's log-odds,
// the offset of the name's end, and the words before, at, after and beyond the token.
func sample(data, labelFile string, options sampling) error {
	const shown = 6
	all, err := sources(data)
	if err != nil {
		return err
	}
	labels, err := readLabels(labelFile)
	if err != nil {
		return err
	}
	r, err := newReader()
	if err != nil {
		return err
	}
	type answered struct {
		phrase.Question
		logOdds float64
	}
	r.asksWhole = true
	var asked []answered
	r.Teacher = func(q phrase.Question) float64 {
		logOdds := choice.LogOdds(q.Kind, q.Case)
		if !slices.ContainsFunc(asked, func(a answered) bool {
			return a.Kind == q.Kind && a.Token == q.Token && (a.To == q.To || q.Kind != choice.Whole)
		}) {
			asked = append(asked, answered{q, logOdds})
		}
		return logOdds
	}
	out, random := bufio.NewWriter(os.Stdout), rand.New(rand.NewPCG(options.seed, 0))
	for _, s := range all {
		words := 0
		for _, n := range random.Perm(len(s.texts)) {
			t := s.texts[n]
			// A few sentences of many documents show more than all of a few.
			wants := func(tokens []language.Token) bool { return random.IntN(max(len(t.Text)/2000, 1)) == 0 }
			r.read(t.Text, wants, func() {
				words += len(r.Tokens)
				for _, q := range asked {
					at := r.placeOf(q.Question)
					if _, done := labels[[2]string{s.name, t.ID}][at]; !done {
						fmt.Fprintf(out, "%s\t%s\t%s\t%.2f\t%d\t", s.name, t.ID, at, q.logOdds, r.Tokens[q.To].End)
						fmt.Fprintf(out, "%s\t%s\t", r.span(q.From-shown, q.From-1), r.span(q.From, q.Token-1))
						fmt.Fprintf(out, "%s\t%s\n", r.span(q.Token, q.To), r.span(q.To+1, q.To+shown))
					}
				}
				asked = asked[:0]
			})
			if words >= options.words {
				break
			}
		}
	}
	return out.Flush()
}
