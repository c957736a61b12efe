// Package horn reads, learns and grounds Horn clauses over relations, which are soft constraints on the selection:
//
//	is_mother_of(M, C) :- is_wife_of(M, F), is_father_of(F, C), weight(2.0).
package horn

import (
	"slices"

	"espalier/internal/base/textfile"
	"espalier/internal/engine/prolog"
	"espalier/internal/weigh/property"
)

const (
	// defaultWeight lets a rule tip a doubtful triple, but not an improbable one.
	defaultWeight = 1.5
	maxBody       = 4
	remedy        = "write it as is_mother_of(M, C) :- is_wife_of(M, F), is_father_of(F, C), weight(2.0)."
)

// atom is a relation between two variables.
type atom struct {
	key             string
	subject, object int
}

// Rule says that its head is true if its body is.
type Rule struct {
	// Text is the rule as it was written.
	Text string
	// Weight is the log-odds that breaking the rule costs.
	Weight float64

	head atom
	// body is in an order in which each atom shares a variable with the head or an earlier atom.
	body []atom
}

// Load reads a file of rules. An empty path has none.
func Load(path string) ([]Rule, error) {
	if path == "" {
		return nil, nil
	}
	text, err := textfile.Read(path)
	if err != nil {
		return nil, err
	}
	return Parse(path, text)
}

// Parse reads rules. A predicate's name is a relation's phrase, in quotes or with underscores. File is for messages.
func Parse(file, text string) ([]Rule, error) {
	var rules []Rule
	for source, err := range prolog.Read(file, text) {
		if err != nil {
			return nil, err
		}
		rule, problem := newRule(source.Term)
		if problem != "" {
			return nil, source.Fault(remedy, "%s", problem)
		}
		rule.Text = source.Text
		rules = append(rules, rule)
	}
	return rules, nil
}

func newRule(clause prolog.Term) (rule Rule, problem string) {
	if !clause.Is(":-", 2) {
		return rule, "this is not a rule"
	}
	rule.Weight = defaultWeight
	goals := []prolog.Term{clause.Args()[0]}
	rest := clause.Args()[1]
	for ; rest.Is(",", 2); rest = rest.Args()[1] {
		goals = append(goals, rest.Args()[0])
	}
	var atoms []atom
	for i, goal := range append(goals, rest) {
		args := goal.Args()
		switch {
		case i > 0 && goal.Is("weight", 1):
			if !args[0].IsNumber() || args[0].Float() <= 0 || args[0].Float() > 100 {
				return rule, "a weight is a number above 0 and at most 100"
			}
			rule.Weight = args[0].Float()
		case len(args) != 2 || !args[0].IsVar() || !args[1].IsVar() || args[0] == args[1]:
			return rule, goal.String() + " is not a relation between two variables"
		default:
			key, negated := property.Fold(goal.Name())
			if negated {
				return rule, "a rule cannot speak of a negated relation"
			}
			a := atom{key.Text, args[0].Int(), args[1].Int()}
			if key.Turned {
				a.subject, a.object = a.object, a.subject
			}
			atoms = append(atoms, a)
		}
	}
	if len(atoms) < 2 || len(atoms) > 1+maxBody {
		return rule, "a rule needs one to four relations in its body"
	}
	rule.head = atoms[0]
	return rule, rule.order(atoms[1:])
}

func (r *Rule) order(waiting []atom) (problem string) {
	bound := []int{r.head.subject, r.head.object}
	for len(waiting) > 0 {
		next := slices.IndexFunc(waiting, func(a atom) bool { return slices.Contains(bound, a.subject) || slices.Contains(bound, a.object) })
		if next < 0 {
			return "a relation of the body shares no variable with the rest"
		}
		r.body, bound = append(r.body, waiting[next]), append(bound, waiting[next].subject, waiting[next].object)
		waiting = slices.Delete(waiting, next, next+1)
	}
	if !slices.Contains(bound[2:], r.head.subject) || !slices.Contains(bound[2:], r.head.object) {
		return "the body must use both variables of the head"
	}
	return ""
}
