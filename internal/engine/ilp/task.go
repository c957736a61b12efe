// Package ilp learns Horn clauses from examples, background knowledge and mode declarations.
//
// Each search starts from the bottom clause of one positive example. A clause is split into parts that share
// only head variables, and the coverage of each part is kept as a bit set that all searches and folds share.
// That set is filled in only for the examples that a search asks about, and only until the answer is clear.
//
// Each call of a background predicate is answered once, so a clause is a join over stored answers. A literal is added
// together with those that supply its inputs. Threads take folds or, from 8,192 examples, blocks of examples.
package ilp

import (
	"errors"
	"fmt"
	"slices"

	"espalier/internal/engine/prolog"
)

// Task is a learning problem.
type Task struct {
	Program  *prolog.Program
	Examples []Example
	Settings Settings

	warnings            []string
	modes               []*mode
	lazy, positivesOnly []prolog.Functor
	determinations      map[prolog.Functor][]prolog.Functor
}

// Example is a ground atom that the theory should prove or, if Negative, should not.
type Example struct {
	Atom     prolog.Term
	Negative bool
	// Weight says how many examples this one stands for. Zero means 1.
	Weight float64
	// Fold counts from 1. If any example has none, cross-validation deals the folds itself.
	Fold int
}

// NewTask gives a task with the default settings. From now on, the directives in what the program loads or
// consults declare the task's modes, determinations and settings.
func NewTask(program *prolog.Program) *Task {
	task := &Task{Program: program, Settings: DefaultSettings(), determinations: map[prolog.Functor][]prolog.Functor{}}
	program.OnDirective = task.direct
	return task
}

func (t *Task) direct(goal prolog.Term, place prolog.Place) error {
	args := goal.Args()
	switch {
	case slices.Contains([]string{"modeh", "modeb", "mode"}, goal.Name()) && (len(args) == 1 || len(args) == 2):
		declared, err := parseMode(goal, place)
		if err == nil {
			declared.number = len(t.modes)
			t.modes = append(t.modes, declared)
		}
		return err
	case goal.Is("determination", 2):
		target, err := prolog.ParseFunctor(args[0], place)
		if err != nil {
			return err
		}
		allowed, err := prolog.ParseFunctor(args[1], place)
		t.determinations[target] = append(t.determinations[target], allowed)
		return err
	case goal.Is("lazy_evaluate", 1):
		functor, err := prolog.ParseFunctor(args[0], place)
		t.lazy = append(t.lazy, functor)
		return err
	case goal.Is("positive_only", 1):
		functor, err := prolog.ParseFunctor(args[0], place)
		t.positivesOnly = append(t.positivesOnly, functor)
		return err
	case goal.Is("set", 2):
		err := t.Settings.Set(args[0].String(), args[1].String())
		if errors.Is(err, ErrUnsupported) {
			t.warn(place, "%v; going on without it", err)
		} else if err != nil {
			return place.Fault("", "%v", err)
		}
	default:
		t.warn(place, "the directive %v is not supported and was not run", goal.Functor())
	}
	return nil
}

func (t *Task) warn(place prolog.Place, format string, args ...any) {
	t.warnings = append(t.warnings, place.Fault("", format, args...).Error())
}

// Warnings names what the task's files ask for and the learner does not do, and what the task seems to lack.
func (t *Task) Warnings() []string {
	warnings := slices.Clone(t.warnings)
	if t.Settings.Evaluation != PositivesOnly && !slices.ContainsFunc(t.Examples, func(e Example) bool { return e.Negative }) {
		warnings = append(warnings, "there are no negative examples, so any rule is right; give some, or set evalfn=posonly")
	}
	if len(t.Examples) > 0 && len(t.bodyModes(t.Examples[0].Atom.Functor())) == 0 {
		warnings = append(warnings, "no predicate may be used in a rule; check the modeb and determination directives")
	}
	return warnings
}

// bodyModes gives the modes that clauses for a target may use: all, unless it has determinations.
func (t *Task) bodyModes(target prolog.Functor) []*mode {
	allowed, determined := t.determinations[target]
	return slices.DeleteFunc(slices.Clone(t.modes), func(m *mode) bool {
		return !m.inBody || determined && !slices.Contains(allowed, m.template.Functor())
	})
}

// target gives the predicate that the examples are of.
func (t *Task) target() (prolog.Functor, error) {
	if !slices.ContainsFunc(t.Examples, func(e Example) bool { return !e.Negative }) {
		return 0, errors.New("there are no positive examples")
	}
	target := t.Examples[0].Atom.Functor()
	for _, example := range t.Examples {
		switch atom := example.Atom; {
		case !atom.IsCallable() || !atom.IsGround():
			return 0, fmt.Errorf("the example %v is not a ground atom", atom)
		case atom.Functor() != target:
			return 0, fmt.Errorf("the example %v is not of %v like the first; learn one predicate at a time", atom, target)
		}
	}
	return target, nil
}
