package ilp

import (
	"slices"

	"espalier/internal/engine/prolog"
)

// maxPlaces lets a set of places fit in a placeSet.
const maxPlaces = 32

// placeSet has bit i for place i of a mode.
type placeSet uint32

func (s placeSet) has(place int) bool { return s>>place&1 != 0 }

// mode says how a predicate may appear in a clause.
type mode struct {
	number int
	// template is the literal with variable i at place i.
	template          prolog.Term
	types             []prolog.Term
	inputs, constants placeSet
	// recall limits the answers that go into a bottom clause. Zero stands for *.
	recall         int
	inHead, inBody bool
	place          prolog.Place
}

func (m *mode) isOutput(place int) bool { return !(m.inputs | m.constants).has(place) }

// parseMode reads modeh, modeb or mode, with or without a recall.
func parseMode(directive prolog.Term, place prolog.Place) (*mode, error) {
	args := directive.Args()
	m := &mode{inHead: directive.Name() != "modeb", inBody: directive.Name() != "modeh", place: place}
	if recall := args[0]; len(args) == 2 && !recall.Is("*", 0) {
		if !recall.IsInt() || recall.Int() < 1 {
			return nil, place.Fault("write a positive integer or *", "%v is not a recall", recall)
		}
		m.recall = recall.Int()
	}
	literal := args[len(args)-1]
	m.template = m.markPlaces(literal)
	switch {
	case !m.template.IsCallable() || !literal.IsGround():
		return nil, place.Fault("mark arguments as +type, -type or #type, in lower case", "%v is not a mode", literal)
	case len(m.types) > maxPlaces:
		return nil, place.Fault("split the predicate", "a mode can have at most %d places", maxPlaces)
	}
	return m, nil
}

func (m *mode) markPlaces(t prolog.Term) prolog.Term {
	switch {
	case t.Is("+", 1):
		m.inputs |= 1 << len(m.types)
	case t.Is("#", 1):
		m.constants |= 1 << len(m.types)
	case t.Is("-", 1):
	case t.IsCompound():
		args := slices.Clone(t.Args())
		for i, arg := range args {
			args[i] = m.markPlaces(arg)
		}
		return t.With(args...)
	default:
		return t
	}
	m.types = append(m.types, t.Args()[0])
	return prolog.Var(len(m.types) - 1)
}

// fill gives the literal with a term at each place.
func (m *mode) fill(terms []prolog.Term) prolog.Term {
	return m.template.Replace(func(place prolog.Term) prolog.Term { return terms[place.Int()] })
}

// match reports whether a ground term fits a template, and notes the value at each place.
func match(template, t prolog.Term, values []prolog.Term) bool {
	switch {
	case template.IsVar():
		values[template.Int()] = t
		return true
	case template.IsGround():
		return template == t
	case !t.IsCompound() || t.Functor() != template.Functor():
		return false
	}
	for i, arg := range template.Args() {
		if !match(arg, t.Args()[i], values) {
			return false
		}
	}
	return true
}
