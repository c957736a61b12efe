package prolog

import (
	"errors"
	"fmt"
	"slices"
)

// The default limits of one proof.
const (
	DefaultSteps = 5_000_000
	DefaultDepth = 100_000
)

// ErrLimit is wrapped by the error of a proof that took too many steps or went too deep.
var ErrLimit = errors.New("check it for a loop")

// Machine proves goals against a program. It serves one goroutine, and one proof at a time.
type Machine struct {
	// MaxSteps limits the calls and clauses that one proof tries, and MaxDepth how deep its calls nest.
	MaxSteps, MaxDepth int
	// Context is handed to foreign predicates.
	Context any

	program *Program
	assumed *predicate
	cells   []value
	trail   []int32
	frames  []state
	choices []choice
	args    []value
	call    Call
	steps   int
	nested  int
	// root is where the clause that is being proved was written, if anywhere.
	root    Place
	current *goal
	depth   int32
	err     error
}

// NewMachine gives a machine with the default limits.
func NewMachine(program *Program) *Machine {
	return &Machine{MaxSteps: DefaultSteps, MaxDepth: DefaultDepth, program: program}
}

// Accepts reports whether this one clause proves its head with the given ground arguments.
func (m *Machine) Accepts(clause *Clause, args ...Term) (bool, error) {
	m.reset(clause)
	for i, param := range clause.Head.Args() {
		if !m.unify(value{term: param}, value{term: args[i]}) {
			return false, nil
		}
	}
	proved := m.solve(state{goal: clause.code, parent: noFrame}, 0)
	return proved, m.err
}

// Prepare compiles a goal to be solved many times. It leaves the program as it is.
func (p *Program) Prepare(goal Term) (*Clause, error) {
	return compile(Source{Term: goal}, True, goal, p.lookUp)
}

// PrepareClause compiles a clause for Accepts, without adding it to the program.
func (p *Program) PrepareClause(clause Term) (*Clause, error) {
	head, body := splitClause(clause)
	return compile(Source{Term: clause}, head, body, p.lookUp)
}

func (p *Program) lookUp(functor Functor) *predicate { return p.predicates[functor] }

// Solve calls yield after each proof of a prepared goal, until it returns false. Variable i of the goal starts
// bound to the ground term bound[i], unless that is zero or missing. Inside yield, Value reads the answer.
func (m *Machine) Solve(query *Clause, bound []Term, yield func() bool) error {
	m.reset(query)
	for i, term := range bound {
		m.cells[i].term = term
	}
	for more := m.solve(state{goal: query.code, parent: noFrame}, 0); more && yield(); {
		more = m.solveAgain(0)
	}
	return m.err
}

// Value gives a term over the goal's variables as the current answer binds it.
func (m *Machine) Value(t Term) Term {
	found := m.deref(value{term: t})
	if found.term.IsGround() {
		return found.term
	}
	term, _ := m.capture(found)
	return term
}

// Assume makes this machine alone see more clauses for one predicate, in place of any assumed before.
func (m *Machine) Assume(functor Functor, clauses []Term) error {
	m.assumed = &predicate{functor: functor}
	if own := m.program.predicates[functor]; own != nil && !own.provided {
		m.assumed.heads, m.assumed.clauses = slices.Clone(own.heads), slices.Clone(own.clauses)
	}
	for _, term := range clauses {
		clause, err := m.program.PrepareClause(term)
		if err != nil {
			return err
		}
		m.assumed.add(clause.Head, clause)
	}
	return nil
}

func (m *Machine) reset(clause *Clause) {
	m.cells, m.trail, m.frames, m.choices = m.cells[:0], m.trail[:0], m.frames[:0], m.choices[:0]
	m.call.rows = m.call.rows[:0]
	m.steps, m.root, m.current, m.err = m.MaxSteps, clause.Place, nil, nil
	m.allocate(clause.cells)
}

// allocate gives the first of some new unbound cells.
func (m *Machine) allocate(count int) int32 {
	env := len(m.cells)
	m.cells = append(m.cells, make([]value, count)...)
	m.steps -= count / 4
	return int32(env)
}

// fail ends the proof with an error at the innermost clause of the user's files. It returns false.
func (m *Machine) fail(format string, args ...any) bool {
	if m.err == nil {
		m.err = m.place().Fault("", format, args...)
	}
	m.steps = -1
	return false
}

func (m *Machine) exceed(format string, limit int) bool {
	if m.err == nil {
		subject := "the proof"
		if m.current != nil && m.current.op == opCall {
			subject = "the proof of " + m.current.functor.String()
		}
		m.fail("%s "+format, subject, limit)
		m.err = fmt.Errorf("%w; %w", m.err, ErrLimit)
	}
	return false
}

// spend counts steps, and is false once the proof must end.
func (m *Machine) spend(steps int) bool {
	m.steps -= steps
	return m.steps >= 0 || m.exceed("takes more than %d steps", m.MaxSteps)
}

func (m *Machine) place() Place {
	if m.current != nil && m.current.clause.File != "" {
		return m.current.clause.Place
	}
	for _, frame := range slices.Backward(m.frames) {
		if frame.goal != nil && frame.goal.clause != nil && frame.goal.clause.File != "" {
			return frame.goal.clause.Place
		}
	}
	return m.root
}
