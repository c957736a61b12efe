package support

import (
	"slices"
	"sync/atomic"

	"espalier/internal/base/group"
	"espalier/internal/base/parallel"
	"espalier/internal/ontology"
	"espalier/internal/ontology/hierarchy"
)

const (
	// maxAncestors is how many of a term's nearest ancestors may lend it support. Those above say little about it.
	maxAncestors = 6
	// maxParents bounds the indexes on a taxonomy in which terms have very many parents.
	maxParents = 4
	// maxVisited bounds the search for those ancestors.
	maxVisited = 32
)

// Evidence is a pool, indexed over a taxonomy. Threads may share it.
type Evidence struct {
	// Entailments are sorted best first.
	Entailments []Entailment

	pool    *Pool
	jobs    int
	entails map[entailmentKey]struct{}
	// related holds, for each relation, itself and those that it entails or that entail it.
	related [][]int32

	bySubject, byObject, byRelation group.Lists
	// sameSubject and sameObject count the triples that have that argument and the relation in common with each.
	sameSubject, sameObject []int32

	// barren has a bit for each clause under which a triple is known to have no supporter.
	barren []atomic.Uint32

	parents, grandparents group.Lists
	// subjectsAbove and objectsAbove hold each term's ancestors that some triple has in that place.
	subjectsAbove, objectsAbove group.Lists
	// The indexes file a triple under its own arguments, or under those above them.
	exact, subjectParent, objectParent, bothParents, subjectGrandparent index
}

// groupTriples lists the places of the triples by a key.
func groupTriples(triples []Triple, keys int, keyOf func(Triple) int32) group.Lists {
	return group.By(len(triples), keys, func(place int) int32 { return keyOf(triples[place]) })
}

// Gather indexes a pool and learns its entailments, in time that grows with the number of triples, not of their pairs.
func Gather(pool *Pool, taxonomy Taxonomy, jobs int) *Evidence {
	e := &Evidence{pool: pool, jobs: jobs, barren: make([]atomic.Uint32, len(pool.Triples))}
	triples, terms := pool.Triples, taxonomy.Terms
	parallel.Do(jobs,
		func() { e.bySubject = groupTriples(triples, terms, func(t Triple) int32 { return t.Subject }) },
		func() { e.byObject = groupTriples(triples, terms, func(t Triple) int32 { return t.Object }) },
		func() {
			e.byRelation = groupTriples(triples, len(pool.Relations), func(t Triple) int32 { return t.Relation })
		},
	)
	itself := group.Collect(terms, func(into []int32, term int32) []int32 { return append(into, term) })
	parallel.Do(jobs,
		func() { e.climb(taxonomy) },
		func() { e.exact = newIndex(triples, terms, itself.Of, itself.Of) },
		func() { e.sameSubject, e.sameObject = e.countByRelation(&e.bySubject), e.countByRelation(&e.byObject) },
	)
	parallel.Do(jobs,
		func() { e.useEntailments(e.learnEntailments()) },
		func() { e.bothParents = newIndex(triples, terms, e.parents.Of, e.parents.Of) },
		func() { e.subjectGrandparent = newIndex(triples, terms, e.grandparents.Of, itself.Of) },
		func() { e.subjectParent = newIndex(triples, terms, e.parents.Of, itself.Of) },
		func() { e.objectParent = newIndex(triples, terms, itself.Of, e.parents.Of) },
	)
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
func (e *Evidence) countByRelation(by *group.Lists) []int32 {
	triples := e.pool.Triples
	counts, tallies := make([]int32, len(triples)), make([]int32, len(e.pool.Relations))
	for key := range int32(by.Keys()) {
		places := by.Of(key)
		for _, place := range places {
			tallies[triples[place].Relation]++
		}
		for _, place := range places {
			counts[place] = tallies[triples[place].Relation]
		}
		for _, place := range places {
			tallies[triples[place].Relation] = 0
		}
	}
	return counts
}

// climb lists what lies above each term that is an argument.
func (e *Evidence) climb(taxonomy Taxonomy) {
	isSubject := func(term int32) bool { return len(e.bySubject.Of(term)) > 0 }
	isObject := func(term int32) bool { return len(e.byObject.Of(term)) > 0 }
	// The hierarchy gets a term's links when they are first needed, as most terms lie above no argument.
	linked, isLinked := hierarchy.New(&ontology.Ontology{}), make([]bool, taxonomy.Terms)
	link := func(term int32) []hierarchy.Node {
		if !isLinked[term] {
			isLinked[term] = true
			all := taxonomy.Parents(term)
			for _, parent := range all[:min(len(all), maxParents)] {
				linked.AddParent(hierarchy.Node(term), hierarchy.Node(parent))
			}
		}
		return linked.AddedParents(hierarchy.Node(term))
	}
	parentsOf := func(terms func(int32) []int32) group.Lists {
		return group.Collect(taxonomy.Terms, func(into []int32, term int32) []int32 {
			start := len(into)
			for _, below := range terms(term) {
				for _, parent := range link(below) {
					if len(into)-start < maxParents && !slices.Contains(into[start:], int32(parent)) {
						into = append(into, int32(parent))
					}
				}
			}
			return into
		})
	}
	e.parents = parentsOf(func(term int32) []int32 {
		if isSubject(term) || isObject(term) {
			return []int32{term}
		}
		return nil
	})
	e.grandparents = parentsOf(e.parents.Of)
	above := func(wanted func(int32) bool) group.Lists {
		return group.Collect(taxonomy.Terms, func(into []int32, term int32) []int32 {
			if start, visited := len(into), 0; wanted(term) {
				linked.Climb(hierarchy.Node(term), func(n hierarchy.Node) bool {
					if link(int32(n)); visited > 0 && wanted(int32(n)) {
						into = append(into, int32(n))
					}
					visited++
					return len(into)-start == maxAncestors || visited == maxVisited
				})
			}
			return into
		})
	}
	e.subjectsAbove, e.objectsAbove = above(isSubject), above(isObject)
}

// Places lists the wanted triples by subject, so that neighbouring searches for supporters read the same rows.
func (e *Evidence) Places(wanted func(place int32) bool) (places []int32) {
	for _, place := range e.bySubject.All() {
		if wanted(place) {
			places = append(places, place)
		}
	}
	return places
}

// WithSubject gives the places of the triples that have a subject.
func (e *Evidence) WithSubject(term int32) []int32 { return e.bySubject.Of(term) }

// WithObject gives the places of the triples that have an object.
func (e *Evidence) WithObject(term int32) []int32 { return e.byObject.Of(term) }

// WithRelation gives the places of the triples that have a relation.
func (e *Evidence) WithRelation(relation int32) []int32 { return e.byRelation.Of(relation) }
