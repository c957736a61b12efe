// Package prolog reads background knowledge written in Prolog and proves goals against it.
//
// A Program is data: it cannot run commands, write files or change itself, and every proof is bounded.
// Build a Program first, then give each goroutine its own Machine.
package prolog

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"
)

// Term is a variable, atom, number or compound in one word. Terms are interned for the life of the process,
// so two are identical exactly when they are ==. The zero Term is no term.
type Term uint64

// The top 16 bits hold a tag. A float is its own bits shifted past the tags, which only NaN would wrap into.
const (
	tagShift = 48
	payload  = 1<<tagShift - 1

	tagVar    = 1
	tagAtom   = 2
	tagInt    = 3
	tagGround = 4 // a compound without variables
	tagOpen   = 5 // a compound with variables
	tagFloat  = 6
)

// The limits of terms.
const (
	MaxInt   = 1<<(tagShift-1) - 1
	MaxArity = 1024
)

// Int gives an integer, which must lie within ±MaxInt.
func Int(n int) Term { return tagInt<<tagShift | Term(n)&payload }

// Float gives a floating-point number, which must not be NaN.
func Float(x float64) Term { return Term(math.Float64bits(x)) + tagFloat<<tagShift }

// Var gives a variable. The variables of a clause or goal are numbered from 0.
func Var(number int) Term { return tagVar<<tagShift | Term(number) }

// Compound gives name(args...), or the atom if there are no arguments.
func Compound(name string, args ...Term) Term { return Atom(name).With(args...) }

// List gives a Prolog list.
func List(items ...Term) Term { return listWithTail(items, Nil) }

func listWithTail(items []Term, tail Term) Term {
	for _, item := range slices.Backward(items) {
		tail = atomCons.With(item, tail)
	}
	return tail
}

func (t Term) tag() Term { return t >> tagShift }

// IsVar reports whether t is a variable.
func (t Term) IsVar() bool { return t.tag() == tagVar }

// IsAtom reports whether t is an atom.
func (t Term) IsAtom() bool { return t.tag() == tagAtom }

// IsInt reports whether t is an integer.
func (t Term) IsInt() bool { return t.tag() == tagInt }

// IsFloat reports whether t is a floating-point number.
func (t Term) IsFloat() bool { return t.tag() >= tagFloat }

// IsNumber reports whether t is an integer or a float.
func (t Term) IsNumber() bool { return t.IsInt() || t.IsFloat() }

// IsCompound reports whether t has arguments.
func (t Term) IsCompound() bool { return t.tag()&^1 == tagGround }

// IsCallable reports whether t can be a goal.
func (t Term) IsCallable() bool { return t.IsAtom() || t.IsCompound() }

// IsGround reports whether t is free of variables.
func (t Term) IsGround() bool { return t.tag()&^4 != tagVar }

// Int gives the value of an integer, or the number of a variable.
func (t Term) Int() int { return int(int64(t<<(64-tagShift)) >> (64 - tagShift)) }

// Float gives the value of any number.
func (t Term) Float() float64 {
	if t.IsInt() {
		return float64(t.Int())
	}
	return math.Float64frombits(uint64(t - tagFloat<<tagShift))
}

// Is reports whether t has the given name and arity.
func (t Term) Is(name string, arity int) bool {
	return t.IsCallable() && len(t.Args()) == arity && t.Name() == name
}

// Items gives the items of a list, or false if t is not a proper list.
func (t Term) Items() ([]Term, bool) {
	var items []Term
	for t.isCons() {
		items, t = append(items, t.Args()[0]), t.Args()[1]
	}
	return items, t == Nil
}

func (t Term) isCons() bool { return t.IsCompound() && t.Functor() == functorOf(atomCons, 2) }

// Replace gives t with each variable replaced.
func (t Term) Replace(with func(variable Term) Term) Term {
	switch t.tag() {
	case tagVar:
		return with(t)
	case tagOpen:
		args := slices.Clone(t.Args())
		for i, arg := range args {
			args[i] = arg.Replace(with)
		}
		return t.With(args...)
	}
	return t
}

// variables gives one more than the highest variable number in t.
func (t Term) variables() int {
	count := 0
	for t.tag() == tagOpen {
		args := t.Args()
		for _, arg := range args[:len(args)-1] {
			count = max(count, arg.variables())
		}
		t = args[len(args)-1]
	}
	if t.IsVar() {
		return max(count, t.Int()+1)
	}
	return count
}

// Functor is a name and an arity, such as member/2.
type Functor uint64

// NewFunctor gives name/arity.
func NewFunctor(name string, arity int) Functor { return functorOf(Atom(name), arity) }

func functorOf(atom Term, arity int) Functor { return Functor(atom&payload)<<16 | Functor(arity) }

func (f Functor) atom() Term { return tagAtom<<tagShift | Term(f>>16) }

// Arity gives the number of arguments.
func (f Functor) Arity() int { return int(uint16(f)) }

func (f Functor) String() string { return fmt.Sprintf("%v/%d", f.atom(), f.Arity()) }

// Compare gives the standard order of terms: variables, numbers, atoms, compounds.
func Compare(a, b Term) int {
	for a != b {
		if order := cmp.Compare(a.rank(), b.rank()); order != 0 {
			return order
		}
		switch {
		case a.IsVar():
			return cmp.Compare(a, b)
		case a.IsNumber():
			// Of equal numbers the float comes first.
			return cmp.Or(cmp.Compare(a.Float(), b.Float()), cmp.Compare(b, a))
		}
		left, right := a.Args(), b.Args()
		if order := cmp.Or(len(left)-len(right), strings.Compare(a.Name(), b.Name())); order != 0 {
			return order
		}
		first := 0
		for left[first] == right[first] {
			first++
		}
		a, b = left[first], right[first]
	}
	return 0
}

func (t Term) rank() int {
	switch {
	case t.IsVar():
		return 0
	case t.IsNumber():
		return 1
	case t.IsAtom():
		return 2
	}
	return 3
}
