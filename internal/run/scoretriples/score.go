// Package scoretriples judges a table of triples from any source.
package scoretriples

import (
	"context"
	"io"

	"espalier/internal/base/atomicfile"
	"espalier/internal/engine/logistic"
	"espalier/internal/ontology"
	"espalier/internal/ontology/scope"
	"espalier/internal/weigh/support"
	"espalier/internal/weigh/support/horn"
)

// l2 is how firmly labelled rows are held to the prior weights.
const l2 = 3

// Options says what to judge, and by what.
type Options struct {
	// File is scored. Pools only lend support.
	File     string
	Pools    []string
	Ontology *ontology.Ontology
	Level    support.Level
	// Rules is a file of Horn clauses to obey, and LearnRules one to write learned clauses to. Either may be empty.
	Rules, LearnRules string
	// Prior gives the weights to start from: BuiltInModel, unless those are being trained.
	Prior func(support.Level) logistic.Model
	Jobs  int
}

// judging is one run.
type judging struct {
	Options
	pool     *pool
	evidence *support.Evidence
	readings []reading
	labels   []support.Label
}

// Run writes the table with each row's probability and whether it is selected. It gives the weights that it used.
func Run(ctx context.Context, out io.Writer, options Options) (logistic.Model, error) {
	rules, err := horn.Load(options.Rules)
	if err != nil {
		return nil, err
	}
	scored, err := readSheet(options.File)
	if err != nil {
		return nil, err
	}
	j := &judging{Options: options}
	if err := j.gather(ctx, scored); err != nil {
		return nil, err
	}
	judgement, err := j.evidence.Judge(ctx,
		support.Task{Level: j.Level, Describe: j.describe, Labels: j.labels, Prior: j.Prior, L2: l2, Jobs: j.Jobs})
	if err != nil {
		return nil, err
	}
	learned, err := j.learnRules(ctx, judgement.Probabilities)
	if err != nil {
		return nil, err
	}
	selected, err := j.choose(ctx, judgement, append(rules, learned...))
	if err != nil {
		return nil, err
	}
	return judgement.Model, scored.write(out, func(row int) (float64, bool) {
		return judgement.Probabilities[j.pool.rows[row]], selected[j.pool.rows[row]]
	})
}

// gather pools the tables, and finds all the evidence.
func (j *judging) gather(ctx context.Context, scored *sheet) error {
	whole, err := scope.Resolve(j.Ontology, nil)
	if err != nil {
		return err
	}
	j.pool = newPool(whole, len(scored.Rows))
	if j.pool.rows, err = j.pool.add(ctx, scored); err != nil {
		return err
	}
	for _, path := range j.Pools {
		support, err := readSheet(path)
		if err != nil {
			return err
		}
		if _, err := j.pool.add(ctx, support); err != nil {
			return err
		}
	}
	j.pool.settle()
	for i, row := range scored.Rows {
		label, err := scored.labelOf(row)
		if err != nil {
			return err
		}
		if label != unlabelled {
			j.labels = append(j.labels, support.Label{Place: j.pool.rows[i], True: label == labelledTrue})
		}
	}
	if err := j.pool.tagRelations(ctx); err != nil {
		return err
	}
	j.evidence = support.Gather(&j.pool.Pool, support.Over(j.pool.graph), j.Jobs)
	if j.Level == support.Everything {
		return j.readSentences(ctx, scored)
	}
	return nil
}

func (j *judging) learnRules(ctx context.Context, probabilities []float64) ([]horn.Rule, error) {
	if j.LearnRules == "" {
		return nil, nil
	}
	text, err := horn.Learn(ctx, j.evidence, probabilities, j.Jobs)
	if err != nil {
		return nil, err
	}
	if err := atomicfile.WriteBytes(j.LearnRules, []byte(text)); err != nil {
		return nil, err
	}
	return horn.Parse(j.LearnRules, text)
}
