package prolog

// maxTermDepth stops work on a term that contains itself.
const maxTermDepth = 200_000

// value is a term at run time: its variable n is the cell env+n. A cell with no term is unbound.
type value struct {
	term Term
	env  int32
}

func (v value) cell() int32 { return v.env + int32(v.term) }

func (v value) arg(i int) value { return value{v.term.Args()[i], v.env} }

func (m *Machine) deref(v value) value {
	for v.term.IsVar() {
		bound := m.cells[v.cell()]
		if bound.term == 0 {
			break
		}
		v = bound
	}
	return v
}

func (m *Machine) bind(variable, to value) {
	m.cells[variable.cell()] = to
	m.trail = append(m.trail, variable.cell())
}

func (m *Machine) undo(mark int) {
	for _, cell := range m.trail[mark:] {
		m.cells[cell].term = 0
	}
	m.trail = m.trail[:mark]
}

// mayMatch is a quick test of a head against the call's arguments. It binds nothing.
func (m *Machine) mayMatch(params []Term) bool {
	for i, param := range params {
		arg := m.args[i].term
		if arg == param || arg.IsVar() || param.IsVar() {
			continue
		}
		if arg.IsGround() && param.IsGround() || !arg.IsCompound() || !param.IsCompound() || arg.Functor() != param.Functor() {
			return false
		}
	}
	return true
}

func (m *Machine) unifyArgs(params []Term, env int32) bool {
	for i, param := range params {
		if !m.unifyAt(value{param, env}, m.args[i], 0) {
			return false
		}
	}
	return true
}

func (m *Machine) unify(a, b value) bool { return m.unifyAt(a, b, 0) }

func (m *Machine) unifyTerm(a value, ground Term) bool { return m.unifyAt(a, value{term: ground}, 0) }

func (m *Machine) unifyAt(a, b value, depth int) bool {
	a, b = m.deref(a), m.deref(b)
	switch {
	case a.term.IsVar():
		if !b.term.IsVar() || a.cell() != b.cell() {
			m.bind(a, b)
		}
		return true
	case b.term.IsVar():
		m.bind(b, a)
		return true
	case a.term.IsGround() && b.term.IsGround():
		return a.term == b.term
	case !a.term.IsCompound() || !b.term.IsCompound() || a.term.Functor() != b.term.Functor() || !m.descend(depth):
		return false
	}
	right := b.term.Args()
	for i, left := range a.term.Args() {
		if !m.unifyAt(value{left, a.env}, value{right[i], b.env}, depth+1) {
			return false
		}
	}
	return true
}

// descend counts a step into a compound.
func (m *Machine) descend(depth int) bool {
	if depth > maxTermDepth {
		return m.exceed("makes a term more than %d deep", maxTermDepth)
	}
	return m.spend(1)
}

// capturer turns values into terms that stand alone. Their variable n was variables[n].
type capturer struct {
	machine   *Machine
	variables []value
	numbers   map[int32]Term
}

func (c *capturer) term(v value, depth int) Term {
	v = c.machine.deref(v)
	switch {
	case v.term.IsGround():
		return v.term
	case v.term.IsVar():
		if c.numbers == nil {
			c.numbers = map[int32]Term{}
		}
		if c.numbers[v.cell()] == 0 {
			c.numbers[v.cell()] = Var(len(c.variables))
			c.variables = append(c.variables, v)
		}
		return c.numbers[v.cell()]
	case !c.machine.descend(depth):
		return Nil
	}
	args := make([]Term, 0, 4)
	for _, arg := range v.term.Args() {
		args = append(args, c.term(value{arg, v.env}, depth+1))
	}
	return v.term.With(args...)
}

func (m *Machine) capture(v value) (Term, []value) {
	captured := capturer{machine: m}
	term := captured.term(v, 0)
	return term, captured.variables
}

// restore is the reverse of capture.
func (m *Machine) restore(t Term, variables []value) value {
	env := m.allocate(len(variables))
	copy(m.cells[env:], variables)
	return value{t, env}
}

// fresh gives a captured term new variables.
func (m *Machine) fresh(t Term) value { return value{t, m.allocate(t.variables())} }

// ground gives the term of a dereferenced value, or zero if it has variables.
func (m *Machine) ground(v value) Term {
	term := v.term
	if term.tag() == tagOpen {
		term, _ = m.capture(v)
	}
	if !term.IsGround() {
		return 0
	}
	return term
}

// standalone names each variable by its cell, so that Compare orders values.
func (m *Machine) standalone(v value) Term {
	term, variables := m.capture(v)
	return term.Replace(func(variable Term) Term { return Var(int(variables[variable.Int()].cell())) })
}

// show gives a value for a message.
func (m *Machine) show(v value) string {
	term, _ := m.capture(v)
	if term.IsVar() {
		return "an unbound variable"
	}
	const longest = 80
	text := []rune(term.String())
	if len(text) > longest {
		return string(text[:longest]) + "..."
	}
	return string(text)
}
