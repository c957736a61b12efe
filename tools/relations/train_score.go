package main

import (
	"context"
	"errors"
	"io"
	"os"
	"path/filepath"
	"strconv"
	"strings"

	"espalier/internal/base/table"
	"espalier/internal/base/textfile"
	"espalier/internal/engine/logistic"
	"espalier/internal/ontology/load"
	"espalier/internal/run/scoretriples"
	"espalier/internal/weigh/support"
)

// scoreBeliefs adds the weights of a row's sentence, which are set by hand: the training rows have no sentences.
func scoreBeliefs(support.Level) logistic.Model {
	model := beliefs()
	model["sentence denies it"], model["sentence doubts it"], model["sentence lacks an argument"] = -3, -1, -1.5
	model["sentence does not relate them"], model["sentence states it"], model["sentence confidence"] = -0.5, 0.5, 0.5
	return model
}

// trainScore trains score on the triples of the training runs, and on ReVerb's triples as crowd workers judged them.
func trainScore(ctx context.Context, w workspace) error {
	var text strings.Builder
	rows := table.NewWriter(&text)
	rows.Write("subject", "relation", "object", "count", "label")
	digits := map[bool]string{true: "1", false: "0"}
	err := eachTrainingRun(ctx, w, func(_ string, s *merged, labelled []support.Label) {
		given := map[int32]string{}
		for _, label := range labelled {
			given[label.Place] = digits[label.True]
		}
		for place, count := range s.Triples.Counts {
			subject, phrase, object := s.Stated(int32(place))
			rows.Write(subject, phrase, object, strconv.Itoa(int(count)), given[int32(place)])
		}
	})
	if err != nil {
		return err
	}
	judged, err := textfile.Read(filepath.Join(w.data, "relations", "judged", "reverb_turk_train.tsv.gz"))
	if err != nil {
		return err
	}
	for line := range strings.Lines(judged) {
		if cells := strings.Split(strings.TrimSpace(line), "\t"); len(cells) == 4 {
			rows.Write(cells[1], cells[2], cells[3], "1", digits[cells[0] == "true"])
		}
	}
	options := scoretriples.Options{File: filepath.Join(w.work, "score.tsv"), Ontology: load.WordNet(), Prior: scoreBeliefs, Jobs: 1}
	if err := errors.Join(rows.Flush(), os.WriteFile(options.File, []byte(text.String()), 0o600)); err != nil {
		return err
	}
	for _, options.Level = range []support.Level{support.Local, support.Entailing, support.Patterns, support.Everything} {
		model, err := scoretriples.Run(ctx, io.Discard, options)
		if err != nil {
			return err
		}
		if err := writeModel("internal/run/scoretriples/weights/"+options.Level.String()+".tsv", model, 0.07); err != nil {
			return err
		}
	}
	return nil
}
