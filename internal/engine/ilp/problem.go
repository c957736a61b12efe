package ilp

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"slices"

	"espalier/internal/engine/prolog"
)

// side tells the kinds of example apart. Each kind is numbered from 0.
type side int

const (
	positive side = iota
	negative
	random // made up, to stand in for negatives
	sides
)

// problem is a task laid out for search. It does not change, so threads share it.
type problem struct {
	Settings
	program  *prolog.Program
	target   prolog.Functor
	examples [sides]exampleSet
	heads    []*head
	body     []*background
}

type exampleSet struct {
	atoms []prolog.Term
	// index gives each example's position in Task.Examples.
	index              []int
	weights            []float64
	lightest, heaviest float64
}

// head is a head mode with the values that each example has at its places.
type head struct {
	*mode
	fits   [sides]bitset
	values [sides][]prolog.Term
}

func (h *head) valuesOf(s side, example int) []prolog.Term {
	return h.values[s][example*len(h.types):][:len(h.types)]
}

// background is a body mode that is ready to be called.
type background struct {
	*mode
	query *prolog.Clause
	// relation is true if one call with only the inputs bound answers all calls with those inputs.
	relation  bool
	recursive bool
	// lazy predicates work out their constants from many examples, which for some are positivesOnly.
	lazy, positivesOnly bool
}

func newProblem(task *Task) (*problem, error) {
	target, err := task.target()
	if err != nil {
		return nil, err
	}
	p := &problem{Settings: task.Settings.settled(), program: task.Program, target: target}
	p.arrange(task.Examples)
	for _, declared := range task.modes {
		if declared.inHead && declared.template.Functor() == target {
			p.heads = append(p.heads, p.newHead(declared))
		}
	}
	if len(p.heads) == 0 {
		return nil, fmt.Errorf("the examples are of %v, which has no head mode; declare one with modeh", target)
	}
	for _, declared := range task.bodyModes(target) {
		query, err := task.Program.Prepare(declared.template)
		if err != nil {
			return nil, declared.place.Fault("", "%v", err)
		}
		functor := declared.template.Functor()
		p.body = append(p.body, &background{
			mode: declared, query: query, relation: task.Program.IsRelation(functor), recursive: functor == target,
			lazy: slices.Contains(task.lazy, functor), positivesOnly: slices.Contains(task.positivesOnly, functor),
		})
	}
	return p, nil
}

func (p *problem) newRandom() *rand.Rand { return rand.New(rand.NewPCG(uint64(p.Seed), 0)) }

// arrange sorts the examples, so that their order in the files does not matter.
func (p *problem) arrange(examples []Example) {
	order := make([]int, len(examples))
	for i := range order {
		order[i] = i
	}
	slices.SortFunc(order, func(a, b int) int {
		return cmp.Or(prolog.Compare(examples[a].Atom, examples[b].Atom), cmp.Compare(examples[a].Weight, examples[b].Weight), a-b)
	})
	for _, i := range order {
		s := positive
		if examples[i].Negative {
			s = negative
		}
		p.examples[s].add(examples[i].Atom, i, cmp.Or(examples[i].Weight, 1)*p.Inflation)
	}
	if p.Evaluation == PositivesOnly {
		p.makeUpExamples()
	}
}

// makeUpExamples draws each argument from a different positive example.
func (p *problem) makeUpExamples() {
	draw, atoms := p.newRandom(), p.examples[positive].atoms
	args := make([]prolog.Term, p.target.Arity())
	for range p.RandomExamples {
		for i := range args {
			args[i] = atoms[draw.IntN(len(atoms))].Args()[i]
		}
		p.examples[random].add(atoms[0].With(args...), -1, 1)
	}
}

func (s *exampleSet) add(atom prolog.Term, index int, weight float64) {
	s.lightest, s.heaviest = min(cmp.Or(s.lightest, weight), weight), max(s.heaviest, weight)
	s.atoms, s.index, s.weights = append(s.atoms, atom), append(s.index, index), append(s.weights, weight)
}

func (s *exampleSet) weigh(set bitset) float64 { return s.weighCommon(set, set) }

// weighCommon sums the weights of the examples that are in both sets.
func (s *exampleSet) weighCommon(a, b bitset) float64 {
	if s.lightest == s.heaviest {
		return float64(a.countCommon(b)) * s.heaviest
	}
	sum := 0.0
	for i := range a.all() {
		if b.has(i) {
			sum += s.weights[i]
		}
	}
	return sum
}

func (p *problem) newHead(declared *mode) *head {
	h := &head{mode: declared}
	for s := range sides {
		atoms := p.examples[s].atoms
		h.fits[s], h.values[s] = newBitset(len(atoms)), make([]prolog.Term, len(atoms)*len(h.types))
		for i, atom := range atoms {
			if match(h.template, atom, h.valuesOf(s, i)) {
				h.fits[s].add(i)
			}
		}
	}
	return h
}

// opposed gives the side that a rule should avoid.
func (p *problem) opposed() side {
	if p.Evaluation == PositivesOnly {
		return random
	}
	return negative
}

// selection is a set of examples of every side.
type selection [sides]bitset

// choose selects examples by their position in Task.Examples, and all the made-up ones.
func (p *problem) choose(wanted func(index int) bool) selection {
	var chosen selection
	for s := range sides {
		chosen[s] = newBitset(len(p.examples[s].atoms))
		for i, index := range p.examples[s].index {
			if s == random || wanted(index) {
				chosen[s].add(i)
			}
		}
	}
	return chosen
}

func (p *problem) everything() selection { return p.choose(func(int) bool { return true }) }

func (p *problem) newMachine() *prolog.Machine {
	machine := prolog.NewMachine(p.program)
	machine.MaxDepth, machine.MaxSteps = p.Depth, p.Steps
	return machine
}
