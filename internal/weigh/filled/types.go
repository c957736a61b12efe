package filled

import (
	"fmt"
	"slices"

	"espalier/internal/fact"
	"espalier/internal/ontology"
	"espalier/internal/weigh/claim"
	"espalier/internal/weigh/taxonomy"
)

// Types gives an is-a claim for each name in the relations that has no class: the one that its likeliest relation implies,
// or a narrower one from another relation that is added.
func (p *Populator) Types(relations []claim.Claim) []claim.Claim {
	var types []claim.Claim
	numbers := map[taxonomy.Node]int{}
	for i := range relations {
		c := &relations[i]
		if c.Property == claim.NoProperty || c.Held != "" {
			continue
		}
		stated := &p.graph.Ontology().Properties[c.Property]
		for side, node := range [...]taxonomy.Node{c.Subject, c.Object} {
			given, isFilling := p.classes[i]
			class := taxonomy.Node(given[side] - 1)
			if unions := [...][][]ontology.TermID{stated.Domain, stated.Range}[side]; !isFilling && len(unions) > 0 && len(unions[0]) == 1 {
				class = taxonomy.Node(unions[0][0])
			}
			if class < 0 || side == 1 && c.Text != "" || !p.graph.IsName(node) || slices.ContainsFunc(p.graph.Ancestors(node), p.graph.IsTerm) {
				continue
			}
			made := typeBy(c, side, node, class)
			number, found := numbers[node]
			if !found {
				numbers[node], types = len(types), append(types, made)
			} else if p.isBetter(&made, &types[number]) {
				types[number] = made
			}
		}
	}
	return types
}

func (p *Populator) isBetter(one, other *claim.Claim) bool {
	if one.Weight >= 0 && other.Weight >= 0 && one.Object != other.Object {
		if narrower := p.graph.IsA(one.Object, other.Object); narrower || p.graph.IsA(other.Object, one.Object) {
			return narrower
		}
	}
	return one.Probability > other.Probability
}

func typeBy(relation *claim.Claim, side int, node, class taxonomy.Node) claim.Claim {
	role := [...]string{"subject", "object"}[side]
	made := claim.Claim{
		Subject: node, Object: class, Predicate: fact.IsA, Property: claim.NoProperty,
		Probability: relation.Probability, Weight: relation.Weight, Mentions: relation.Mentions,
		Reason:  &fact.Reason{Summary: fmt.Sprintf("No sentence gives its class. It is the %s of %q.", role, relation.Predicate)},
		Details: &claim.Details{Details: fact.Details{Inferred: true}},
	}
	for _, witness := range relation.Witnesses {
		if side == 1 {
			witness.Subject = witness.Object
		}
		witness.Object = [2]int32{}
		made.Witnesses = append(made.Witnesses, witness)
	}
	return made
}
