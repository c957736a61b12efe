// Package cnf holds a ground network, weighted and hard clauses over numbered variables, and takes it apart.
package cnf

import (
	"math"
	"slices"
)

// Literal is a variable or its negation. The literals of n variables are the numbers below 2n.
type Literal int32

// Pos is the literal that holds when the variable is true.
func Pos(variable int32) Literal { return Literal(variable << 1) }

// Neg is the literal that holds when the variable is false.
func Neg(variable int32) Literal { return Literal(variable<<1 | 1) }

// Is gives the literal that holds when the variable has the value.
func Is(variable int32, value bool) Literal {
	if value {
		return Pos(variable)
	}
	return Neg(variable)
}

// Variable gives the literal's variable.
func (l Literal) Variable() int32 { return int32(l >> 1) }

// Positive tells whether the literal holds when its variable is true.
func (l Literal) Positive() bool { return l&1 == 0 }

// Not gives the opposite literal.
func (l Literal) Not() Literal { return l ^ 1 }

// Holds tells whether the literal is true in a world.
func (l Literal) Holds(world []bool) bool { return world[l>>1] == l.Positive() }

// Hard is the weight of a clause that must hold.
const Hard = math.MaxFloat64

// Problem is a set of clauses; the zero value is empty and ready. A clause of positive weight costs that weight when it
// is false, and one of negative weight costs the magnitude when it is true. A world's probability is proportional to
// exp(-cost), so the weight of a unit clause is a log-odds.
type Problem struct {
	variables int32
	literals  []Literal
	ends      []uint32
	weights   []float64
}

// NewVariable adds a variable. Variables count from 0, and one that a clause names exists without this call.
func (p *Problem) NewVariable() int32 {
	p.variables++
	return p.variables - 1
}

// SetVariables makes sure that the variables below count exist.
func (p *Problem) SetVariables(count int) { p.variables = max(p.variables, int32(count)) }

// Grow reserves room for more clauses, which halves the peak memory of building a large problem.
func (p *Problem) Grow(clauses, literals int) {
	p.literals = slices.Grow(p.literals, literals)
	p.ends = slices.Grow(p.ends, clauses)
	p.weights = slices.Grow(p.weights, clauses)
}

// Reset empties the problem and keeps its memory.
func (p *Problem) Reset() {
	*p = Problem{literals: p.literals[:0], ends: p.ends[:0], weights: p.weights[:0]}
}

// Add adds the disjunction of the literals, and gives its index. Clauses count from 0.
func (p *Problem) Add(weight float64, literals ...Literal) int {
	start := len(p.literals)
	p.literals = append(p.literals, literals...)
	for _, literal := range literals {
		p.variables = max(p.variables, literal.Variable()+1)
	}
	clause, always := Normalize(p.literals[start:])
	if always {
		// An empty clause is never true, so it carries the constant cost, if any.
		clause, weight = nil, max(-weight, 0)
	}
	p.literals = p.literals[:start+len(clause)]
	return p.endClause(max(min(weight, Hard), -Hard/2))
}

// AddHard adds a clause that must hold.
func (p *Problem) AddHard(literals ...Literal) int { return p.Add(Hard, literals...) }

func (p *Problem) endClause(weight float64) int {
	p.ends = append(p.ends, uint32(len(p.literals)))
	p.weights = append(p.weights, weight)
	return len(p.ends) - 1
}

// Normalize sorts a clause in place and drops repeated literals. It also tells whether the clause is true in every world.
func Normalize(literals []Literal) (clause []Literal, always bool) {
	slices.Sort(literals)
	clause = slices.Compact(literals)
	for i := 1; i < len(clause); i++ {
		if clause[i] == clause[i-1].Not() {
			return clause, true
		}
	}
	return clause, false
}

// Variables counts the variables.
func (p *Problem) Variables() int { return int(p.variables) }

// Clauses counts the clauses.
func (p *Problem) Clauses() int { return len(p.ends) }

// Size counts the literals of all clauses.
func (p *Problem) Size() int { return len(p.literals) }

// Clause gives a clause's literals, in order of variable. They must not be changed.
func (p *Problem) Clause(index int) []Literal {
	var start uint32
	if index > 0 {
		start = p.ends[index-1]
	}
	return p.literals[start:p.ends[index]]
}

// Weight gives a clause's weight.
func (p *Problem) Weight(index int) float64 { return p.weights[index] }

// SetWeight changes a clause's weight.
func (p *Problem) SetWeight(index int, weight float64) { p.weights[index] = weight }

// IsHard tells whether a clause must hold.
func (p *Problem) IsHard(index int) bool { return p.weights[index] == Hard }

// Clone gives a problem that can be changed without changing this one.
func (p *Problem) Clone() *Problem {
	return &Problem{p.variables, slices.Clip(p.literals), slices.Clip(p.ends), slices.Clone(p.weights)}
}

// Satisfied tells whether a clause is true in a world.
func (p *Problem) Satisfied(index int, world []bool) bool {
	for _, literal := range p.Clause(index) {
		if literal.Holds(world) {
			return true
		}
	}
	return false
}

// Cost gives what the soft clauses cost in a world, and how many hard clauses it breaks.
func (p *Problem) Cost(world []bool) (cost float64, broken int) {
	for index, weight := range p.weights {
		switch {
		case p.Satisfied(index, world) != (weight < 0):
		case weight == Hard:
			broken++
		default:
			cost += math.Abs(weight)
		}
	}
	return cost, broken
}
