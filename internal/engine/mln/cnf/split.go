package cnf

// Components are the independent pieces of what an assignment leaves open, in order of their first variable.
type Components struct {
	problem   *Problem
	known     Assignment
	count     int
	variables Index
	clauses   Index
	// local is each open variable's number within its component.
	local []int32
}

// Part is one component as a problem of its own, without the literals and clauses that are decided.
type Part struct {
	Problem
	// WholeVariables and WholeClauses give the numbers that the part's variables and clauses have in the whole.
	WholeVariables []int32
	WholeClauses   []int32
}

// Split finds the components that the clauses accepted by keep form.
func Split(p *Problem, known Assignment, keep func(clause int) bool) *Components {
	sets := NewSets(p.Variables())
	const decided = -1
	anchors := make([]int32, p.Clauses())
	for index := range anchors {
		anchor := int32(decided)
		if clause := p.Clause(index); keep(index) && !known.Satisfies(clause) {
			for _, literal := range clause {
				switch {
				case known[literal.Not()]:
				case anchor == decided:
					anchor = sets.Find(literal.Variable())
				default:
					anchor = sets.Join(anchor, literal.Variable())
				}
			}
		}
		anchors[index] = anchor
	}

	c := &Components{problem: p, known: known, local: make([]int32, p.Variables())}
	component := make([]int32, p.Variables())
	var sizes []int32
	for variable := range p.variables {
		if !known.Open(variable) {
			continue
		}
		if root := sets.Find(variable); root == variable {
			component[variable] = int32(len(sizes))
			sizes = append(sizes, 0)
		} else {
			component[variable] = component[root]
		}
		c.local[variable] = sizes[component[variable]]
		sizes[component[variable]]++
	}
	c.count = len(sizes)
	c.variables.Fill(c.count, func(add func(key, item int32)) {
		for variable := range p.variables {
			if known.Open(variable) {
				add(component[variable], variable)
			}
		}
	})
	c.clauses.Fill(c.count, func(add func(key, item int32)) {
		for index, anchor := range anchors {
			if anchor != decided {
				add(component[anchor], int32(index))
			}
		}
	})
	return c
}

// Matters tells whether a clause has any weight.
func (p *Problem) Matters(clause int) bool { return p.weights[clause] != 0 }

// Len counts the components.
func (c *Components) Len() int { return c.count }

// Size counts the literals of the components' clauses, decided ones included.
func (c *Components) Size() int { return c.problem.sizeOf(c.clauses.items) }

func (p *Problem) sizeOf(clauses []int32) (size int) {
	for _, index := range clauses {
		size += len(p.Clause(int(index)))
	}
	return size
}

// Variables lists a component's variables in order.
func (c *Components) Variables(component int) []int32 { return c.variables.Of(int32(component)) }

// Extract writes a component into part, whose memory it uses again. Several goroutines may extract at once.
func (c *Components) Extract(component int, part *Part) {
	part.WholeVariables, part.WholeClauses = c.Variables(component), c.clauses.Of(int32(component))
	part.Reset()
	part.SetVariables(len(part.WholeVariables))
	part.Grow(len(part.WholeClauses), c.problem.sizeOf(part.WholeClauses))
	for _, index := range part.WholeClauses {
		for _, literal := range c.problem.Clause(int(index)) {
			if !c.known[literal.Not()] {
				part.literals = append(part.literals, Pos(c.local[literal.Variable()])|literal&1)
			}
		}
		part.endClause(c.problem.weights[index])
	}
}

// Gather picks, from values of the whole's variables, those of the part's. It writes over into.
func Gather[T any](part *Part, whole, into []T) []T {
	into = into[:0]
	for _, variable := range part.WholeVariables {
		into = append(into, whole[variable])
	}
	return into
}

// Scatter writes values of the part's variables into those of the whole's.
func Scatter[T any](part *Part, values, whole []T) {
	for local, variable := range part.WholeVariables {
		whole[variable] = values[local]
	}
}
