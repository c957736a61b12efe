package ilp

import (
	"cmp"
	"hash/fnv"
	"slices"

	"espalier/internal/engine/prolog"
)

// maxBottom limits the literals of a bottom clause, and the calls that one mode may make for one layer of it.
const maxBottom = 5000

// literal is a body literal of a bottom clause.
type literal struct {
	*background
	// args holds a variable or a constant for each place.
	args []prolog.Term
	// shape identifies the mode and constants, the same in every run.
	shape uint64
	layer int
}

// bottom is the most specific clause that the modes allow for one example. Every rule is a subset of one.
// The variables of its head are numbered by their first place, and the body's own come after those.
type bottom struct {
	head      *head
	headArgs  []prolog.Term
	literals  []*literal
	variables int
	// producers lists the literals that have each variable as an output.
	producers [][]*literal
}

func (b *bottom) isLocal(arg prolog.Term) bool { return arg.IsVar() && arg.Int() >= len(b.headArgs) }

type typedValue struct{ value, kind prolog.Term }

type knownValue struct {
	value prolog.Term
	layer int
}

// saturator builds one bottom clause.
type saturator struct {
	*evaluator
	*bottom
	seed    prolog.Term
	numbers map[typedValue]int
	byType  map[prolog.Term][]knownValue
	seen    map[uint64]bool
	calls   int
}

// saturate gives the bottom clause of a positive example, or nil if no head mode fits it.
func (e *evaluator) saturate(seed int) *bottom {
	fitting := slices.IndexFunc(e.heads, func(h *head) bool { return h.fits[positive].has(seed) })
	if fitting < 0 {
		return nil
	}
	h := e.heads[fitting]
	s := saturator{
		evaluator: e, bottom: &bottom{head: h}, seed: e.examples[positive].atoms[seed],
		numbers: map[typedValue]int{}, byType: map[prolog.Term][]knownValue{}, seen: map[uint64]bool{},
	}
	for place, value := range h.valuesOf(positive, seed) {
		if !h.constants.has(place) {
			value = s.variable(value, h.types[place], 0)
		}
		s.headArgs, s.variables = append(s.headArgs, value), place+1
	}
	for layer := 1; layer <= e.Layers; layer++ {
		for _, m := range e.body {
			s.calls = 0
			s.bindInputs(m, make([]prolog.Term, len(m.types)), 0, layer, layer == 1)
		}
	}
	s.producers = make([][]*literal, s.variables)
	for _, l := range s.literals {
		for place, arg := range l.args {
			if l.isOutput(place) && slices.Index(l.args, arg) == place {
				s.producers[arg.Int()] = append(s.producers[arg.Int()], l)
			}
		}
	}
	return s.bottom
}

func (s *saturator) variable(value, kind prolog.Term, layer int) prolog.Term {
	number, known := s.numbers[typedValue{value, kind}]
	if !known {
		number = s.variables
		s.variables++
		s.numbers[typedValue{value, kind}] = number
		s.byType[kind] = append(s.byType[kind], knownValue{value, layer})
	}
	return prolog.Var(number)
}

// bindInputs calls a mode with each choice of inputs that the layer before made possible.
func (s *saturator) bindInputs(m *background, values []prolog.Term, place, layer int, fresh bool) {
	switch {
	case s.calls >= maxBottom || len(s.literals) >= maxBottom || s.err != nil:
	case place == len(values):
		if fresh {
			s.calls++
			s.addAnswers(m, values, layer)
		}
	case !m.inputs.has(place):
		s.bindInputs(m, values, place+1, layer, fresh)
	default:
		for _, known := range s.byType[m.types[place]] {
			if known.layer < layer {
				values[place] = known.value
				s.bindInputs(m, values, place+1, layer, fresh || known.layer == layer-1)
			}
		}
	}
}

func (s *saturator) addAnswers(m *background, inputs []prolog.Term, layer int) {
	machine := s.provers[0].machine
	if m.recursive {
		machine = s.recursion
	}
	recall := cmp.Or(m.recall, s.StarRecall)
	values := make([]prolog.Term, len(inputs))
	err := machine.Solve(m.query, inputs, func() bool {
		ground := true
		for place := range values {
			values[place] = machine.Value(prolog.Var(place))
			ground = ground && values[place].IsGround()
		}
		if ground && (!m.recursive || m.fill(values) != s.seed) {
			s.addLiteral(m, values, layer)
		}
		recall--
		return recall > 0 && len(s.literals) < maxBottom
	})
	if !m.recursive {
		s.noteError(m, err)
	}
}

func (s *saturator) addLiteral(m *background, values []prolog.Term, layer int) {
	l := &literal{background: m, args: slices.Clone(values), layer: layer}
	for place, value := range values {
		if !m.constants.has(place) {
			l.args[place] = s.variable(value, m.types[place], layer)
		}
	}
	// Two modes of one predicate can give the same literal.
	if identity := prolog.Hash(uint64(m.template), l.args); !s.seen[identity] {
		s.seen[identity] = true
		l.shape = s.shapeOf(l)
		s.literals = append(s.literals, l)
	}
}

func (e *evaluator) shapeOf(l *literal) uint64 {
	shape := mix(0, uint64(l.number))
	for place, arg := range l.args {
		if l.constants.has(place) {
			shape = mix(shape, e.stableHash(arg))
		}
	}
	return shape
}

// stableHash depends on a constant's text alone, so that choices made by it are the same in every run.
func (e *evaluator) stableHash(constant prolog.Term) uint64 {
	sum, known := e.hashes[constant]
	if !known {
		hash := fnv.New64a()
		hash.Write([]byte(constant.String()))
		sum = hash.Sum64()
		e.hashes[constant] = sum
	}
	return sum
}

func mix(hash, value uint64) uint64 {
	hash = (hash + value + 1) * 0x9e3779b97f4a7c15
	hash = (hash ^ hash>>32) * 0xd6e8feb86659fd93
	return hash ^ hash>>32
}
