package exact

import (
	"context"
	"math"
	"slices"

	"espalier/internal/engine/mln/cnf"
)

// maxBranchVariables is the most variables that branching takes on.
const maxBranchVariables = 2000

// brancher walks the tree of assignments. It suits what elimination does not: small dense networks, and those whose
// hard clauses leave few worlds.
type brancher struct {
	ctx         context.Context
	problem     *cnf.Problem
	occurrences cnf.Occurrences
	order       []int32
	world       []bool
	// open counts each clause's literals that are not false, and holding those that are true.
	open, holding []int32
	known         cnf.Assignment
	// prices holds what making each literal true costs in clauses that have no other literal left; bans counts the hard ones.
	prices []float64
	bans   []int32
	// work is what is left of the budget, in clauses visited.
	work int
	// A branch is cut if it must cost ceiling or more. Each world that is reached goes to visit.
	ceiling float64
	visit   func(cost float64)
}

// Branch improves a world that satisfies the hard clauses, and tells whether it proved it optimal within the budget.
func Branch(ctx context.Context, p *cnf.Problem, world []bool, budget int) bool {
	b := newBrancher(ctx, p, budget)
	if b == nil {
		return false
	}
	const tolerance = 1e-9
	cost, _ := p.Cost(world)
	b.ceiling = cost - tolerance
	b.visit = func(cost float64) {
		b.ceiling = cost - tolerance
		copy(world, b.world)
	}
	return b.walk(0, b.constant())
}

// Enumerate fills in the marginals, if all worlds can be visited within the budget. Least is about the least cost of one.
func Enumerate(ctx context.Context, p *cnf.Problem, least float64, marginals []float64, budget int) bool {
	b := newBrancher(ctx, p, budget)
	if b == nil {
		return false
	}
	// Worlds that cost this much more than the best add nothing to a float64.
	const negligible = 60
	b.ceiling = least + negligible
	clear(marginals)
	total := 0.0
	b.visit = func(cost float64) {
		b.work -= len(marginals)
		mass := math.Exp(least - cost)
		total += mass
		for variable, value := range b.world {
			if value {
				marginals[variable] += mass
			}
		}
	}
	if !b.walk(0, b.constant()) || total == 0 || math.IsInf(total, 1) {
		return false
	}
	for variable := range marginals {
		marginals[variable] /= total
	}
	return true
}

func newBrancher(ctx context.Context, p *cnf.Problem, budget int) *brancher {
	count := p.Variables()
	if count > maxBranchVariables || count*p.Size() > 64*budget {
		return nil
	}
	b := &brancher{
		ctx: ctx, problem: p, world: make([]bool, count), open: make([]int32, p.Clauses()), holding: make([]int32, p.Clauses()),
		known: cnf.NewAssignment(p), prices: make([]float64, 2*count), bans: make([]int32, 2*count), work: budget,
	}
	b.occurrences.Fill(p, p.Links)
	for index := range p.Clauses() {
		if b.open[index] = int32(len(p.Clause(index))); b.open[index] == 1 {
			b.charge(int32(index), 1)
		}
	}
	for variable := range int32(count) {
		b.order = append(b.order, variable)
	}
	degree := func(v int32) int { return len(b.occurrences.Of(cnf.Pos(v))) + len(b.occurrences.Of(cnf.Neg(v))) }
	slices.SortStableFunc(b.order, func(u, v int32) int { return degree(v) - degree(u) })
	return b
}

// constant gives the cost of the empty clauses.
func (b *brancher) constant() (cost float64) {
	for index := range b.problem.Clauses() {
		if len(b.problem.Clause(index)) == 0 {
			cost += max(b.problem.Weight(index), 0)
		}
	}
	return cost
}

// walk visits the worlds below a node, and tells whether the budget lasted.
func (b *brancher) walk(depth int, cost float64) bool {
	rest := b.order[depth:]
	if b.work -= len(rest) + 1; b.work < 0 || b.ctx.Err() != nil {
		return false
	}
	// The bound lets each variable take its cheaper value. The branch is on the one for which that matters most.
	bound, pick, widest := cost, 0, -1.0
	for i, variable := range rest {
		yes, no := b.price(cnf.Pos(variable)), b.price(cnf.Neg(variable))
		bound += min(yes, no)
		if gap := math.Abs(yes - no); gap > widest {
			pick, widest = i, gap
		}
	}
	if bound >= b.ceiling {
		return true
	}
	if len(rest) == 0 {
		b.visit(cost)
		return true
	}
	rest[0], rest[pick] = rest[pick], rest[0]
	first := cnf.Neg(rest[0])
	if b.price(first.Not()) < b.price(first) {
		first = first.Not()
	}
	cheaper := b.price(first)
	for _, literal := range [2]cnf.Literal{first, first.Not()} {
		if price := b.price(literal); bound+price-cheaper < b.ceiling {
			done := b.walk(depth+1, cost+price+b.assign(literal))
			b.unassign(literal)
			if !done {
				return false
			}
		}
	}
	rest[0], rest[pick] = rest[pick], rest[0]
	return true
}

func (b *brancher) price(literal cnf.Literal) float64 {
	if b.bans[literal] > 0 {
		return math.Inf(1)
	}
	return b.prices[literal]
}

// charge adds a clause with one literal left to that literal's prices, or with sign -1 takes it away.
func (b *brancher) charge(index, sign int32) {
	for _, literal := range b.problem.Clause(int(index)) {
		switch weight := b.problem.Weight(int(index)); {
		case b.known[literal.Not()]:
		case weight == cnf.Hard:
			b.bans[literal.Not()] += sign
		case weight > 0:
			b.prices[literal.Not()] += float64(sign) * weight
		default:
			b.prices[literal] -= float64(sign) * weight
		}
	}
}

// assign makes a literal true, and gives what that costs beyond its price.
func (b *brancher) assign(literal cnf.Literal) (cost float64) {
	b.known[literal], b.world[literal.Variable()] = true, literal.Positive()
	b.work -= len(b.occurrences.Of(literal)) + len(b.occurrences.Of(literal.Not()))
	for _, index := range b.occurrences.Of(literal) {
		if b.holding[index]++; b.holding[index] == 1 && b.open[index] > 1 {
			cost += max(-b.problem.Weight(int(index)), 0)
		}
	}
	for _, index := range b.occurrences.Of(literal.Not()) {
		if b.open[index]--; b.open[index] == 1 && b.holding[index] == 0 {
			b.charge(index, 1)
		}
	}
	return cost
}

func (b *brancher) unassign(literal cnf.Literal) {
	for _, index := range b.occurrences.Of(literal.Not()) {
		if b.open[index] == 1 && b.holding[index] == 0 {
			b.charge(index, -1)
		}
		b.open[index]++
	}
	for _, index := range b.occurrences.Of(literal) {
		b.holding[index]--
	}
	b.known[literal] = false
}
