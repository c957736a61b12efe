package filled

import (
	"context"
	"slices"
	"strings"

	"espalier/internal/fact"
	"espalier/internal/ontology"
	"espalier/internal/ontology/lexicon"
	"espalier/internal/ontology/scope"
	"espalier/internal/weigh/claim"
	"espalier/internal/weigh/naming"
	"espalier/internal/weigh/taxonomy"
)

// ByNames relates each new class as the ontology relates those that are named like it. Members holds each term's best is-a claim.
// A claim's probability is that of being merged, and is at most its term's. It has no weight yet.
func (p *Populator) ByNames(ctx context.Context, s *scope.Scope, members []*claim.Claim) (claims []claim.Claim, err error) {
	members = slices.DeleteFunc(members, func(c *claim.Claim) bool {
		return !p.graph.IsName(c.Subject) || p.graph.Individual(c.Subject) || c.IsRequest()
	})
	if len(members) == 0 || s.Ontology.IsGeneral {
		return nil, nil
	}
	patterns := naming.New(s.Ontology, s.Lexicon)
	for _, member := range members {
		above := append([]taxonomy.Node{member.Object}, p.graph.Ancestors(member.Object)...)
		at := slices.IndexFunc(above, p.graph.IsTerm)
		if at < 0 {
			continue
		}
		relations, err := patterns.Relations(ctx, p.graph.Label(member.Subject), []ontology.TermID{ontology.TermID(above[at])})
		if err != nil {
			return nil, err
		}
		for _, r := range relations {
			if p.isItselfOrItsPart(taxonomy.Node(r.Object), member) {
				continue
			}
			claims = append(claims, claim.Claim{
				Subject: member.Subject, Object: taxonomy.Node(r.Object), Property: r.Property, Predicate: s.Ontology.Properties[r.Property].Label,
				Probability: min(r.Share, member.Probability), Mentions: member.Mentions, Witnesses: member.Witnesses,
				Reason: &fact.Reason{Summary: r.Reason}, Details: &claim.Details{Details: fact.Details{Inferred: true}},
			})
		}
	}
	return p.withoutInherited(claims), nil
}

// withoutInherited leaves it to "skin epithelium" to be part of the skin, and does not say it of "mammalian skin epithelium" too.
func (p *Populator) withoutInherited(claims []claim.Claim) []claim.Claim {
	likeliest := map[assertion]float64{}
	for i := range claims {
		c := &claims[i]
		likeliest[assertion{object: c.Object, text: p.graph.Key(c.Subject), property: c.Property}] = c.Probability
	}
	return slices.DeleteFunc(claims, func(c claim.Claim) bool {
		for ending, found := p.graph.Key(c.Subject), true; found; {
			_, ending, found = strings.Cut(ending, " ")
			if likeliest[assertion{object: c.Object, text: ending, property: c.Property}] >= c.Probability {
				return true
			}
		}
		return false
	})
}

// isItselfOrItsPart is true of "PDE" for "PDE neuron", and of "wall of small intestine" for "small intestine".
func (p *Populator) isItselfOrItsPart(term taxonomy.Node, member *claim.Claim) bool {
	name := p.graph.Key(member.Subject)
	isSameSort := p.graph.IsA(term, member.Object) && lexicon.LastWord(name) == lexicon.LastWord(p.graph.Key(member.Object))
	return isSameSort || strings.Contains(" "+p.graph.Key(term)+" ", " "+name+" ")
}
