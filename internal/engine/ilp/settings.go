package ilp

import (
	"errors"
	"fmt"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"

	"espalier/internal/base/fault"
)

// ErrUnsupported is wrapped by the error for a setting, or a choice of one, that the learner does not have.
var ErrUnsupported = errors.New("not supported")

// Automatic leaves a setting to the learner.
const Automatic = -1

// Settings steer the learner. Counts of examples are sums of weights.
type Settings struct {
	// BottomUp generalises bottom clauses as ProGolem does. Otherwise clauses grow from the head.
	BottomUp bool
	// Global searches from every positive example before it picks any rule.
	Global     bool
	Evaluation Evaluation
	// ClauseLength limits the literals of a top-down clause, its head included.
	ClauseLength int
	// Nodes limits the clauses that one top-down search scores.
	Nodes int
	// Layers limits how many literals lie between the head and any literal of a bottom clause, itself included.
	Layers int
	// StarRecall is the recall that * stands for.
	StarRecall int
	// A rule covers at most Noise negatives and at least MinPositives new positives, with at least MinPrecision.
	Noise, MinPositives, MinPrecision float64
	// SampleSize is the number of searches that compete for each rule.
	SampleSize int
	// Revisions is the number of times that each rule is learned anew, given the others.
	Revisions int
	// Patience is the number of fruitless searches in a row after which learning stops.
	Patience int
	// Inflation multiplies the weight of every example.
	Inflation float64
	// Depth limits how deep the calls of a proof nest, and Steps how many it makes.
	Depth, Steps int
	// BeamWidth and Pairs are the clauses that a bottom-up round keeps, and the examples it generalises each towards.
	BeamWidth, Pairs int
	// RandomExamples is the number of made-up examples that stand in for negatives under PositivesOnly.
	RandomExamples int
	// Folds is the number of cross-validation folds that the task's file asks for.
	Folds int
	Seed  int

	// gilps is set for a task in GILPS's format, where "accuracy" and "noise" have other meanings than in Aleph.
	gilps bool
}

// DefaultSettings are the same for every task.
func DefaultSettings() Settings {
	return Settings{
		Evaluation: Compression, ClauseLength: 6, Nodes: Automatic, Layers: 3, StarRecall: 100,
		Noise: math.Inf(1), MinPositives: 2, MinPrecision: Automatic, SampleSize: Automatic, Revisions: 1, Patience: 30, Inflation: 1,
		Depth: 100_000, Steps: 5_000_000, BeamWidth: 2, Pairs: 10, RandomExamples: 100, Folds: 1, Seed: 1,
	}
}

// settled fills in the effort that was left Automatic. A task that sets its own budget of nodes
// gets one search for each rule, as it would in Aleph.
func (s Settings) settled() Settings {
	const nodes, searches = 1000, 8
	if s.SampleSize == Automatic && s.Nodes == Automatic && !s.BottomUp {
		s.SampleSize = searches
	}
	if s.Nodes == Automatic {
		s.Nodes = nodes
	}
	s.SampleSize = max(s.SampleSize, 1)
	return s
}

// Set changes a setting, named as in Aleph or GILPS.
func (s *Settings) Set(name, value string) error {
	setters := s.setters()
	for names, set := range setters {
		if slices.Contains(strings.Fields(names), name) {
			if err := set(value); err != nil {
				return fmt.Errorf("%s=%s is %w", name, value, err)
			}
			return nil
		}
	}
	known := strings.FieldsSeq(strings.Join(slices.Collect(maps.Keys(setters)), " "))
	if hint := fault.DidYouMean(name, known); hint != "" {
		return fmt.Errorf("the setting %s is %w (%s)", name, ErrUnsupported, hint)
	}
	return fmt.Errorf("the setting %s is %w", name, ErrUnsupported)
}

type setter func(value string) error

// setters is keyed by the spellings of each setting.
func (s *Settings) setters() map[string]setter {
	const most = 1_000_000_000
	accuracy := Precision
	if s.gilps {
		accuracy = Accuracy
	}
	return map[string]setter{
		"engine":              choice(&s.BottomUp, map[string]bool{"topdown": false, "progol": false, "bottomup": true, "progolem": true}),
		"theory_construction": choice(&s.Global, map[string]bool{"incremental": false, "global": true}),
		"evalfn": choice(&s.Evaluation, map[string]Evaluation{
			"compression": Compression, "coverage": Coverage, "accuracy": accuracy, "precision": Precision,
			"laplace": Laplace, "posonly": PositivesOnly,
		}),
		"clauselength clause_length":     integer(&s.ClauseLength, 1, 100),
		"revisions":                      integer(&s.Revisions, 0, 100),
		"nodes":                          integer(&s.Nodes, 1, most),
		"i":                              integer(&s.Layers, 1, 100),
		"star_default_recall":            integer(&s.StarRecall, 1, most),
		"noise":                          s.setNoise,
		"minpos":                         number(&s.MinPositives, 0, most),
		"minacc minprec":                 number(&s.MinPrecision, 0, 1),
		"samplesize":                     integer(&s.SampleSize, 0, most),
		"patience":                       integer(&s.Patience, 1, most),
		"example_inflation":              number(&s.Inflation, 1e-6, most),
		"depth":                          integer(&s.Depth, 1, 10_000_000),
		"steps max_resolutions":          integer(&s.Steps, 1, most),
		"progolem_beam_width":            integer(&s.BeamWidth, 1, 1000),
		"progolem_iteration_sample_size": integer(&s.Pairs, 1, most),
		"gsamplesize":                    integer(&s.RandomExamples, 1, 1_000_000),
		"cross_validation_folds":         integer(&s.Folds, 1, most),
		"seed random_seed":               integer(&s.Seed, 0, most),
	}
}

// setNoise takes a count of negatives as in Aleph, or their share of what a rule covers as in GILPS.
func (s *Settings) setNoise(value string) error {
	var noise float64
	if err := number(&noise, 0, math.Inf(1))(value); err != nil {
		return err
	}
	if 0 < noise && noise < 1 || noise == 1 && s.gilps {
		s.Noise, s.MinPrecision = math.Inf(1), 1-noise
		return nil
	}
	s.Noise = noise
	return nil
}

func integer(field *int, least, most int) setter {
	return func(value string) error {
		n, err := strconv.Atoi(value)
		if err != nil || n < least || n > most {
			return fmt.Errorf("not a whole number from %d to %d", least, most)
		}
		*field = n
		return nil
	}
}

func number(field *float64, least, most float64) setter {
	return func(value string) error {
		x, err := strconv.ParseFloat(value, 64)
		if err != nil || math.IsNaN(x) || x < least || x > most {
			return fmt.Errorf("not a number from %g to %g", least, most)
		}
		*field = x
		return nil
	}
}

func choice[T any](field *T, choices map[string]T) setter {
	return func(value string) error {
		chosen, known := choices[value]
		if !known {
			return fmt.Errorf("%w (the choices are %s)", ErrUnsupported, strings.Join(slices.Sorted(maps.Keys(choices)), ", "))
		}
		*field = chosen
		return nil
	}
}
