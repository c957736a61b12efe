package cnf

// Sets are disjoint sets of variables. Each is named by its smallest member.
type Sets []int32

// NewSets puts each of count variables in a set of its own.
func NewSets(count int) Sets {
	sets := make(Sets, count)
	for i := range sets {
		sets[i] = int32(i)
	}
	return sets
}

// Find names a variable's set.
func (s Sets) Find(variable int32) int32 {
	for s[variable] != variable {
		s[variable] = s[s[variable]]
		variable = s[variable]
	}
	return variable
}

// Join unites the sets of two variables and names the result.
func (s Sets) Join(a, b int32) int32 {
	a, b = s.Find(a), s.Find(b)
	s[max(a, b)] = min(a, b)
	return min(a, b)
}
