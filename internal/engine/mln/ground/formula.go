package ground

import (
	"fmt"
	"slices"

	"espalier/internal/engine/mln/cnf"
	"espalier/internal/engine/mln/syntax"
	"espalier/internal/engine/mln/weights"
)

// A job is a formula that is ready to be grounded.
type job struct {
	*frame
	number  int
	formula syntax.Formula
	plans   []*plan
	shares  []float64
	// groundings estimates the open ones.
	groundings float64
}

func (g *grounder) learns(formula syntax.Formula) bool {
	return g.Template != nil && (formula.Strength == syntax.Weighted || formula.Strength == syntax.Unweighted)
}

func (g *grounder) prepare(number int, formula syntax.Formula) job {
	g.line = formula.Line
	j := job{frame: &frame{grounder: g, slotOf: map[*syntax.Variable]int{}}, number: number, formula: formula}
	isHard := formula.Strength == syntax.Hard
	instances := 1.0
	// The "+" variables take the first slots.
	for _, variable := range formula.PerConstant {
		j.slotOf[variable] = j.newSlot(g.domains[variable.Type], preset, 0)
		instances *= float64(g.domains[variable.Type].size())
	}
	if instances > maxInstances {
		g.refuse(fmt.Sprintf(`its "+" variables make %.0f formulas, and the most is %d`, instances, maxInstances), `drop a "+"`)
	}
	if !isHard && formula.Weight == 0 && !g.learns(formula) {
		return j
	}
	clauses := j.clausesOf(formula.Root, true, 0)
	shares := slices.Repeat([]float64{1}, len(clauses))
	if !isHard {
		clauses, shares = shareWeight(clauses)
	}
	for i, c := range clauses {
		if !isHard && !c.isOpen() {
			continue
		}
		p := j.planOf(c, 0)
		j.plans, j.shares = append(j.plans, p), append(j.shares, shares[i])
		if c.isOpen() {
			j.groundings += p.groundings * instances
		}
		// Estimates are rough, so only a wide miss is refused unseen.
		if p.distinct && p.groundings*instances*bytesPerClause > 4*float64(g.MaxMemory) {
			g.refuseSize()
		}
		if work := p.work * instances; work > maxWork {
			g.refuse(fmt.Sprintf("grounding the formula would try about %.0e values, and the most is %.0e", work, maxWork),
				"narrow its variables with evidence predicates")
		}
	}
	return j
}

func (f *frame) opensEveryVariable(c clause) bool {
	var open clause
	for _, l := range c.literals {
		if l.relation != nil && !l.relation.closed() {
			open.literals = append(open.literals, l)
		}
	}
	return len(f.slotsAt(open, 0)) == len(f.slotsAt(c, 0))
}

func (j job) ground() {
	j.line = j.formula.Line
	j.network.origins = append(j.network.origins, origin{j.network.Problem.Clauses(), j.line})
	j.eachInstance(nil)
}

// eachInstance gives the remaining "+" variables each of their values, and grounds the formula's clauses.
func (j job) eachInstance(constants []string) {
	if !j.tick() {
		return
	}
	if s := len(constants); s < len(j.formula.PerConstant) {
		for value, name := range j.slots[s].domain.names {
			j.values[s] = int32(value)
			j.eachInstance(append(constants, name))
		}
		return
	}
	weight, template := j.formula.Weight, int32(weights.Fixed)
	if j.formula.Strength == syntax.Hard {
		weight = cnf.Hard
	} else if j.learns(j.formula) {
		weight, template = 1, j.Template(j.number, constants)
	}
	for i, p := range j.plans {
		j.run(p, func(open []cnf.Literal) bool {
			if len(open) > 0 {
				j.emit(open, weight*j.shares[i], template, p.distinct)
			} else if weight == cnf.Hard {
				j.breach(p)
			}
			return j.err == nil
		})
	}
}
