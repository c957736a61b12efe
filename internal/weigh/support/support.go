package support

import (
	"slices"

	"espalier/internal/base/group"
)

// Clause is a way in which one true triple makes (x, rel, y) more likely.
// In all but Entailed, the supporter's relation is rel, or one of the two entails the other.
type Clause uint8

// The clauses. The first four are Mandhani and Soderland's; the others vary one argument only.
const (
	Entailed       Clause = iota // (x, rel', y), where rel' entails rel
	Inheritance                  // an ancestor of x, and y
	Hyponymy                     // ancestors of both
	Siblinghood                  // siblings of both
	SubjectSibling               // a sibling of x, and y
	ObjectSibling                // x, and a sibling of y
	SubjectKind                  // a child of x, and y
	ObjectKind                   // x, and a child of y
	ObjectAncestor               // x, and an ancestor of y
	SubjectCousin                // a term with a grandparent of x's, and y
	ClauseCount
)

var clauseNames = [ClauseCount]string{
	"entailment", "inheritance", "hyponymy", "siblinghood", "subject's sibling", "object's sibling",
	"kind of subject", "kind of object", "object's ancestor", "subject's cousin",
}

func (c Clause) String() string { return clauseNames[c] }

const (
	// maxSupporters is where counting stops: more add next to nothing, and would cost time by the pair.
	maxSupporters = 15
	// maxExamined bounds the search of one group when few of its triples qualify.
	maxExamined = 96
)

// Supporters appends the places of the triples that support the one at the given place.
func (e *Evidence) Supporters(into []int32, place int32, clause Clause) []int32 {
	// A triple is searched for its features, its clauses and its explanation, and mostly in vain.
	if e.barren[place].Load()&(1<<clause) != 0 {
		return into
	}
	s := search{e: e, triple: e.pool.Triples[place], found: into, start: len(into)}
	x, y := s.triple.Subject, s.triple.Object
	// Each case says which argument has to differ, and where to look.
	switch clause {
	case Entailed:
		s.entailing(e.exact.group(x, y), false)
		s.entailing(e.exact.group(y, x), true)
	case Inheritance:
		s.within(&e.exact, e.subjectsAbove.Of(x), y)
	case Hyponymy:
		s.within(&e.exact, e.subjectsAbove.Of(x), e.objectsAbove.Of(y)...)
	case Siblinghood:
		s.otherSubject, s.otherObject = true, true
		s.within(&e.bothParents, e.parents.Of(x), e.parents.Of(y)...)
	case SubjectSibling:
		s.otherSubject = true
		s.within(&e.subjectParent, e.parents.Of(x), y)
	case ObjectSibling:
		s.otherObject = true
		s.within(&e.objectParent, []int32{x}, e.parents.Of(y)...)
	case SubjectKind:
		s.otherSubject = true
		s.within(&e.subjectParent, []int32{x}, y)
	case ObjectKind:
		s.otherObject = true
		s.within(&e.objectParent, []int32{x}, y)
	case ObjectAncestor:
		s.within(&e.exact, []int32{x}, e.objectsAbove.Of(y)...)
	case SubjectCousin:
		s.otherSubject, s.noSibling = true, true
		s.within(&e.subjectGrandparent, e.grandparents.Of(x), y)
	}
	if len(s.found) == s.start {
		e.barren[place].Or(1 << clause)
	}
	return s.found
}

// search collects one triple's supporters under one clause.
type search struct {
	e                                    *Evidence
	triple                               Triple
	otherSubject, otherObject, noSibling bool
	found                                []int32
	start                                int
}

func (s *search) full() bool { return len(s.found)-s.start >= maxSupporters }

func (s *search) entailing(group []entry, turned bool) {
	for _, other := range group[:min(len(group), maxExamined)] {
		if other.relation == s.triple.Relation {
			continue
		}
		if _, entails := s.e.entails[entailmentKey{other.relation, s.triple.Relation, turned}]; entails {
			s.take(other.triple)
		}
	}
}

func (s *search) within(x *index, firsts []int32, seconds ...int32) {
	for _, first := range firsts {
		if len(x.row(first)) == 0 {
			continue
		}
		for _, second := range seconds {
			if group := x.group(first, second); len(group) > 0 {
				s.withRelatedRelation(group)
			}
			if s.full() {
				return
			}
		}
	}
}

// withRelatedRelation walks the group and the related relations together, leaping over what the other lacks.
func (s *search) withRelatedRelation(group []entry) {
	related := s.e.related[s.triple.Relation]
	for examined := 0; len(group) > 0 && len(related) > 0 && examined < maxExamined && !s.full(); examined++ {
		switch next := group[0]; {
		case next.relation == related[0]:
			s.take(next.triple)
			group = group[1:]
		case next.relation < related[0]:
			group = group[firstFrom(group, next.second, related[0]):]
		default:
			skip, _ := slices.BinarySearch(related, next.relation)
			related = related[skip:]
		}
	}
}

func (s *search) take(place int32) {
	other := s.e.pool.Triples[place]
	switch {
	case s.full(),
		s.otherSubject && other.Subject == s.triple.Subject,
		s.otherObject && other.Object == s.triple.Object,
		s.noSibling && s.e.areSiblings(other.Subject, s.triple.Subject),
		slices.Contains(s.found[s.start:], place):
	default:
		s.found = append(s.found, place)
	}
}

func (e *Evidence) areSiblings(a, b int32) bool {
	return slices.ContainsFunc(e.parents.Of(a), func(parent int32) bool { return slices.Contains(e.parents.Of(b), parent) })
}

// Meet gives the term that ties two arguments of a clause together: the higher of them, or the one above both.
func (e *Evidence) Meet(a, b int32) int32 {
	isAbove := func(high, low int32) bool {
		return slices.Contains(e.parents.Of(low), high) || slices.Contains(e.subjectsAbove.Of(low), high) ||
			slices.Contains(e.objectsAbove.Of(low), high)
	}
	if isAbove(b, a) {
		return b
	}
	if isAbove(a, b) {
		return a
	}
	for _, above := range []*group.Lists{&e.parents, &e.grandparents} {
		for _, term := range above.Of(a) {
			if slices.Contains(above.Of(b), term) {
				return term
			}
		}
	}
	return b
}
