// Package vote follows the value that most votes are for, in constant space.
package vote

// Majority is a count by Boyer and Moore's method. Its zero value has had no vote.
type Majority[T comparable] struct {
	// Leader has more than half of the votes, if any value has.
	Leader T
	lead   int32
}

// Add counts a vote.
func (m *Majority[T]) Add(value T) {
	switch {
	case m.Leader == value:
		m.lead++
	case m.lead == 0:
		m.Leader, m.lead = value, 1
	default:
		m.lead--
	}
}
