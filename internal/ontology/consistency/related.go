package consistency

import (
	"fmt"

	"espalier/internal/ontology/hierarchy"
)

// checkRelated keeps a concept from coming under one that it is skos:related to, which SKOS forbids.
func (c *Checker) checkRelated(n int, s Statement) (conflict Conflict, found bool) {
	h := c.hierarchy
	terms := h.Ontology().Terms
	if h.IsTerm(s.Subject) && !terms[s.Subject].Concept {
		return Conflict{}, false
	}
	h.Descend(s.Subject, func(below hierarchy.Node) bool {
		if !h.IsTerm(below) {
			return false
		}
		for _, id := range terms[below].Related {
			if above := hierarchy.Node(id); h.IsA(s.Object, above) && !h.IsA(below, above) {
				conflict.Statements = c.appendBehind(c.appendBehind([]int{n}, below, s.Subject), s.Object, above)
				conflict.Reason = fmt.Sprintf("the thesaurus has %s and %s as related, so neither can be under the other",
					c.terms.Label(below), c.terms.Label(above))
				found = true
				break
			}
		}
		return found
	})
	return conflict, found
}
