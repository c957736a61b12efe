package ilp

import (
	"context"
	"fmt"
	"slices"

	"espalier/internal/base/parallel"
)

// Learn finds a theory for a task. The number of threads never changes it.
// The held-out examples are only tested; in Covers they are numbered after the task's own.
func Learn(ctx context.Context, task *Task, jobs int, heldOut ...Example) (*Theory, error) {
	whole := *task
	whole.Examples = slices.Concat(task.Examples, heldOut)
	p, err := newProblem(&whole)
	if err != nil {
		return nil, err
	}
	return newEvaluator(ctx, p, jobs).learn(func(index int) bool { return index < len(task.Examples) })
}

func (e *evaluator) learn(isTraining func(index int) bool) (*Theory, error) {
	train := e.choose(isTraining)
	theory := e.report(e.construct(train), train)
	if e.stopped() {
		return nil, e.err
	}
	return theory, nil
}

// Validation is the outcome of cross-validation.
type Validation struct {
	// Theories[k] was learned without the examples whose entry in Folds is k.
	Theories []*Theory
	Folds    []int
	// Train and Test are summed over the folds.
	Train, Test Confusion
}

// CrossValidate learns a theory without each fold in turn, and tests it on that fold.
func CrossValidate(ctx context.Context, task *Task, folds, jobs int) (*Validation, error) {
	p, err := newProblem(task)
	if err != nil {
		return nil, err
	}
	if folds < 2 || folds > len(task.Examples) {
		return nil, fmt.Errorf("%d examples cannot be split into %d folds", len(task.Examples), folds)
	}
	result := &Validation{Folds: p.deal(task.Examples, folds)}
	type outcome struct {
		theory *Theory
		err    error
	}
	// A large task gives its threads to one evaluator, whose memory then serves every fold.
	threads, threadsEach := min(jobs, folds), 1
	if len(task.Examples) >= 2*minParallel {
		threads, threadsEach = 1, jobs
	}
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	numbers := func(yield func(int) bool) {
		for fold := 0; fold < folds && yield(fold); {
			fold++
		}
	}
	for each := range parallel.Map(threads, numbers, func() func(int) outcome {
		e := newEvaluator(ctx, p, threadsEach)
		return func(fold int) outcome {
			theory, err := e.learn(func(index int) bool { return result.Folds[index] != fold })
			return outcome{theory, err}
		}
	}) {
		if each.err != nil {
			cancel()
			return nil, each.err
		}
		result.Theories = append(result.Theories, each.theory)
		result.Train.Add(each.theory.Train)
		result.Test.Add(each.theory.Test)
	}
	return result, nil
}

// deal gives each example a fold: its own if they fill all the folds, and else a random one with an even share of each side.
func (p *problem) deal(examples []Example, folds int) []int {
	dealt := make([]int, len(examples))
	named := map[int]bool{}
	for i, example := range examples {
		dealt[i] = (example.Fold - 1) % folds
		named[dealt[i]] = true
	}
	if len(named) == folds && slices.Min(dealt) == 0 {
		return dealt
	}
	draw, next := p.newRandom(), 0
	for _, s := range []side{positive, negative} {
		for _, i := range draw.Perm(len(p.examples[s].index)) {
			dealt[p.examples[s].index[i]] = next % folds
			next++
		}
	}
	return dealt
}
