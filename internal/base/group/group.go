// Package group lists numbers under keys, in two flat arrays and in linear time.
package group

// Lists holds a list for each key from 0.
type Lists struct{ starts, members []int32 }

// Keys counts the keys.
func (l *Lists) Keys() int { return len(l.starts) - 1 }

// Of gives a key's list.
func (l *Lists) Of(key int32) []int32 { return l.members[l.starts[key]:l.starts[key+1]] }

// Span gives where a key's list stands in All.
func (l *Lists) Span(key int32) (from, to int32) { return l.starts[key], l.starts[key+1] }

// All gives the lists one after another.
func (l *Lists) All() []int32 { return l.members }

// Collect keeps what fill appends for each key.
func Collect(keys int, fill func(into []int32, key int32) []int32) Lists {
	l := Lists{starts: make([]int32, keys+1)}
	for key := range int32(keys) {
		l.members = fill(l.members, key)
		l.starts[key+1] = int32(len(l.members))
	}
	return l
}

// By lists the numbers below count under their keys, each list in order. One whose key is negative is left out.
func By(count, keys int, keyOf func(number int) int32) Lists {
	starts := make([]int32, keys+2)
	for number := range count {
		if key := keyOf(number); key >= 0 {
			starts[key+2]++
		}
	}
	for i := 1; i < len(starts); i++ {
		starts[i] += starts[i-1]
	}
	members := make([]int32, starts[keys+1])
	for number := range count {
		if key := keyOf(number); key >= 0 {
			members[starts[key+1]] = int32(number)
			starts[key+1]++
		}
	}
	return Lists{starts[:keys+1], members}
}
