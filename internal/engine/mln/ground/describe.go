package ground

import (
	"fmt"
	"slices"
	"sort"
	"strings"

	"espalier/internal/engine/mln/cnf"
	"espalier/internal/engine/mln/syntax"
)

// Describe writes ground clauses as "file:line: clause". Indexes beyond the network's clauses stand for its labels.
func (n *Network) Describe(clauses []int) (lines []string) {
	clauseAt := func(index int) []cnf.Literal {
		if label := index - n.Problem.Clauses(); label >= 0 {
			return n.Labels[label : label+1]
		}
		return n.Problem.Clause(index)
	}
	names := map[int32]string{}
	for _, index := range clauses {
		for _, literal := range clauseAt(index) {
			names[literal.Variable()] = fmt.Sprintf("[part %d]", literal.Variable())
		}
	}
	for _, r := range n.relations {
		for number, state := range r.states {
			if _, wanted := names[state]; wanted {
				names[state] = r.format(r.atoms.at(int32(number)))
			}
		}
	}
	for _, index := range clauses {
		var literals []string
		for _, literal := range clauseAt(index) {
			literals = append(literals, signed(names[literal.Variable()], literal.Positive()))
		}
		place := "training data"
		if index < n.Problem.Clauses() {
			after := sort.Search(len(n.origins), func(i int) bool { return n.origins[i].clause > index })
			place = fmt.Sprintf("%s:%d", n.file, n.origins[after-1].line)
		}
		lines = append(lines, place+": "+strings.Join(literals, " v "))
	}
	return lines
}

func signed(atom string, positive bool) string {
	if positive {
		return atom
	}
	return "!" + atom
}

// Breach is a grounding of a hard formula that the evidence alone makes false.
type Breach struct {
	// Clause is written as Describe writes one.
	Clause string
}

func (b *Breach) Error() string { return "the evidence breaks a hard formula: " + b.Clause }

// breach reports the grounding at hand. Quantified variables are written "_".
func (j job) breach(p *plan) {
	var parts []string
	for _, l := range p.literals() {
		parts = append(parts, j.formatLiteral(l, l.positive))
	}
	for _, exception := range p.exceptions {
		var conjuncts []string
		for _, l := range exception.literals() {
			conjuncts = append(conjuncts, j.formatLiteral(l, !l.positive))
		}
		parts = append(parts, strings.Join(conjuncts, " ^ "))
	}
	j.err = &Breach{fmt.Sprintf("%s:%d: %s", j.Model.File, j.line, strings.Join(parts, " v "))}
}

func (p *plan) literals() []literal {
	literals := slices.Clone(p.checks)
	for _, s := range p.steps {
		if s.index != nil {
			literals = append(literals, s.source)
		}
		literals = append(literals, s.checks...)
	}
	return literals
}

func (f *frame) formatLiteral(l literal, positive bool) string {
	constants := slices.Repeat([]string{"_"}, len(l.slots))
	for position, s := range l.slots {
		if f.slots[s].depth <= 0 {
			constants[position] = f.slots[s].domain.names[f.values[s]]
		}
	}
	if l.relation == nil {
		return constants[0] + " " + signed("=", positive) + " " + constants[1]
	}
	return signed(syntax.FormatAtom(l.relation.predicate, constants), positive)
}
