// Quasimodo measures `espalier score` on Quasimodo's judged triples that are not negated: ten folds by subject, no pool.
// The built-in weights were not trained on these triples.
//
//	go run ./tools/quasimodo
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"hash/crc32"
	"log"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"espalier/internal/base/table"
	"espalier/internal/base/textfile"
	"espalier/internal/engine/logistic"
	"espalier/internal/ontology/load"
	"espalier/internal/run/scoretriples"
	"espalier/internal/weigh/support"
)

const folds = 10

func main() {
	data := flag.String("data", "../shared/data/relations/judged/quasimodo.tsv.gz", "the judged triples")
	onlyAll := flag.Bool("all", false, "measure only the default evidence")
	flag.Parse()
	if err := run(*data, *onlyAll); err != nil {
		log.Fatal(err)
	}
}

func run(data string, onlyAll bool) (err error) {
	text, err := textfile.Read(data)
	if err != nil {
		return err
	}
	var rows [][]string
	var labels []bool
	for line := range strings.Lines(text) {
		cells := strings.Split(strings.TrimRight(line, "\n"), "\t")
		if len(cells) == 5 && cells[3] == "0" && !slices.Contains(cells[:3], "") {
			rows, labels = append(rows, cells), append(labels, cells[4] == "1")
		}
	}
	folder, err := os.MkdirTemp("", "quasimodo")
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, os.RemoveAll(folder)) }()
	options := scoretriples.Options{
		File: filepath.Join(folder, "fold.tsv"), Ontology: load.WordNet(), Prior: scoretriples.BuiltInModel, Jobs: 1,
	}
	levels := []support.Level{support.Everything, support.Local, support.Entailing, support.Patterns}
	if onlyAll {
		levels = levels[:1]
	}
	for _, options.Level = range levels {
		scores := make([]float64, len(rows))
		for fold := range uint32(folds) {
			if err := scoreFold(options, rows, fold, scores); err != nil {
				return err
			}
		}
		fmt.Printf("%-11s %d triples, ROC AUC %.3f\n", options.Level, len(rows), logistic.AUC(scores, labels))
	}
	return nil
}

// scoreFold hides one fold's labels, and fills in its scores.
func scoreFold(options scoretriples.Options, rows [][]string, fold uint32, scores []float64) error {
	var in, out strings.Builder
	writer := table.NewWriter(&in)
	writer.Write("subject", "relation", "object", "label")
	for _, cells := range rows {
		label := cells[4]
		if crc32.ChecksumIEEE([]byte(cells[0]))%folds == fold {
			label = ""
		}
		writer.Write(cells[0], cells[1], cells[2], label)
	}
	if err := errors.Join(writer.Flush(), os.WriteFile(options.File, []byte(in.String()), 0o600)); err != nil {
		return err
	}
	if _, err := scoretriples.Run(context.Background(), &out, options); err != nil {
		return err
	}
	scored, err := table.Parse("output", out.String(), "probability")
	if err != nil {
		return err
	}
	for i, row := range scored.Rows {
		if row.Get(scored.Column("label")) == "" {
			if scores[i], err = strconv.ParseFloat(row.Get(scored.Column("probability")), 64); err != nil {
				return err
			}
		}
	}
	return nil
}
