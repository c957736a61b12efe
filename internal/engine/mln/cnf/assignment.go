package cnf

// Assignment gives values to some variables. It is indexed by literal, and marks those that are known to hold.
type Assignment []bool

// NewAssignment knows nothing of any of the problem's variables.
func NewAssignment(p *Problem) Assignment { return make(Assignment, 2*p.Variables()) }

// Open tells whether a variable has no value.
func (a Assignment) Open(variable int32) bool { return !a[Pos(variable)] && !a[Neg(variable)] }

// Satisfies tells whether one of the literals is known to hold.
func (a Assignment) Satisfies(clause []Literal) bool {
	for _, literal := range clause {
		if a[literal] {
			return true
		}
	}
	return false
}

// Apply writes the known values into a world.
func (a Assignment) Apply(world []bool) {
	for variable := range int32(len(world)) {
		if !a.Open(variable) {
			world[variable] = a[Pos(variable)]
		}
	}
}
