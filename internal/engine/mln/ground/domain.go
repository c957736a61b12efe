package ground

import (
	"maps"
	"slices"

	"espalier/internal/engine/mln/syntax"
)

// A domain numbers a type's constants in order of name, so that the order of the input never shows in a result.
type domain struct {
	names   []string
	numbers map[string]int32
}

// collectDomains gathers the constants that the model, the evidence and the query name.
func collectDomains(in Input) map[string]*domain {
	domains := map[string]*domain{}
	for _, predicate := range in.Model.Predicates {
		for _, name := range predicate.Types {
			domains[name] = &domain{numbers: map[string]int32{}}
		}
	}
	for _, declared := range in.Model.Domains {
		if d := domains[declared.Type]; d != nil {
			for _, constant := range declared.Constants {
				d.numbers[constant] = 0
			}
		}
	}
	roots := slices.Clone(in.Query)
	for _, formula := range in.Model.Formulas {
		roots = append(roots, formula.Root)
	}
	for _, root := range roots {
		for node := range root.All() {
			for position, term := range node.Terms {
				if term.Variable == nil {
					domains[node.TypeAt(position)].numbers[term.Constant] = 0
				}
			}
		}
	}
	for _, file := range in.Evidence {
		for _, fact := range file.Facts {
			for position, constant := range fact.Constants {
				domains[fact.Predicate.Types[position]].numbers[constant] = 0
			}
		}
	}
	for _, d := range domains {
		d.names = slices.Sorted(maps.Keys(d.numbers))
		for number, name := range d.names {
			d.numbers[name] = int32(number)
		}
	}
	return domains
}

func (d *domain) size() int32 { return int32(len(d.names)) }

// exclusivityFormulas spells out a declaration's "!": at most one value holds, and, if the predicate is open, at least one.
func exclusivityFormulas(predicate *syntax.Predicate, open bool) (formulas []syntax.Formula) {
	one, other := predicate.AnyAtom(), predicate.AnyAtom()
	var values []*syntax.Variable
	for position, exclusive := range predicate.Exclusive {
		if exclusive {
			values = append(values, one.Terms[position].Variable)
		} else {
			other.Terms[position] = one.Terms[position]
		}
	}
	add := func(root *syntax.Node) {
		formulas = append(formulas, syntax.Formula{Root: root, Strength: syntax.Hard, Line: predicate.Line})
	}
	both := &syntax.Node{Operator: syntax.And, Children: []*syntax.Node{one, other}}
	for position, exclusive := range predicate.Exclusive {
		if exclusive {
			same := &syntax.Node{Operator: syntax.Equal, Terms: []syntax.Term{one.Terms[position], other.Terms[position]}}
			add(&syntax.Node{Operator: syntax.Implies, Children: []*syntax.Node{both, same}})
		}
	}
	if open && len(values) > 0 {
		add(&syntax.Node{Operator: syntax.Exists, Bound: values, Children: []*syntax.Node{one}})
	}
	return formulas
}
