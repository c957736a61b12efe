package prolog

import (
	_ "embed"
	"iter"
	"slices"
	"strings"
	"sync"

	"espalier/internal/base/fault"
)

//go:embed library.pl
var library string

// Program is a set of predicates. It must not change while a Machine is proving a goal.
type Program struct {
	// OnDirective, if set, gets each directive that loading does not know. Otherwise such a directive is an error.
	OnDirective func(goal Term, place Place) error

	predicates map[Functor]*predicate
	rules      []*Clause // those of the user's files, in order
	loaded     map[string]bool
	// last is the predicate of the clause before. Most clauses are more facts of it.
	last *predicate
}

// Clause is a fact or rule. Its Term is the clause as a whole.
type Clause struct {
	Source
	Head, Body Term
	code       *goal
	cells      int
	calls      []*goal
	// relational is true if the body holds only calls, joined by commas.
	relational bool
}

type predicate struct {
	functor Functor
	heads   []Term
	// clauses matches heads, but is nil for a ground fact and stops after the last that is not one.
	clauses []*Clause
	indexes []lazyIndex
	indexed sync.Once

	builtin  builtin
	foreign  Foreign
	provided bool // a built-in or library predicate, which the user's own definition replaces
	declared bool
}

// NewProgram gives a program that holds only the built-in and library predicates.
func NewProgram() *Program {
	p := &Program{predicates: map[Functor]*predicate{}, loaded: map[string]bool{}}
	for _, each := range builtins() {
		p.predicate(NewFunctor(each.name, each.arity)).builtin = each.run
	}
	if err := p.Consult("", library); err != nil {
		panic(err)
	}
	for _, each := range p.predicates {
		each.provided = true
	}
	p.rules, p.last = nil, nil
	return p
}

func (p *Program) predicate(functor Functor) *predicate {
	found := p.predicates[functor]
	if found == nil {
		found = &predicate{functor: functor}
		p.predicates[functor] = found
	}
	return found
}

// redefine gives a predicate that is ready to take the user's clauses.
func (p *Program) redefine(functor Functor) *predicate {
	found := p.predicate(functor)
	if found.provided {
		*found = predicate{functor: functor}
	}
	return found
}

func (p *predicate) add(head Term, clause *Clause) {
	if clause != nil {
		p.clauses = append(p.clauses, make([]*Clause, len(p.heads)-len(p.clauses))...)
		p.clauses = append(p.clauses, clause)
	}
	p.heads = append(p.heads, head)
	p.indexes, p.indexed = nil, sync.Once{}
}

// AddFact adds name(args...), whose arguments must be ground.
func (p *Program) AddFact(name string, args ...Term) {
	fact := Compound(name, args...)
	p.redefine(fact.Functor()).add(fact, nil)
}

// Add adds a clause.
func (p *Program) Add(source Source) error {
	head, body := splitClause(source.Term)
	if body == True && p.last != nil && head.tag() == tagGround && head.Functor() == p.last.functor && p.last.foreign == nil {
		p.last.add(head, nil)
		return nil
	}
	switch {
	case !head.IsCallable():
		return source.Fault("start it with a name in lower case", "%v cannot be the head of a clause", head)
	case head.Is("-->", 2):
		return source.Fault("write a plain clause", "grammar rules are not supported")
	case head.Is("false", 0):
		// Aleph's files give constraints this head. Keep them apart from the built-in.
		head = Atom("$constraint")
	case isControl(head):
		return source.Fault("check for a comma in place of a full stop", "%v cannot be redefined", head.Functor())
	}
	target := p.redefine(head.Functor())
	if target.foreign != nil {
		return source.Fault("give your predicate another name", "%v is defined by the program itself", head.Functor())
	}
	if p.last = target; body == True && head.IsGround() {
		target.add(head, nil)
		return nil
	}
	clause, err := compile(source, head, body, p.predicate)
	if err == nil {
		target.add(head, clause)
		p.rules = append(p.rules, clause)
	}
	return err
}

func splitClause(term Term) (head, body Term) {
	if term.IsCompound() && term.Is(":-", 2) {
		return term.Args()[0], term.Args()[1]
	}
	return term, True
}

// Clauses gives the clauses of a predicate in order. A ground fact has no place, text or comment.
func (p *Program) Clauses(name string, arity int) []*Clause {
	found := p.predicates[NewFunctor(name, arity)]
	if found == nil {
		return nil
	}
	clauses := make([]*Clause, len(found.heads))
	copy(clauses, found.clauses)
	for i, head := range found.heads {
		if clauses[i] == nil {
			clauses[i] = &Clause{Source: Source{Term: head}, Head: head, Body: True}
		}
	}
	return clauses
}

func (p *predicate) defined() bool {
	return p != nil && (len(p.heads) > 0 || p.builtin != nil || p.foreign != nil || p.declared)
}

// Defines reports whether a predicate has clauses, is built in or is declared dynamic.
func (p *Program) Defines(functor Functor) bool { return p.predicates[functor].defined() }

// CheckCalls gives an error for the first rule that calls an undefined predicate. Unchecked, such a call just fails.
func (p *Program) CheckCalls() error {
	for _, rule := range p.rules {
		for _, call := range rule.calls {
			if !call.predicate.defined() {
				remedy := fault.DidYouMean(call.functor.String(), p.names())
				if remedy == "" {
					remedy = "define it, or declare it dynamic"
				}
				return rule.Fault(remedy, "unknown predicate %v", call.functor)
			}
		}
	}
	return nil
}

func (p *Program) names() iter.Seq[string] {
	var names []string
	for functor, each := range p.predicates {
		if each.defined() && !strings.HasPrefix(functor.atom().Name(), "$") {
			names = append(names, functor.String())
		}
	}
	return slices.Values(names)
}

// IsRelation reports whether binding an argument can only filter a predicate's answers. That holds for facts,
// foreign predicates and rules that join such relations without recursion, negation, cuts or built-ins.
func (p *Program) IsRelation(functor Functor) bool {
	return p.predicates[functor].isRelation(map[*predicate]bool{})
}

func (p *predicate) isRelation(known map[*predicate]bool) bool {
	if answer, seen := known[p]; seen || p == nil {
		return answer
	}
	known[p] = false
	for _, clause := range p.clauses {
		if clause == nil {
			continue
		}
		impure := func(call *goal) bool { return !call.predicate.isRelation(known) }
		if !clause.relational || slices.ContainsFunc(clause.calls, impure) || !clause.groundsHead() {
			return false
		}
	}
	known[p] = p.builtin == nil
	return known[p]
}

// groundsHead reports whether each variable of the head occurs in the body.
func (c *Clause) groundsHead() bool {
	inBody := map[Term]bool{}
	c.Body.Replace(func(variable Term) Term { inBody[variable] = true; return variable })
	all := true
	c.Head.Replace(func(variable Term) Term { all = all && inBody[variable]; return variable })
	return all
}
