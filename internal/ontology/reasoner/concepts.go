package reasoner

import (
	"encoding/binary"
	"slices"

	"espalier/internal/ontology"
)

// concept is a class expression in negation normal form. Each is stored once, next to its negation.
type concept int32

const (
	top    concept = 0
	bottom concept = 1
)

func (c concept) not() concept { return c ^ 1 }

type kind uint8

// The kinds, in the order in which the choices of an Or are tried: those that ask least come first.
const (
	notAtom kind = iota
	atMost       // at most 0 is how "only" is written
	or
	and
	atom
	atLeast
)

const noTerm ontology.TermID = -1

type definition struct {
	kind       kind
	individual bool
	term       ontology.TermID
	role       role
	number     int32
	filler     concept
	parts      []concept
	// implied is what an atom brings with it. The ontology's own share is added when first needed.
	implied  []concept
	unfolded bool
}

// store interns concepts.
type store struct {
	concepts     []definition
	junctions    map[string]concept
	restrictions map[[3]int32]concept
}

func newStore() store {
	return store{[]definition{{kind: and}, {kind: or}}, map[string]concept{}, map[[3]int32]concept{}}
}

func (s *store) add(positive, negative definition) concept {
	s.concepts = append(s.concepts, positive, negative)
	return concept(len(s.concepts) - 2)
}

func (s *store) fresh(individual bool) concept {
	return s.add(definition{kind: atom, term: noTerm, individual: individual, unfolded: true}, definition{kind: notAtom})
}

func (s *store) isIndividual(c concept) bool { return s.concepts[c].individual }

func (s *store) all(parts ...concept) concept {
	var flat []concept
	for _, part := range parts {
		if s.concepts[part].kind == and {
			flat = append(flat, s.concepts[part].parts...)
		} else {
			flat = append(flat, part)
		}
	}
	flat, key := normalised(flat)
	switch c, known := s.junctions[key]; {
	case known:
		return c
	case len(flat) == 0:
		return top
	case len(flat) == 1 || flat[0] == bottom:
		return flat[0]
	}
	choices := negated(flat)
	slices.SortStableFunc(choices, func(a, b concept) int { return int(s.concepts[a].kind) - int(s.concepts[b].kind) })
	s.junctions[key] = s.add(definition{kind: and, parts: flat}, definition{kind: or, parts: choices})
	return s.junctions[key]
}

func (s *store) any(parts ...concept) concept { return s.all(negated(parts)...).not() }

func (s *store) some(r role, filler concept) concept { return s.atLeast(1, r, filler) }

func (s *store) atLeast(number int32, r role, filler concept) concept {
	if number == 0 {
		return top
	}
	key := [3]int32{number, int32(r), int32(filler)}
	c, known := s.restrictions[key]
	if !known {
		c = s.add(definition{kind: atLeast, number: number, role: r, filler: filler},
			definition{kind: atMost, number: number - 1, role: r, filler: filler})
		s.restrictions[key] = c
	}
	return c
}

func negated(concepts []concept) []concept {
	negations := make([]concept, len(concepts))
	for i, c := range concepts {
		negations[i] = c.not()
	}
	return negations
}

// normalised sorts a set of concepts in place, and gives its key.
func normalised(set []concept) ([]concept, string) {
	slices.Sort(set)
	set = slices.Compact(set)
	key := make([]byte, 0, 128)
	for _, c := range set {
		key = binary.AppendUvarint(key, uint64(c))
	}
	return set, string(key)
}
