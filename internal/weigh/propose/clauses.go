package propose

import (
	"espalier/internal/engine/mln/cnf"
	"espalier/internal/ontology/lexicon"
	"espalier/internal/weigh/taxonomy"
)

// Clause is a clause of the joint selection. Variable n stands for claim n.
type Clause struct {
	Literals []cnf.Literal
	// Weight is cnf.Hard, or what it costs to break the clause.
	Weight float64
	// KeepsOut says why it keeps a likely claim out, and BringsIn why it has an unlikely one added.
	KeepsOut, BringsIn string
}

func never(reason string, atoms ...int32) Clause {
	clause := Clause{Weight: cnf.Hard, KeepsOut: reason}
	for _, atom := range atoms {
		clause.Literals = append(clause.Literals, cnf.Neg(atom))
	}
	return clause
}

const anotherParent = "another parent was chosen for it"

// hardClauses ties together the choices that exclude or need each other. The options come term by term, and the synonyms follow them.
func (p *Proposals) hardClauses(options []*Option, synonyms []*Synonym) (clauses []Clause) {
	atoms := map[taxonomy.Node][]int32{}
	for n, option := range options {
		node := option.Term.Node
		if reason := p.objection(option); reason != "" {
			clauses = append(clauses, never(reason, int32(n)))
		}
		for _, other := range atoms[node] {
			if !p.isSaid(option) || !p.isSaid(options[other]) {
				clauses = append(clauses, never(anotherParent, int32(n), other))
			}
		}
		atoms[node] = append(atoms[node], int32(n))
	}
	// Likely members can so bring in a class that is doubtful by itself.
	for n, option := range options {
		if p.graph.IsName(option.Class) {
			clause := never("its class, "+p.graph.Label(option.Class)+", is not added", int32(n))
			for _, place := range atoms[option.Class] {
				clause.Literals = append(clause.Literals, cnf.Pos(place))
			}
			clause.BringsIn = "likely members need it as their class"
			clauses = append(clauses, clause)
		}
	}
	byName := map[string][]int32{}
	for i, synonym := range synonyms {
		n, key := int32(len(options)+i), lexicon.Key(synonym.Name)
		if synonym.Twin != nil {
			for _, place := range atoms[synonym.Twin.Node] {
				clauses = append(clauses, never("a name is a synonym or a new term, never both", n, place))
			}
		}
		for _, other := range byName[key] {
			clauses = append(clauses, never("the name was given to another term", n, other))
		}
		byName[key] = append(byName[key], n)
	}
	return clauses
}

func (p *Proposals) objection(option *Option) string {
	switch node := option.Term.Node; {
	case p.graph.IsName(node) && p.Habits.IsRetired(p.graph.Key(node)):
		return "the editors made a term of this name obsolete"
	case p.graph.IsName(node) && option.Term.Individual && p.Habits.HasOnlyKinds():
		return "the ontology has no named things"
	case !p.isSaid(option):
		return ""
	// Who deletes a rule means to stop what it accepted. Otherwise the scorer weighs a refusal.
	case !option.Pair.Accepted() && (p.Rules.Pruned || option.Pair.Mentions[0].Denied()):
		return "no rule accepts the sentence that states it"
	}
	return ""
}

// softClauses states the ties among the options, each with its formula's weight.
func (p *Proposals) softClauses(options []*Option) (clauses []Clause) {
	atoms := make(map[*Option]int32, len(options))
	for n, option := range options {
		atoms[option] = int32(n)
	}
	for _, tie := range p.Ties(options) {
		a, b, weight := atoms[tie.A], atoms[tie.B], p.models.joint[tie.Formula]
		if tie.Formula == ParentsFormula {
			clauses = append(clauses, Clause{[]cnf.Literal{cnf.Neg(a), cnf.Neg(b)}, weight, anotherParent, ""})
			continue
		}
		for _, implies := range [...][]cnf.Literal{{cnf.Neg(a), cnf.Pos(b)}, {cnf.Pos(a), cnf.Neg(b)}} {
			clauses = append(clauses, Clause{implies, weight, "what is listed beside it is not added", "what is listed beside it is added"})
		}
	}
	return clauses
}

// outsideClauses stand in for the ties to a likelier parent that a run for some classes does not list, and a whole run would add.
func (p *Proposals) outsideClauses(options []*Option) (clauses []Clause) {
	if !p.graph.IsFocused() || p.graph.LinksBySense() {
		return nil
	}
	for n, option := range options {
		best := option.Term.Options[0]
		if best.Probability < p.Threshold || p.graph.InScope(p.anchor(best.Class)) {
			continue
		}
		clause := never(anotherParent, int32(n))
		if p.isSaid(option) && p.isSaid(best) {
			clause.Weight = p.models.joint[ParentsFormula]
		}
		clauses = append(clauses, clause)
	}
	return clauses
}
