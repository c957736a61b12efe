package judge

import (
	"slices"
	"sync/atomic"
)

const (
	// maxAncestors is how many of a term's nearest ancestors may lend it support. Those above say little about it.
	maxAncestors = 6
	// maxParents bounds the indexes on a taxonomy in which terms have very many parents.
	maxParents = 4
)

// Evidence is a pool, indexed over a taxonomy. Threads may share it.
type Evidence struct {
	// Entailments are sorted best first.
	Entailments []Entailment

	pool    *Pool
	entails map[entailmentKey]struct{}
	// related holds, for each relation, itself and those that it entails or that entail it.
	related [][]int32

	bySubject, byObject, byRelation groups
	// sameSubject and sameObject count the triples that have that argument and the relation in common with each.
	sameSubject, sameObject []int32

	// barren has a bit for each clause under which a triple is known to have no supporter.
	barren []atomic.Uint32

	parents, grandparents groups
	// subjectsAbove and objectsAbove hold each term's ancestors that some triple has in that place.
	subjectsAbove, objectsAbove groups
	// The indexes file a triple under its own arguments, or under those above them.
	exact, subjectParent, objectParent, bothParents, subjectGrandparent index
}

// groups is a list of lists in two flat arrays.
type groups struct{ starts, members []int32 }

func (g *groups) of(key int32) []int32 { return g.members[g.starts[key]:g.starts[key+1]] }

// listEach collects what fill appends for each key.
func listEach(keys int, fill func(into []int32, key int32) []int32) groups {
	g := groups{starts: make([]int32, keys+1)}
	for key := range int32(keys) {
		g.members = fill(g.members, key)
		g.starts[key+1] = int32(len(g.members))
	}
	return g
}

// groupTriples lists the places of the triples by a key.
func groupTriples(triples []Triple, keys int, keyOf func(Triple) int32) groups {
	starts := make([]int32, keys+2)
	for _, triple := range triples {
		starts[keyOf(triple)+2]++
	}
	for i := 1; i < len(starts); i++ {
		starts[i] += starts[i-1]
	}
	members := make([]int32, len(triples))
	for place, triple := range triples {
		next := &starts[keyOf(triple)+1]
		members[*next] = int32(place)
		*next++
	}
	return groups{starts[:keys+1], members}
}

// Gather indexes a pool and learns its entailments, in time that grows with the number of triples, not of their pairs.
func Gather(pool *Pool, taxonomy Taxonomy) *Evidence {
	e := &Evidence{pool: pool, barren: make([]atomic.Uint32, len(pool.Triples))}
	triples, terms := pool.Triples, taxonomy.Terms
	e.bySubject = groupTriples(triples, terms, func(t Triple) int32 { return t.Subject })
	e.byObject = groupTriples(triples, terms, func(t Triple) int32 { return t.Object })
	e.byRelation = groupTriples(triples, len(pool.Relations), func(t Triple) int32 { return t.Relation })
	e.sameSubject, e.sameObject = e.countByRelation(&e.bySubject), e.countByRelation(&e.byObject)
	e.climb(taxonomy)

	itself := listEach(terms, func(into []int32, term int32) []int32 { return append(into, term) })
	e.exact = newIndex(triples, terms, itself.of, itself.of)
	e.subjectParent = newIndex(triples, terms, e.parents.of, itself.of)
	e.objectParent = newIndex(triples, terms, itself.of, e.parents.of)
	e.bothParents = newIndex(triples, terms, e.parents.of, e.parents.of)
	e.subjectGrandparent = newIndex(triples, terms, e.grandparents.of, itself.of)
	e.useEntailments(e.learnEntailments())
	return e
}

// Pool gives the triples that the evidence was gathered from.
func (e *Evidence) Pool() *Pool { return e.pool }

// Find gives the place of a triple in the pool.
func (e *Evidence) Find(triple Triple) (place int32, found bool) {
	row := e.exact.row(triple.Subject)
	i := firstFrom(row, triple.Object, triple.Relation)
	if i == len(row) || row[i].second != triple.Object || row[i].relation != triple.Relation {
		return 0, false
	}
	return row[i].triple, true
}

// countByRelation counts, for each triple, the members of its group that have its relation.
func (e *Evidence) countByRelation(by *groups) []int32 {
	triples := e.pool.Triples
	counts, tallies := make([]int32, len(triples)), make([]int32, len(e.pool.Relations))
	for key := range int32(len(by.starts) - 1) {
		group := by.of(key)
		for _, place := range group {
			tallies[triples[place].Relation]++
		}
		for _, place := range group {
			counts[place] = tallies[triples[place].Relation]
		}
		for _, place := range group {
			tallies[triples[place].Relation] = 0
		}
	}
	return counts
}

// climb lists what lies above each term that is an argument.
func (e *Evidence) climb(taxonomy Taxonomy) {
	isSubject := func(term int32) bool { return len(e.bySubject.of(term)) > 0 }
	isObject := func(term int32) bool { return len(e.byObject.of(term)) > 0 }
	parents := func(term int32) []int32 {
		all := taxonomy.Parents(term)
		return all[:min(len(all), maxParents)]
	}
	e.parents = listEach(taxonomy.Terms, func(into []int32, term int32) []int32 {
		if !isSubject(term) && !isObject(term) {
			return into
		}
		return append(into, parents(term)...)
	})
	e.grandparents = listEach(taxonomy.Terms, func(into []int32, term int32) []int32 {
		start := len(into)
		for _, parent := range e.parents.of(term) {
			for _, above := range parents(parent) {
				if len(into)-start < maxParents && !slices.Contains(into[start:], above) {
					into = append(into, above)
				}
			}
		}
		return into
	})
	var queue []int32
	above := func(wanted func(int32) bool) groups {
		return listEach(taxonomy.Terms, func(into []int32, term int32) []int32 {
			if !wanted(term) {
				return into
			}
			const maxVisited = 32
			start := len(into)
			queue = append(queue[:0], term)
			for i := 0; i < len(queue) && len(queue) < maxVisited; i++ {
				for _, parent := range parents(queue[i]) {
					if slices.Contains(queue, parent) {
						continue
					}
					if queue = append(queue, parent); wanted(parent) && len(into)-start < maxAncestors {
						into = append(into, parent)
					}
				}
			}
			return into
		})
	}
	e.subjectsAbove, e.objectsAbove = above(isSubject), above(isObject)
}

// WithSubject gives the places of the triples that have a subject.
func (e *Evidence) WithSubject(term int32) []int32 { return e.bySubject.of(term) }

// WithObject gives the places of the triples that have an object.
func (e *Evidence) WithObject(term int32) []int32 { return e.byObject.of(term) }

// WithRelation gives the places of the triples that have a relation.
func (e *Evidence) WithRelation(relation int32) []int32 { return e.byRelation.of(relation) }
