package propose

import (
	"espalier/internal/engine/mln/cnf"
	"espalier/internal/ontology/lexicon"
	"espalier/internal/weigh/taxonomy"
)

// Clause is a hard clause of the joint selection. Variable n stands for claim n.
type Clause struct {
	Literals []cnf.Literal
	// Reason says why it keeps a likely claim out.
	Reason string
}

// clauses ties together the choices that depend on each other. The options come term by term, and the synonyms follow them.
func (p *Proposals) clauses(options []*Option, synonyms []*Synonym) (clauses []Clause) {
	atoms := map[taxonomy.Node][]int32{}
	notBoth := func(a, b int32, reason string) {
		clauses = append(clauses, Clause{[]cnf.Literal{cnf.Neg(a), cnf.Neg(b)}, reason})
	}
	for n, option := range options {
		if reason := p.objection(option); reason != "" {
			clauses = append(clauses, Clause{[]cnf.Literal{cnf.Neg(int32(n))}, reason})
		}
		for _, other := range atoms[option.Term.Node] {
			if !p.isSaid(option) || !p.isSaid(options[other]) {
				notBoth(int32(n), other, "another parent was chosen for it")
			}
		}
		atoms[option.Term.Node] = append(atoms[option.Term.Node], int32(n))
	}
	// Likely members can so bring in a class that is doubtful by itself.
	for n, option := range options {
		if p.graph.IsName(option.Class) {
			literals := []cnf.Literal{cnf.Neg(int32(n))}
			for _, place := range atoms[option.Class] {
				literals = append(literals, cnf.Pos(place))
			}
			clauses = append(clauses, Clause{literals, "its class, " + p.graph.Label(option.Class) + ", is not added"})
		}
	}
	byName := map[string][]int32{}
	for i, synonym := range synonyms {
		n, key := int32(len(options)+i), lexicon.Key(synonym.Name)
		if synonym.Twin != nil {
			for _, place := range atoms[synonym.Twin.Node] {
				notBoth(n, place, "a name is a synonym or a new term, never both")
			}
		}
		for _, other := range byName[key] {
			notBoth(n, other, "the name was given to another term")
		}
		byName[key] = append(byName[key], n)
	}
	return clauses
}

func (p *Proposals) objection(option *Option) string {
	switch node := option.Term.Node; {
	case p.graph.IsName(node) && p.Habits.IsRetired(p.graph.Key(node)):
		return "the editors made a term of this name obsolete"
	case option.Pair != nil:
		return p.Stated.Objection(option.Pair)
	}
	return ""
}
