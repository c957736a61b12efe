// Package ground turns a model and evidence into a ground network, by indexed joins that skip what the evidence decides.
package ground

import (
	"context"
	"slices"

	"espalier/internal/engine/mln/cnf"
	"espalier/internal/engine/mln/syntax"
)

// Role says what a predicate's evidence means. With the zero value, listed atoms are known and the others are false.
type Role struct {
	// Open makes the atoms that are not listed unknown.
	Open bool
	// Labels keeps every atom a variable, and reports what is known of it as a label.
	Labels bool
}

// Input is what to ground.
type Input struct {
	Model    *syntax.Model
	Evidence []syntax.Evidence
	Roles    map[*syntax.Predicate]Role
	// Query holds the atoms asked for. Their constants join the domains.
	Query []*syntax.Node
	// WholeQuery gives a variable to each unknown atom of the query, even one that stands in no clause.
	WholeQuery bool
	// Template, if set, makes this a network to learn from. It numbers each soft formula whose weight is not fixed, once
	// for each list of values of its "+" variables, and the formula's clauses then weigh their share of 1.
	Template func(formula int, constants []string) int32
	// MaxMemory is the most bytes that solving the network may need. Zero means DefaultMaxMemory.
	MaxMemory int64
}

// DefaultMaxMemory allows about ten million ground clauses. Finding that there are more takes a third as much.
const DefaultMaxMemory = 2_000_000_000

const (
	// maxWork is the most values that grounding one formula is expected to try: some minutes' worth.
	maxWork = 2e10
	// maxInstances is the most formulas that one with "+" may stand for.
	maxInstances = 2_000_000
)

type grounder struct {
	Input
	ctx       context.Context
	domains   map[string]*domain
	relations map[*syntax.Predicate]*relation
	network   *Network
	merged    hashIndex
	scratch   []cnf.Literal
	// line is that of the formula at hand.
	line  int
	used  int64
	ticks int
	err   error
}

// Ground makes the network. It fails if the network would be too large, or if the evidence alone breaks a hard formula.
func Ground(ctx context.Context, in Input) (*Network, error) {
	if in.MaxMemory <= 0 {
		in.MaxMemory = DefaultMaxMemory
	}
	g := &grounder{Input: in, ctx: ctx, domains: collectDomains(in), relations: map[*syntax.Predicate]*relation{}}
	g.network = &Network{file: in.Model.File, relations: g.relations}
	if err := g.loadEvidence(); err != nil {
		return nil, err
	}
	formulas := slices.Clone(in.Model.Formulas)
	for _, predicate := range in.Model.Predicates {
		formulas = append(formulas, exclusivityFormulas(predicate, !g.relations[predicate].closed())...)
	}
	// All formulas are planned first, so that a refusal comes at once.
	var jobs []job
	var expected float64
	for number, formula := range formulas {
		jobs = append(jobs, g.prepare(number, formula))
		expected += jobs[number].groundings
	}
	if g.err == nil {
		g.reserve(int(min(expected, 1<<21)))
	}
	for _, j := range jobs {
		j.ground()
	}
	if in.WholeQuery {
		g.addQueryAtoms()
	}
	return g.network, g.err
}

func (g *grounder) reserve(clauses int) {
	g.network.Problem.Grow(clauses, 3*clauses)
	g.network.Templates = make([]int32, 0, clauses)
}
