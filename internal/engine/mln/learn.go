package mln

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"espalier/internal/engine/mln/cnf"
	"espalier/internal/engine/mln/ground"
	"espalier/internal/engine/mln/hard"
	"espalier/internal/engine/mln/syntax"
	"espalier/internal/engine/mln/weights"
)

// Training is a model and data from which to learn its weights.
type Training struct {
	Source
	weights.Options
	// Worlds holds, for each independent world, the .db files that describe it.
	Worlds [][]string
	// NoUnitFormulas leaves out the unit formula that each query predicate without one otherwise gets.
	NoUnitFormulas bool
}

// Learn finds the weights under which the query's atoms in the data are most probable, given the other atoms.
func Learn(ctx context.Context, training Training) (*Learned, error) {
	in, err := training.load()
	if err != nil {
		return nil, err
	}
	worlds := make([][]syntax.Evidence, len(training.Worlds))
	for i, paths := range training.Worlds {
		if worlds[i], err = syntax.ReadEvidence(in.Model, paths); err != nil {
			return nil, err
		}
	}
	learned := &Learned{model: in.Model, templates: map[instanceKey]int32{}}
	if learned.Notes, err = assignRoles(in, takeCensus(in.Model, slices.Concat(worlds...))); err != nil {
		return nil, err
	}
	if !training.NoUnitFormulas {
		addUnitFormulas(in)
	}
	in.Template = learned.template

	task := weights.Task{Problem: &cnf.Problem{}}
	for _, in.Evidence = range worlds {
		network, err := ground.Ground(ctx, in)
		if err != nil {
			return nil, err
		}
		if err := checkLabels(ctx, network); err != nil {
			return nil, err
		}
		appendWorld(&task, network)
	}
	for _, instance := range learned.instances {
		task.Start = append(task.Start, in.Model.Formulas[instance.formula].Weight)
	}
	learned.weights, err = weights.Learn(ctx, task, training.Options)
	return learned, err
}

// assignRoles makes the query's atoms labels, and says what it takes their unlisted atoms for.
func assignRoles(in ground.Input, counts census) (notes []string, err error) {
	labelled := false
	for _, predicate := range in.Model.Predicates {
		if !queried(in, predicate) {
			continue
		}
		count := counts[predicate]
		labelled = labelled || count[syntax.True]+count[syntax.False] > 0
		role, given := in.Roles[predicate]
		if !given {
			// Whoever lists false atoms has no use for the closed world, unless they mark the unknown ones too.
			// With "!", one true atom says that its rivals are false.
			role.Open = count[syntax.False] > 0 && count[syntax.Unknown] == 0 || slices.Contains(predicate.Exclusive, true)
			meaning := "false (--open makes them unknown)"
			if role.Open {
				meaning = "unknown (--closed makes them false)"
			}
			notes = append(notes, fmt.Sprintf("%s: %d true and %d false atoms are listed; unlisted ones are %s",
				predicate.Name, count[syntax.True], count[syntax.False], meaning))
		}
		role.Labels = true
		in.Roles[predicate] = role
	}
	if !labelled {
		return nil, errors.New("the training data has no true or false atom of the query; add some, or query other predicates")
	}
	return notes, nil
}

// addUnitFormulas lets each query predicate have a base rate, as Alchemy does.
func addUnitFormulas(in ground.Input) {
	for _, predicate := range in.Model.Predicates {
		covers := func(formula syntax.Formula) bool {
			root := formula.Root
			if root.Operator == syntax.Not {
				root = root.Children[0]
			}
			variables := map[*syntax.Variable]bool{}
			for _, term := range root.Terms {
				variables[term.Variable] = true
			}
			return root.Predicate == predicate && !variables[nil] && len(variables) == len(root.Terms)
		}
		// With "!", the number of true atoms is the same in every world.
		if queried(in, predicate) && !slices.Contains(predicate.Exclusive, true) && !slices.ContainsFunc(in.Model.Formulas, covers) {
			in.Model.Formulas = append(in.Model.Formulas, syntax.Formula{Root: predicate.AnyAtom(), Line: predicate.Line})
		}
	}
}

// checkLabels fails if the data breaks hard formulas.
func checkLabels(ctx context.Context, network *ground.Network) error {
	labelled := network.Problem.Clone()
	for _, label := range network.Labels {
		labelled.AddHard(label)
	}
	settled, err := hard.Require(ctx, labelled)
	if err != nil || len(settled.Clashes) == 0 {
		return err
	}
	return clashError(network.Describe(settled.Clashes[0].Clauses))
}

// appendWorld adds a network to a task, on variables of its own.
func appendWorld(task *weights.Task, network *ground.Network) {
	first := task.Problem.Variables()
	shift := func(into, literals []cnf.Literal) []cnf.Literal {
		for _, literal := range literals {
			into = append(into, literal+cnf.Pos(int32(first)))
		}
		return into
	}
	task.Problem.Grow(network.Problem.Clauses(), network.Problem.Size())
	var clause []cnf.Literal
	for index := range network.Problem.Clauses() {
		clause = shift(clause[:0], network.Problem.Clause(index))
		task.Problem.Add(network.Problem.Weight(index), clause...)
	}
	task.Problem.SetVariables(first + network.Problem.Variables())
	task.Templates = append(task.Templates, network.Templates...)
	task.Labels = shift(task.Labels, network.Labels)
}
