// Openie trains the extractor's confidence on CaRB's dev sentences, and measures the extractor on CaRB and WiRe57.
//
//	go run ./tools/openie [-write] [-wire] [-show]
package main

import (
	"flag"
	"fmt"
	"log"
	"path/filepath"
	"slices"

	"espalier/internal/base/atomicfile"
	"espalier/internal/base/textfile"
	"espalier/internal/engine/logistic"
	"espalier/internal/language"
	"espalier/internal/language/openie"
	"espalier/internal/language/pipeline"
)

const folds = 5

func main() {
	data := flag.String("data", "../shared/data/relations/openie", "the `folder` of the gold files")
	write := flag.Bool("write", false, "write the weights to internal/language/openie/confidence.tsv")
	wire := flag.Bool("wire", false, "measure on WiRe57 too, which is not to be tuned to")
	show := flag.Bool("show", false, "print CaRB's tuples beside ours")
	flag.Parse()
	if err := run(*data, *write, *wire, *show); err != nil {
		log.Fatal(err)
	}
}

func run(data string, write, wire, show bool) error {
	text, err := textfile.Read(filepath.Join(data, "carb_dev_gold.tsv.gz"))
	if err != nil {
		return err
	}
	tuples, triples := parseCaRB(text), parseCaRB(text)
	var set trainingSet
	set.add(tuples, extract(tuples, false, 0), true)
	set.add(triples, extract(triples, true, 0), false)
	options := logistic.Options{L2: 2}
	for i, logOdds := range logistic.CrossValidate(set.examples, set.folds, options) {
		set.sources[i].confidence = logistic.Sigmoid(logOdds)
	}
	if show {
		printBeside(tuples)
	}
	for i, sentences := range [][]sentence{tuples, triples} {
		best, area := measureCaRB(sentences)
		fmt.Printf("CaRB dev, %s, confidence cross-validated: P %.3f R %.3f F1 %.3f AUC %.3f\n",
			forms[i], best.precision, best.recall, f1(best), area)
	}
	if write {
		if err := atomicfile.Write("internal/language/openie/confidence.tsv", logistic.Train(set.examples, options).Write); err != nil {
			return err
		}
	}
	if wire {
		return reportWiRe(filepath.Join(data, "wire57_gold.json.gz"))
	}
	return nil
}

var forms = [...]string{"whole tuples", "compact triples"}

func reportWiRe(path string) error {
	text, err := textfile.Read(path)
	if err != nil {
		return err
	}
	for i, form := range forms {
		sentences, err := parseWiRe(text)
		if err != nil {
			return err
		}
		extract(sentences, i == 1, openie.New().MinConfidence)
		score := measureWiRe(sentences)
		fmt.Printf("WiRe57, %s: P %.3f R %.3f F1 %.3f\n", form, score.precision, score.recall, f1(score))
	}
	return nil
}

// extract fills in the predictions, and gives their features in the same order.
func extract(sentences []sentence, compact bool, minConfidence float64) (features []logistic.Vector) {
	analyzer, extractor := pipeline.New(), openie.New()
	extractor.MinConfidence = minConfidence
	extractor.Observe = func(v *logistic.Vector) { features = append(features, v.Clone()) }
	var tree language.Tree
	for i := range sentences {
		s := &sentences[i]
		parsed := &analyzer.SplitLines(s.text).Sentences[0]
		analyzer.Annotate(parsed, openie.Layers)
		tree.Reset(parsed.Tokens)
		if compact {
			for _, t := range extractor.Triples(&tree) {
				arguments := []string{t.Subject.Phrase.Text(&tree), t.Object.Phrase.Text(&tree)}
				s.predicted = append(s.predicted, newTuple(t.Relation.Text(&tree), arguments, t.Confidence))
			}
			continue
		}
		for _, t := range extractor.Tuples(&tree) {
			var arguments []string
			for _, argument := range t.Arguments {
				arguments = append(arguments, argument.Text(&tree))
			}
			s.predicted = append(s.predicted, newTuple(t.Relation.Text(&tree), arguments, t.Confidence))
		}
	}
	return features
}

// trainingSet has each prediction as a true and a false example, weighted by the share of its words that are right.
type trainingSet struct {
	examples []logistic.Example
	folds    []int
	sources  []*tuple
}

// add credits a gold tuple to one prediction only if oneToOne; else a triple may be a part of a tuple that others share.
func (t *trainingSet) add(sentences []sentence, features []logistic.Vector, oneToOne bool) {
	for i := range sentences {
		s := &sentences[i]
		scores := s.scorePairs(carbPair)
		matched := matchGreedily(scores, slices.Repeat([]bool{true}, len(s.predicted)), byPrecision)
		for p := range s.predicted {
			right := matched[p].precision
			for _, row := range scores {
				if !oneToOne {
					right = max(right, row[p].precision*row[p].precision)
				}
			}
			for _, label := range []bool{true, false} {
				if right > 0 {
					t.examples = append(t.examples, logistic.Example{Features: features[0], Label: label, Weight: right})
					t.folds, t.sources = append(t.folds, i%folds), append(t.sources, &s.predicted[p])
				}
				right = 1 - right
			}
			features = features[1:]
		}
	}
}

func printBeside(sentences []sentence) {
	for i := range sentences {
		s := &sentences[i]
		fmt.Println("#", s.text)
		scores := s.scorePairs(carbPair)
		for g, gold := range s.gold {
			recall := 0.0
			for _, score := range scores[g] {
				recall = max(recall, score.recall)
			}
			fmt.Printf("  gold R%.1f %v %v\n", recall, gold.relation, gold.arguments)
		}
		for p, score := range matchGreedily(scores, slices.Repeat([]bool{true}, len(s.predicted)), byPrecision) {
			ours := s.predicted[p]
			fmt.Printf("  ours P%.1f %.2f %v %v\n", score.precision, ours.confidence, ours.relation, ours.arguments)
		}
	}
}
