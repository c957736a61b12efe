package place

import (
	"slices"

	"espalier/internal/ontology"
)

func (q *query) isHidden(term ontology.TermID) bool {
	return !q.isLive(term) || slices.Contains(q.Hidden, term)
}

func (q *query) sees(n *name) bool { return !q.isHidden(n.term) && (!q.Unnamed || n.key != q.name.key) }

func (q *query) parentsOf(term ontology.TermID) []ontology.TermID {
	return q.through(term, q.links[upwards])
}

func (q *query) childrenOf(term ontology.TermID) []ontology.TermID {
	return q.through(term, q.links[downwards])
}

const upwards, downwards = 0, 1

// links are a term's parents or its children.
type links struct {
	terms []ontology.TermID
	// allLive saves looking at each of them.
	allLive bool
}

func (c *catalogue) noteLiveLinks() {
	isDead := func(term ontology.TermID) bool { return !c.isLive(term) }
	for _, all := range c.links {
		for i := range all {
			all[i].allLive = !slices.ContainsFunc(all[i].terms, isDead)
		}
	}
}

// through follows links from a term, and on through the terms that are hidden.
func (q *query) through(term ontology.TermID, all []links) []ontology.TermID {
	own := all[term]
	if own.allLive && !slices.ContainsFunc(q.Hidden, func(hidden ontology.TermID) bool { return slices.Contains(own.terms, hidden) }) {
		return own.terms
	}
	var visible []ontology.TermID
	passed := []ontology.TermID{term}
	for i := 0; i < len(passed); i++ {
		for _, next := range all[passed[i]].terms {
			if q.isHidden(next) {
				passed = appendNew(passed, next)
			} else {
				visible = append(visible, next)
			}
		}
	}
	slices.Sort(visible)
	return slices.Compact(visible)
}

// ancestor is a class, and the number of steps up to it.
type ancestor struct {
	class ontology.TermID
	steps int
}

// ancestorsOf gives the nearest first. The slice may be shared.
func (q *query) ancestorsOf(term ontology.TermID) []ancestor {
	all := q.knownAncestors(term)
	if len(q.Hidden) > 0 && slices.ContainsFunc(all, func(a ancestor) bool { return slices.Contains(q.Hidden, a.class) }) {
		return q.climb(term)
	}
	return all
}

// knownAncestors gives those that a term has when nothing is hidden.
func (w *worker) knownAncestors(term ontology.TermID) []ancestor {
	return w.ancestors.of(term, func(term ontology.TermID) []ancestor { return (&query{worker: w}).climb(term) })
}

func (q *query) climb(term ontology.TermID) []ancestor {
	const mostAncestors = 64
	found := append(make([]ancestor, 0, 8), ancestor{term, 0})
	for i := 0; i < len(found); i++ {
		for _, parent := range q.parentsOf(found[i].class) {
			if len(found) <= mostAncestors && !slices.ContainsFunc(found, func(a ancestor) bool { return a.class == parent }) {
				found = append(found, ancestor{parent, found[i].steps + 1})
			}
		}
	}
	return slices.Clip(found[1:])
}
