package main

import (
	"fmt"
	"math/rand/v2"
	"path/filepath"
	"strings"

	"espalier/internal/base/textfile"
	"espalier/internal/engine/logistic"
	"espalier/internal/weigh/definition"
	"espalier/tools/internal/records"
)

type sampling struct {
	seed    uint64
	words   int
	heldOut bool
}

// sample prints the candidates of some texts of each collection: source, document, offset, form, term, definition and probability.
func sample(in folders, options sampling) error {
	all, err := domainTexts(in.data)
	if err != nil {
		return err
	}
	r, err := newReader()
	if err != nil {
		return err
	}
	score, err := scorer(in)
	if err != nil {
		return err
	}
	random := rand.New(rand.NewPCG(options.seed, 0))
	for _, texts := range all {
		words := 0
		for _, i := range random.Perm(len(texts)) {
			t := &texts[i]
			if records.IsHeldOut(t.ID) != options.heldOut || words >= options.words {
				continue
			}
			words += strings.Count(t.Text, " ")
			for _, c := range r.read(t.Text) {
				form, _, _ := strings.Cut(c.Cues, " ")
				fmt.Printf("%s\t%s\t%d\t%s\t%s\t%s\t%.3f\n", t.Source, t.ID, c.from, form, c.Term.Name, c.Text, score(&c))
			}
		}
	}
	return nil
}

// scorer gives a candidate's probability by the weights that were last written.
func scorer(in folders) (func(*candidate) float64, error) {
	path := filepath.Join(in.weights, "wording.tsv")
	content, err := textfile.Read(path)
	if err != nil {
		return nil, err
	}
	model, err := logistic.Parse(path, content)
	var features logistic.Vector
	return func(c *candidate) float64 {
		definition.DescribeWording(&features, &c.Definition)
		return model.Probability(&features)
	}, err
}
