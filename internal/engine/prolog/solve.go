package prolog

const noFrame = -1

// state is where a proof stands: the next goal, the cells of its clause, and the frame to go on with after it.
type state struct {
	goal   *goal
	env    int32
	cut    int32 // the number of choice points that a cut keeps
	parent int32
	depth  int32
}

// choice is a point to come back to. With retry it is a call that has clauses left, else another branch.
type choice struct {
	state
	left                       candidates
	retry                      bool
	cells, trail, frames, rows int32
}

// solve runs to the next proof. It never backtracks into the first base choice points.
func (m *Machine) solve(at state, base int) bool {
	for {
		if at.goal == nil {
			if at.parent == noFrame {
				return m.err == nil
			}
			at = m.frames[at.parent]
			continue
		}
		if !m.step(&at) && !m.backtrack(&at, base) {
			return false
		}
	}
}

func (m *Machine) solveAgain(base int) bool {
	var at state
	return m.backtrack(&at, base) && m.solve(at, base)
}

func (m *Machine) step(at *state) bool {
	g := at.goal
	switch g.op {
	case opCall:
		return m.invoke(at)
	case opMetaCall:
		m.current = g
		m.loadArgs(at)
		clause, env := m.compileGoal(m.args[0], m.args[1:])
		return clause != nil && m.enter(at, clause, env, len(m.choices))
	case opTry:
		other := *at
		other.goal = g.other
		m.pushChoice(other, candidates{}, false)
	case opMark:
		m.cells[int(at.env)+g.cell].term = Int(len(m.choices))
	case opCutTo:
		m.choices = m.choices[:m.cells[int(at.env)+g.cell].term.Int()+g.keep]
	case opCut:
		m.choices = m.choices[:at.cut]
	case opFail:
		return false
	}
	at.goal = g.next
	return true
}

func (m *Machine) loadArgs(at *state) {
	m.args = m.args[:0]
	for _, arg := range at.goal.args {
		m.args = append(m.args, m.deref(value{arg, at.env}))
	}
}

func (m *Machine) callee(g *goal) *predicate {
	if m.assumed != nil && m.assumed.functor == g.functor {
		return m.assumed
	}
	return g.predicate
}

func (m *Machine) invoke(at *state) bool {
	m.current = at.goal
	callee := m.callee(at.goal)
	if !m.spend(1) || callee == nil {
		return false
	}
	m.loadArgs(at)
	switch {
	case callee.builtin != nil:
		at.goal, m.depth = at.goal.next, at.depth
		return callee.builtin(m, m.args)
	case callee.foreign != nil:
		return m.tryRows(at, m.callForeign(callee.foreign))
	}
	return m.tryClauses(at, callee, callee.candidates(m.args))
}

// tryClauses enters the first clause that may match, and leaves a choice point only if another may.
func (m *Machine) tryClauses(at *state, callee *predicate, left candidates) bool {
	if !m.seek(callee, &left) {
		return false
	}
	number, cut := left.first(), len(m.choices)
	if left.next++; m.seek(callee, &left) {
		m.pushChoice(*at, left, true)
	}
	params := callee.heads[number].Args()
	if int(number) >= len(callee.clauses) || callee.clauses[number] == nil {
		at.goal = at.goal.next
		return m.unifyArgs(params, 0)
	}
	clause := callee.clauses[number]
	env := m.allocate(clause.cells)
	return m.unifyArgs(params, env) && m.enter(at, clause, env, cut)
}

func (m *Machine) seek(callee *predicate, left *candidates) bool {
	for ; left.next < left.end; left.next++ {
		if m.mayMatch(callee.heads[left.first()].Args()) {
			return true
		}
	}
	return false
}

// enter goes into a clause's body. A last call needs no frame to return to.
func (m *Machine) enter(at *state, clause *Clause, env int32, cut int) bool {
	if int(at.depth) >= m.MaxDepth {
		return m.exceed("goes more than %d calls deep", m.MaxDepth)
	}
	parent := at.parent
	if at.goal = at.goal.next; at.goal != nil {
		parent = int32(len(m.frames))
		m.frames = append(m.frames, *at)
	}
	*at = state{goal: clause.code, env: env, cut: int32(cut), parent: parent, depth: at.depth + 1}
	return true
}

func (m *Machine) pushChoice(at state, left candidates, retry bool) {
	m.choices = append(m.choices, choice{
		at, left, retry, int32(len(m.cells)), int32(len(m.trail)), int32(len(m.frames)), int32(len(m.call.rows)),
	})
}

// popChoice undoes all that came after the last choice point. The result is valid until the next push.
func (m *Machine) popChoice() *choice {
	last := &m.choices[len(m.choices)-1]
	m.choices = m.choices[:len(m.choices)-1]
	m.undo(int(last.trail))
	m.cells, m.frames, m.call.rows = m.cells[:last.cells], m.frames[:last.frames], m.call.rows[:last.rows]
	return last
}

func (m *Machine) backtrack(at *state, base int) bool {
	for m.spend(1) && len(m.choices) > base {
		last := m.popChoice()
		if *at = last.state; !last.retry {
			return true
		}
		m.loadArgs(at)
		if callee := m.callee(at.goal); callee.foreign != nil {
			if m.tryRows(at, last.left) {
				return true
			}
		} else if m.tryClauses(at, callee, last.left) {
			return true
		}
	}
	return false
}

// compileGoal makes a clause of a goal that is known only at run time. It gives nil after an error.
func (m *Machine) compileGoal(callable value, extra []value) (*Clause, int32) {
	if !callable.term.IsCallable() || len(callable.term.Args())+len(extra) > MaxArity {
		m.fail("%v cannot be called as a goal", m.show(callable))
		return nil, 0
	}
	captured := capturer{machine: m}
	body := captured.term(callable, 0)
	args := body.Args()
	for _, arg := range extra {
		args = append(args, captured.term(arg, 0))
	}
	clause, err := compile(Source{Place: m.place()}, True, body.With(args...), m.program.lookUp)
	if err != nil {
		m.err, m.steps = err, -1
		return nil, 0
	}
	env := m.allocate(clause.cells)
	copy(m.cells[env:], captured.variables)
	return clause, env
}
