package hard

import (
	"context"
	"slices"

	"github.com/go-air/gini"
	"github.com/go-air/gini/z"

	"espalier/internal/engine/mln/cnf"
)

const (
	// The walk that goes before the complete solver may visit this many clauses a literal, up to a ceiling.
	walkWorkPerLiteral = 5000
	maxWalkWork        = 100_000_000
	// maxShrunkCore is the most clauses of a clash from which the needless ones are removed, at one search each.
	maxShrunkCore = 200
)

// satisfyRest mends the components in which making every open variable false breaks a hard clause.
func (s *settler) satisfyRest(ctx context.Context) error {
	if s.stopped() || !breaksHard(s.Problem, s.World) {
		return nil
	}
	components := cnf.Split(s.Problem, s.Forced, s.Problem.IsHard)
	var part cnf.Part
	var world []bool
	for component := range components.Len() {
		components.Extract(component, &part)
		world = cnf.Zeroed(world, part.Variables())
		budget := min(walkWorkPerLiteral*part.Size(), maxWalkWork) + 10*part.Size()
		for breaksHard(&part.Problem, world) && !Walk(ctx, &part.Problem, world, budget) {
			// After a first clash more are likely, and walking cannot find those.
			budget = part.Size()
			core, err := search(ctx, &part.Problem, world)
			if err != nil {
				return err
			}
			if core == nil {
				break
			}
			part.SetWeight(core[len(core)-1], 0)
			for i, local := range core {
				core[i] = int(part.WholeClauses[local])
			}
			if s.drop(core[len(core)-1], core); s.stopped() {
				return nil
			}
		}
		cnf.Scatter(&part, world, s.World)
	}
	return nil
}

func breaksHard(p *cnf.Problem, world []bool) bool {
	for index := range p.Clauses() {
		if p.IsHard(index) && !p.Satisfied(index, world) {
			return true
		}
	}
	return false
}

// search writes a world that satisfies the hard clauses, or else gives some that clash, in order.
func search(ctx context.Context, p *cnf.Problem, world []bool) (core []int, err error) {
	solver, _ := load(p, false)
	found, err := solve(ctx, solver)
	if err != nil {
		return nil, err
	}
	if found {
		for variable := range world {
			literal := z.Var(variable + 1)
			world[variable] = literal <= solver.MaxVar() && solver.Value(literal.Pos())
		}
		return nil, nil
	}
	solver, switches := load(p, true)
	if _, err = solve(ctx, solver, switches...); err != nil {
		return nil, err
	}
	needed := solver.Why(nil)
	slices.Sort(needed)
	needed = slices.Compact(needed)
	for i := len(needed) - 1; i >= 0 && len(needed) <= maxShrunkCore; i-- {
		without := slices.Delete(slices.Clone(needed), i, i+1)
		if found, err = solve(ctx, solver, without...); err != nil {
			return nil, err
		} else if !found {
			needed = without
		}
	}
	for _, literal := range needed {
		core = append(core, int(literal.Var())-1-p.Variables())
	}
	return core, nil
}

// load gives the hard clauses to a SAT solver. With switched, each holds only while its own switch is assumed.
func load(p *cnf.Problem, switched bool) (solver *gini.Gini, switches []z.Lit) {
	solver = gini.NewVc(p.Variables()+1, p.Clauses())
	for index := range p.Clauses() {
		if !p.IsHard(index) {
			continue
		}
		for _, literal := range p.Clause(index) {
			// The solver codes literals as we do, but counts variables from 1.
			solver.Add(z.Lit(literal + 2))
		}
		if switched {
			on := z.Var(p.Variables() + 1 + index).Pos()
			switches = append(switches, on)
			solver.Add(on.Not())
		}
		solver.Add(z.LitNull)
	}
	return solver, switches
}

func solve(ctx context.Context, solver *gini.Gini, assumed ...z.Lit) (bool, error) {
	solver.Assume(assumed...)
	// The solver has no way to be waited for and stopped at once, so a cancelled search is left to itself.
	done := make(chan bool, 1)
	go func() { done <- solver.Solve() == 1 }()
	select {
	case found := <-done:
		return found, nil
	case <-ctx.Done():
		return false, ctx.Err()
	}
}
