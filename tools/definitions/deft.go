package main

import (
	"fmt"
	"path/filepath"

	"espalier/tools/internal/records"
)

// scoreDEFT says that a sentence holds a definition if it has a candidate that would be listed, or added, or any at all.
func scoreDEFT(in folders) error {
	type sentence struct {
		Text  string
		Label int
	}
	sentences, err := records.Read[sentence](filepath.Join(in.data, "terms", "deft_subtask1_test.jsonl.gz"))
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
	best := make([]float64, len(sentences))
	for i, s := range sentences {
		best[i] = -1
		for _, c := range r.read(s.Text) {
			best[i] = max(best[i], score(&c))
		}
	}
	for _, from := range []float64{0, 0.2, 0.5} {
		var right, said, wanted float64
		for i, s := range sentences {
			wanted += float64(s.Label)
			if best[i] >= from {
				right, said = right+float64(s.Label), said+1
			}
		}
		fmt.Printf("from %.1f: precision %.2f, recall %.2f, F1 %.2f\n", from, right/said, right/wanted, 2*right/(said+wanted))
	}
	return nil
}
