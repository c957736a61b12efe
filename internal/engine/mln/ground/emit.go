package ground

import (
	"fmt"
	"slices"

	"espalier/internal/base/fault"
	"espalier/internal/engine/mln/cnf"
	"espalier/internal/engine/mln/weights"
)

// What a variable, a clause and a literal take, at the peak of solving.
const (
	bytesPerVariable = 200
	bytesPerClause   = 100
	bytesPerLiteral  = 30
)

// emit adds a ground clause, or adds its weight to an equal clause of the same sign and template.
// The search for one is most of the cost, so it is skipped for a long clause that is expected to be distinct.
func (g *grounder) emit(open []cnf.Literal, weight float64, template int32, distinct bool) {
	g.scratch = append(g.scratch[:0], open...)
	literals, always := cnf.Normalize(g.scratch)
	if always {
		return
	}
	n, p := g.network, &g.network.Problem
	if !distinct || len(literals) < 3 {
		hash := hashOf(template, literals)
		twin, slot := g.merged.find(hash, func(index int32) bool {
			old := p.Weight(int(index))
			return (old > 0) == (weight > 0) && (old == cnf.Hard) == (weight == cnf.Hard) &&
				n.Templates[index] == template && slices.Equal(p.Clause(int(index)), literals)
		})
		if twin >= 0 {
			p.SetWeight(int(twin), min(p.Weight(int(twin))+weight, cnf.Hard))
			return
		}
		g.merged.insert(slot, hash, int32(p.Clauses()))
	}
	p.Add(weight, literals...)
	n.Templates = append(n.Templates, template)
	g.charge(bytesPerClause + bytesPerLiteral*len(literals))
}

// failureOf gives a literal that holds exactly when a ground clause is false. A long clause gets a variable for that.
func (g *grounder) failureOf(open []cnf.Literal) cnf.Literal {
	if len(open) == 1 {
		return open[0].Not()
	}
	failure := cnf.Pos(g.network.Problem.NewVariable())
	g.charge(bytesPerVariable)
	for _, literal := range open {
		g.emit([]cnf.Literal{failure.Not(), literal.Not()}, cnf.Hard, weights.Fixed, true)
	}
	g.emit(append(slices.Clip(open), failure), cnf.Hard, weights.Fixed, true)
	return failure
}

func (g *grounder) charge(bytes int) {
	if g.used += int64(bytes); g.used > g.MaxMemory && g.err == nil {
		g.refuseSize()
	}
}

func (g *grounder) refuseSize() {
	g.refuse(fmt.Sprintf("with this the ground network would need more than %.3g GB", float64(g.MaxMemory)/1e9),
		"narrow its variables with evidence predicates, or raise --max-memory")
}

// refuse stops grounding, and blames the line at hand.
func (g *grounder) refuse(message, remedy string) {
	if g.err == nil {
		g.err = &fault.Error{File: g.Model.File, Line: g.line, Message: message, Remedy: remedy}
	}
}

// tick counts a value tried, and tells whether to go on.
func (g *grounder) tick() bool {
	if g.ticks++; g.ticks%(1<<16) == 0 && g.err == nil {
		g.err = g.ctx.Err()
	}
	return g.err == nil
}
