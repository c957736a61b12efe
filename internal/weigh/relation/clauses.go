package relation

import (
	"espalier/internal/fact"
	"espalier/internal/weigh/support"
	"espalier/internal/weigh/support/horn"
)

// ground ties the claims by the support clauses.
func (c *claimer) ground() {
	claimed := make([]float64, len(c.probabilities))
	for place, index := range c.claimOf {
		if index != noClaim {
			claimed[place] = c.probabilities[place]
		}
	}
	weights := support.ClauseWeights(c.model)
	groundings := c.merged.Evidence.Ground(claimed, support.Everything)
	c.result.Clauses = make([]Clause, 0, len(groundings))
	for _, g := range groundings {
		body, head := c.claimOf[g.Body], c.claimOf[g.Head]
		if weight := weights[g.Clause] * float64(g.Share); weight > 0 && body != head {
			c.result.Clauses = append(c.result.Clauses, Clause{c.claimOf[g.Body : g.Body+1], head, weight})
		}
	}
}

// derive ties the claims by a Horn clause. A triple of its body that is probable enough counts as true, unless a curator
// has had a say: a head is mostly improbable for its wording, which is no reason to doubt the body.
func (c *claimer) derive(g horn.Grounding) {
	clause := Clause{Head: c.claimOf[g.Head], Weight: g.Rule.Weight}
	if clause.Head == noClaim {
		return
	}
	var supports []fact.Support
	for _, place := range g.Body {
		switch body := c.claimOf[place]; {
		case body == clause.Head:
			return
		case c.probabilities[place] >= c.options.Threshold:
		case body == noClaim:
			return
		default:
			clause.Body = append(clause.Body, body)
		}
		support := fact.Support{Clause: "rule", Weight: g.Rule.Weight, Path: g.Rule.Text}
		support.Subject, support.Predicate, support.Object = c.merged.Words(place)
		supports = append(supports, support)
	}
	c.result.Claims[clause.Head].Held = ""
	reason := c.result.Claims[clause.Head].OwnReason()
	reason.Support = append(supports, reason.Support...)
	c.result.Clauses = append(c.result.Clauses, clause)
}
