package consistency

import (
	"context"
	"slices"

	"espalier/internal/engine/mln/cnf"
	"espalier/internal/engine/mln/maxsat"
)

// maxRounds bounds the search. Each round's answer is consistent, as a statement that breaks a constraint is left out.
const maxRounds = 4

// Solve finds the most probable consistent world of a problem whose variables are the numbers of statements.
// Hard constraints are grounded by cutting planes: only those that a solution breaks become clauses.
// admit gives a world's statements to a new Checker, surest first. Its last call is for the world that Solve returns.
func Solve(ctx context.Context, problem *cnf.Problem, jobs int, admit func(world []bool) []Conflict) ([]bool, error) {
	var first []bool
	for round := 1; ; round++ {
		solved, err := maxsat.Solve(ctx, problem, maxsat.Options{Jobs: jobs})
		if err != nil {
			return nil, err
		}
		world, contested := slices.Clone(solved.World), false
		for _, conflict := range admit(world) {
			literals := make([]cnf.Literal, len(conflict.Statements))
			for i, n := range conflict.Statements {
				literals[i] = cnf.Neg(int32(n))
			}
			problem.AddHard(literals...)
			world[conflict.Statements[0]], contested = false, contested || len(literals) > 1
		}
		if round == 1 {
			first = world
		}
		if !contested {
			return world, nil
		}
		if round == maxRounds {
			// Many rivals for one value outweigh the best of them until each pair has met.
			firstCost, _ := problem.Cost(first)
			if cost, _ := problem.Cost(world); firstCost < cost {
				admit(first)
				return first, nil
			}
			return world, nil
		}
	}
}
