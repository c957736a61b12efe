package syntax

import (
	"strconv"
	"strings"
)

func (o Operator) symbol() string {
	return [...]string{Equal: "=", Not: "!", And: "^", Or: "v", Implies: "=>", Equivalent: "<=>", Exists: "EXIST", ForAll: "FORALL"}[o]
}

// String gives the declaration.
func (p *Predicate) String() string {
	types := make([]string, len(p.Types))
	for position, name := range p.Types {
		if types[position] = name; p.Exclusive[position] {
			types[position] += "!"
		}
	}
	if p.Closed {
		return "*" + FormatAtom(p, types)
	}
	return FormatAtom(p, types)
}

// FormatAtom writes an atom as Alchemy does.
func FormatAtom(predicate *Predicate, arguments []string) string {
	return predicate.Name + "(" + strings.Join(arguments, ",") + ")"
}

// Format writes the formula as a line of a model, with the given text in place of some variables.
func (f Formula) Format(values map[*Variable]string) string {
	text, weight := f.Root.Format(values), strconv.FormatFloat(f.Weight, 'g', -1, 64)
	switch f.Strength {
	case Weighted:
		return weight + " " + text
	case Fixed:
		return "@" + weight + " " + text
	case Hard:
		return text + "."
	default:
		return text
	}
}

// Format writes the node, with the given text in place of some variables.
func (n *Node) Format(values map[*Variable]string) string {
	var parts []string
	for _, term := range n.Terms {
		if term.Variable == nil {
			parts = append(parts, term.Constant)
		} else if value, given := values[term.Variable]; given {
			parts = append(parts, value)
		} else {
			parts = append(parts, term.Variable.Name)
		}
	}
	for _, child := range n.Children {
		text := child.Format(values)
		// Readers need not know how "<=>" binds against "=>", or "!" against "=".
		if child.Operator >= n.Operator && child.Operator != Not || child.Operator == Implies && n.Operator == Equivalent ||
			child.Operator == Equal && n.Operator == Not {
			text = "(" + text + ")"
		}
		parts = append(parts, text)
	}
	switch n.Operator {
	case Atom:
		return FormatAtom(n.Predicate, parts)
	case Not:
		return "!" + parts[0]
	case Exists, ForAll:
		var names []string
		for _, variable := range n.Bound {
			names = append(names, variable.Name)
		}
		return n.Operator.symbol() + " " + strings.Join(names, ",") + " " + parts[0]
	default:
		return strings.Join(parts, " "+n.Operator.symbol()+" ")
	}
}
