package prolog

import (
	"cmp"
	"slices"
)

// builtin is a predicate with at most one answer. Its arguments are dereferenced.
type builtin func(m *Machine, args []value) bool

type namedBuiltin struct {
	name  string
	arity int
	run   builtin
}

func builtins() []namedBuiltin {
	return slices.Concat(typeTests(), comparisons(), textBuiltins(), refusals(), []namedBuiltin{
		{"=", 2, func(m *Machine, args []value) bool { return m.unify(args[0], args[1]) }},
		{"is", 2, func(m *Machine, args []value) bool {
			result := m.evaluate(args[1], 0)
			return result != 0 && m.unifyTerm(args[0], result)
		}},
		{"compare", 3, func(m *Machine, args []value) bool {
			order := cmp.Compare(Compare(m.standalone(args[1]), m.standalone(args[2])), 0)
			return m.unifyTerm(args[0], Atom("<=>"[order+1:order+2]))
		}},
		{"copy_term", 2, func(m *Machine, args []value) bool {
			term, _ := m.capture(args[0])
			return m.unify(args[1], m.fresh(term))
		}},
		{"term_variables", 2, func(m *Machine, args []value) bool {
			_, variables := m.capture(args[0])
			return m.unify(args[1], m.restore(List(newVariables(len(variables))...), variables))
		}},
		{"$arg", 3, func(m *Machine, args []value) bool {
			position := args[0].term.Int() - 1
			return 0 <= position && position < len(args[1].term.Args()) && m.unify(args[2], args[1].arg(position))
		}},
		{"functor", 3, functorBuiltin},
		{"=..", 2, univ},
		{"findall", 3, findAll},
		{"sort", 2, sorter(func(items []Term) []Term { slices.SortFunc(items, Compare); return slices.Compact(items) })},
		{"msort", 2, sorter(func(items []Term) []Term { slices.SortFunc(items, Compare); return items })},
		{"keysort", 2, sorter(sortByKey)},
	})
}

func typeTests() []namedBuiltin {
	is := func(test func(Term) bool) builtin {
		return func(_ *Machine, args []value) bool { return test(args[0].term) }
	}
	return []namedBuiltin{
		{"var", 1, is(Term.IsVar)},
		{"nonvar", 1, is(func(t Term) bool { return !t.IsVar() })},
		{"atom", 1, is(func(t Term) bool { return t.IsAtom() && t != Nil })},
		{"number", 1, is(Term.IsNumber)},
		{"integer", 1, is(Term.IsInt)},
		{"float", 1, is(Term.IsFloat)},
		{"atomic", 1, is(func(t Term) bool { return t.IsAtom() || t.IsNumber() })},
		{"compound", 1, is(Term.IsCompound)},
		{"callable", 1, is(Term.IsCallable)},
		{"ground", 1, func(m *Machine, args []value) bool { return m.ground(args[0]) != 0 }},
	}
}

func comparisons() []namedBuiltin {
	var all []namedBuiltin
	for _, each := range []struct {
		ofNumbers, ofTerms string
		holds              [3]bool // if less, equal and greater
	}{
		{"=:=", "==", [3]bool{false, true, false}},
		{`=\=`, `\==`, [3]bool{true, false, true}},
		{"<", "@<", [3]bool{true, false, false}},
		{">", "@>", [3]bool{false, false, true}},
		{"=<", "@=<", [3]bool{true, true, false}},
		{">=", "@>=", [3]bool{false, true, true}},
	} {
		all = append(all, namedBuiltin{each.ofNumbers, 2, func(m *Machine, args []value) bool {
			a, b := m.evaluate(args[0], 0), m.evaluate(args[1], 0)
			return a != 0 && b != 0 && each.holds[1+cmp.Compare(a.Float(), b.Float())]
		}}, namedBuiltin{each.ofTerms, 2, func(m *Machine, args []value) bool {
			return each.holds[1+cmp.Compare(Compare(m.standalone(args[0]), m.standalone(args[1])), 0)]
		}})
	}
	return all
}

// refusals are the usual predicates with side effects. Failing in silence would hide that a program relies on one.
func refusals() []namedBuiltin {
	var all []namedBuiltin
	for arity, names := range [][]string{
		{"halt"},
		{"assert", "asserta", "assertz", "retract", "retractall", "shell", "halt", "tell", "see", "consult", "delete_file", "throw"},
		{"shell", "nb_setval", "b_setval"},
		{"open", "process_create", "catch"},
		{"open"},
	} {
		for _, name := range names {
			all = append(all, namedBuiltin{name, arity, func(m *Machine, _ []value) bool {
				return m.fail("%s/%d is not available: background knowledge is data, without side effects", name, arity)
			}})
		}
	}
	return all
}

func newVariables(count int) []Term {
	variables := make([]Term, count)
	for i := range variables {
		variables[i] = Var(i)
	}
	return variables
}

// misuse ends the proof because a built-in cannot work with an argument.
func (m *Machine) misuse(wanted string, got value) bool {
	return m.fail("%v needs %s, not %s", m.current.functor, wanted, m.show(got))
}

func functorBuiltin(m *Machine, args []value) bool {
	term, name, arity := args[0].term, args[1].term, args[2].term
	switch {
	case term.IsCompound():
		return m.unifyTerm(args[1], term.Functor().atom()) && m.unifyTerm(args[2], Int(len(term.Args())))
	case !term.IsVar():
		return m.unifyTerm(args[1], term) && m.unifyTerm(args[2], Int(0))
	case !arity.IsInt() || arity.Int() < 0 || arity.Int() > MaxArity:
		return m.misuse("an arity", args[2])
	case arity == Int(0):
		return m.unify(args[0], args[1])
	case !name.IsAtom():
		return m.misuse("a name", args[1])
	}
	return m.unify(args[0], m.fresh(name.With(newVariables(arity.Int())...)))
}

func univ(m *Machine, args []value) bool {
	if term := args[0].term; !term.IsVar() {
		if term.IsCompound() {
			term = term.Functor().atom()
		}
		return m.unify(args[1], value{atomCons.With(term, List(args[0].term.Args()...)), args[0].env})
	}
	list, variables := m.capture(args[1])
	items, proper := list.Items()
	switch {
	case proper && len(items) == 1:
		return m.unify(args[0], m.restore(items[0], variables))
	case !proper || len(items) == 0 || len(items) > MaxArity || !items[0].IsAtom():
		return m.misuse("a list that starts with a name", args[1])
	}
	return m.unify(args[0], m.restore(items[0].With(items[1:]...), variables))
}

func findAll(m *Machine, args []value) bool {
	const maxNested = 10_000
	if m.nested >= maxNested {
		return m.exceed("goes more than %d calls deep", maxNested)
	}
	template, result := args[0], args[2]
	m.pushChoice(state{}, candidates{}, false)
	base := len(m.choices)
	clause, env := m.compileGoal(args[1], nil)
	if clause == nil {
		return false
	}
	var answers []Term
	numbered := 0
	start := state{goal: clause.code, env: env, cut: int32(base), parent: noFrame, depth: m.depth + 1}
	m.nested++
	for more := m.solve(start, base); more; more = m.solveAgain(base) {
		answer, variables := m.capture(template)
		answers = append(answers, answer.Replace(func(variable Term) Term { return Var(numbered + variable.Int()) }))
		numbered += len(variables)
	}
	m.nested--
	if m.err != nil {
		return false
	}
	m.popChoice()
	return m.unify(result, value{List(answers...), m.allocate(numbered)})
}

func sorter(arrange func([]Term) []Term) builtin {
	return func(m *Machine, args []value) bool {
		items, proper := m.standalone(args[0]).Items()
		if !proper {
			return m.misuse("a list", args[0])
		}
		return m.spend(len(items)) && m.unify(args[1], value{term: List(arrange(items)...)})
	}
}

func sortByKey(pairs []Term) []Term {
	key := func(pair Term) Term {
		if pair.Is("-", 2) {
			return pair.Args()[0]
		}
		return pair
	}
	slices.SortStableFunc(pairs, func(a, b Term) int { return Compare(key(a), key(b)) })
	return pairs
}
