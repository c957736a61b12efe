package prolog

// Foreign is a predicate written in Go. It yields each answer that fits the call's bound arguments. It may yield
// others too, which the machine drops. Machines on several goroutines call it at once.
type Foreign func(call *Call)

// Call is one call of a foreign predicate.
type Call struct {
	// Args holds the arguments: zero for each that is not ground.
	Args []Term
	// Context is the machine's.
	Context any
	rows    []Term
}

// Yield gives one answer: a ground term for each argument.
func (c *Call) Yield(args ...Term) {
	if len(args) != len(c.Args) {
		panic("prolog: a foreign predicate yielded the wrong number of arguments")
	}
	c.rows = append(c.rows, args...)
}

// Define adds a predicate written in Go. It has at least one argument.
func (p *Program) Define(name string, arity int, run Foreign) {
	p.redefine(NewFunctor(name, arity)).foreign = run
}

// callForeign gives the answers as positions in m.call.rows.
func (m *Machine) callForeign(run Foreign) candidates {
	m.call.Args, m.call.Context = m.call.Args[:0], m.Context
	for _, arg := range m.args {
		m.call.Args = append(m.call.Args, m.ground(arg))
	}
	start := len(m.call.rows)
	run(&m.call)
	return candidates{next: int32(start), end: int32(len(m.call.rows))}
}

// tryRows unifies the call with the first answer that fits, and leaves a choice point for the others.
func (m *Machine) tryRows(at *state, left candidates) bool {
	width := int32(len(m.args))
	for ; left.next < left.end; left.next += width {
		m.steps--
		row := m.call.rows[left.next : left.next+width]
		if !m.mayMatch(row) {
			continue
		}
		if left.next += width; left.next < left.end {
			m.pushChoice(*at, left, true)
		}
		at.goal = at.goal.next
		return m.unifyArgs(row, 0)
	}
	return false
}
