// Relations trains and measures the judging of relations, on runs of `espalier grow` over the shared corpus.
//
//	go run ./tools/relations train              the built-in weights of grow
//	go run ./tools/relations train-score        the built-in weights of score
//	go run ./tools/relations experiment [SVG]   Mandhani and Soderland's experiment, on fruit and vegetables
//	go run ./tools/relations audit WHAT RUN     how many added relations, entailments or senses are right
//	go run ./tools/relations sample RUN         triples to label
package main

import (
	"cmp"
	"context"
	"errors"
	"flag"
	"log"
	"os"
	"path/filepath"
)

func main() {
	var w workspace
	var want sampling
	flag.StringVar(&w.data, "data", "../shared/data", "the `folder` of the corpus and the ontologies")
	flag.StringVar(&w.work, "work", filepath.Join(os.TempDir(), "espalier-relations"), "the `folder` that keeps the runs")
	flag.IntVar(&want.size, "size", 100, "how many triples to sample")
	flag.Float64Var(&want.from, "from", 0, "the least probability of a sampled triple")
	flag.Float64Var(&want.to, "to", 1, "the greatest probability of a sampled triple")
	flag.StringVar(&want.subjects, "subjects", "", "sample only the `train` or test subjects")
	flag.Parse()
	if err := dispatch(context.Background(), w, want); err != nil {
		log.Fatal(err)
	}
}

func dispatch(ctx context.Context, w workspace, want sampling) error {
	switch flag.Arg(0) {
	case "train":
		return train(ctx, w)
	case "train-score":
		return trainScore(ctx, w)
	case "experiment":
		return experiment(ctx, w, cmp.Or(flag.Arg(1), "precision-recall.svg"))
	case "audit":
		return audit(ctx, w, flag.Arg(1), flag.Arg(2), want.size)
	case "sample":
		s, err := w.merged(ctx, flag.Arg(1), false)
		if err != nil {
			return err
		}
		return sample(ctx, s, want)
	default:
		return errors.New("say train, train-score, experiment, audit or sample")
	}
}
