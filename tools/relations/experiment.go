package main

import (
	"context"
	"fmt"
	"math/rand/v2"
	"slices"

	"espalier/internal/engine/logistic"
	"espalier/internal/engine/mln/maxsat"
	"espalier/internal/fact"
	"espalier/internal/weigh/support"
)

// trainingSize is the paper's.
const trainingSize = 400

// trial is one way of judging, and what it says of the test triples.
type trial struct {
	name          string
	probabilities []float64
	selected      []bool
	plotted       bool
}

// experiment repeats the paper's: train on some labelled triples about fruit and vegetables, test on others.
func experiment(ctx context.Context, w workspace, chart string) error {
	s, err := w.merged(ctx, "fruit", true)
	if err != nil {
		return err
	}
	testLabels := readLabels("fruit-test")
	training, test := s.labelled(readLabels("fruit-train")), s.labelled(testLabels)
	training = slices.DeleteFunc(training, func(label support.Label) bool { return !s.inScope[label.Place] })
	training = training[:min(len(training), trainingSize)]
	fmt.Printf("%d triples, %d relations, %d entailments. Labels found: %d to train, %d of %d to test.\n\n",
		len(s.Triples.Triples), len(s.Triples.Relations), len(s.Evidence.Entailments), len(training), len(test), len(testLabels))
	shuffled := support.Gather(&s.Triples, shuffle(support.Over(s.Graph), s.Triples.Triples), 1)
	var trials []trial
	for _, design := range []struct {
		name     string
		evidence *support.Evidence
		level    support.Level
		describe support.Describer
		plotted  bool
	}{
		{"the triple alone", s.Evidence, support.Local, nil, true},
		{"with entailment", s.Evidence, support.Entailing, nil, true},
		{"with the taxonomy", s.Evidence, support.Patterns, nil, true},
		{"with a shuffled taxonomy", shuffled, support.Patterns, nil, false},
		{"counts alone", s.Evidence, support.Counted, nil, false},
		{"counts and all patterns", s.Evidence, support.Everything, nil, false},
		{"the same, shuffled taxonomy", shuffled, support.Everything, nil, false},
		{"all evidence", s.Evidence, support.Everything, s.Describe, true},
	} {
		noPrior := func(support.Level) logistic.Model { return nil }
		task := support.Task{Level: design.level, Describe: design.describe, Labels: training, L2: l2, Jobs: 1, Prior: noPrior}
		if task.Describe == nil {
			task.Describe = func(v *logistic.Vector, place int32) { design.evidence.Describe(v, place, design.level) }
		}
		t, err := try(ctx, design.evidence, task, test)
		if err != nil {
			return err
		}
		t.name, t.plotted = design.name, design.plotted
		trials = append(trials, t)
	}
	trials = append(trials, s.defaults(test))
	subjects := make([]string, len(test))
	for i, label := range test {
		subjects[i] = s.words(label.Place)[0]
	}
	printTable(trials, truths(test), subjects)
	return draw(chart, trials, truths(test))
}

// shareTrue is the threshold of the selection. Most triples are not worth adding, so at even odds the first trial would select none.
func shareTrue(labels []support.Label) float64 {
	count := 0
	for _, label := range labels {
		if label.True {
			count++
		}
	}
	return float64(count) / float64(len(labels))
}

func try(ctx context.Context, evidence *support.Evidence, task support.Task, test []support.Label) (t trial, err error) {
	judgement, err := evidence.Judge(ctx, task)
	if err != nil {
		return t, err
	}
	solved, err := maxsat.Solve(ctx, judgement.Network(shareTrue(task.Labels)), maxsat.Options{Jobs: 1})
	if err != nil {
		return t, err
	}
	for _, label := range test {
		t.probabilities, t.selected = append(t.probabilities, judgement.Probabilities[label.Place]), append(t.selected, solved.World[label.Place])
	}
	return t, nil
}

// defaults reads the verdicts off the facts that grow gives. A triple that it does not list has probability 0.
func (s *merged) defaults(test []support.Label) trial {
	facts := map[words]*fact.Fact{}
	for i := len(s.result.Facts) - 1; i >= 0; i-- {
		f := &s.result.Facts[i]
		facts[words{f.Subject, f.Predicate, f.Object}] = f
	}
	t := trial{name: "grow's defaults", plotted: true, probabilities: make([]float64, len(test)), selected: make([]bool, len(test))}
	for i, label := range test {
		subject, phrase, object := s.Words(label.Place)
		if f := facts[words{subject, phrase, object}]; f != nil {
			t.probabilities[i], t.selected[i] = f.Probability, f.Status == fact.Added || f.Status == fact.Known
		}
	}
	return t
}

// shuffle lets the arguments swap places in the hierarchy at random, which keeps its shape and loses its meaning.
func shuffle(taxonomy support.Taxonomy, triples []support.Triple) support.Taxonomy {
	var arguments []int32
	seen := make([]bool, taxonomy.Terms)
	for _, t := range triples {
		for _, term := range [...]int32{t.Subject, t.Object} {
			if !seen[term] {
				seen[term], arguments = true, append(arguments, term)
			}
		}
	}
	to, from := make([]int32, taxonomy.Terms), make([]int32, taxonomy.Terms)
	for term := range to {
		to[term], from[term] = int32(term), int32(term)
	}
	for i, j := range rand.New(rand.NewPCG(1, 1)).Perm(len(arguments)) { //nolint:gosec // must repeat
		to[arguments[i]], from[arguments[j]] = arguments[j], arguments[i]
	}
	return support.Taxonomy{Terms: taxonomy.Terms, Parents: func(term int32) (parents []int32) {
		for _, parent := range taxonomy.Parents(to[term]) {
			parents = append(parents, from[parent])
		}
		return parents
	}}
}
