package prolog

import "sync"

// fewClauses is as many as are quicker to try than to look up.
const fewClauses = 8

// lazyIndex finds clauses by one argument. It is built when a call first binds that argument.
type lazyIndex struct {
	once    sync.Once
	buckets map[Term]span
	numbers []int32
	// open holds the clauses with a variable here, which are in every bucket too.
	open []int32
	// byFunctor is set if some clause has a compound with variables here, so that only functors can be told apart.
	byFunctor bool
}

type span struct{ start, end int32 }

// candidates is the clauses that a call has yet to try: numbers[next:end], or next to end if numbers is nil.
type candidates struct {
	numbers   []int32
	next, end int32
}

func (c *candidates) first() int32 {
	if c.numbers != nil {
		return c.numbers[c.next]
	}
	return c.next
}

// candidates picks the bound argument that leaves the fewest clauses.
func (p *predicate) candidates(args []value) candidates {
	best := candidates{end: int32(len(p.heads))}
	if best.end <= fewClauses {
		return best
	}
	p.indexed.Do(func() { p.indexes = make([]lazyIndex, len(args)) })
	for position, arg := range args {
		if arg.term.IsVar() {
			continue
		}
		index := &p.indexes[position]
		index.once.Do(func() { index.build(p.heads, position) })
		if index.buckets == nil || !index.byFunctor && !arg.term.IsGround() {
			continue
		}
		found := candidates{numbers: index.open, end: int32(len(index.open))}
		if bucket, known := index.buckets[index.key(arg.term)]; known {
			found = candidates{index.numbers, bucket.start, bucket.end}
		}
		if found.end-found.next < best.end-best.next {
			best = found
		}
		if best.end-best.next <= 4*fewClauses {
			break
		}
	}
	return best
}

func (x *lazyIndex) key(t Term) Term {
	if x.byFunctor && t.IsCompound() {
		return Term(t.Functor())
	}
	return t
}

func (x *lazyIndex) build(heads []Term, position int) {
	for number, head := range heads {
		arg := head.Args()[position]
		if arg.IsVar() {
			x.open = append(x.open, int32(number))
		}
		x.byFunctor = x.byFunctor || arg.tag() == tagOpen
	}
	groups := map[Term][]int32{}
	var keys []Term
	size := len(heads)
	for number, head := range heads {
		if arg := head.Args()[position]; !arg.IsVar() {
			key := x.key(arg)
			group, seen := groups[key]
			if !seen {
				keys = append(keys, key)
				size += len(x.open)
			}
			groups[key] = append(group, int32(number))
		}
	}
	if size > 16*len(heads) {
		return // Copying the open clauses into each bucket would take too much room.
	}
	x.buckets, x.numbers = make(map[Term]span, len(keys)), make([]int32, 0, size)
	for _, key := range keys {
		start := len(x.numbers)
		x.numbers = appendMerged(x.numbers, groups[key], x.open)
		x.buckets[key] = span{int32(start), int32(len(x.numbers))}
	}
}

func appendMerged(to, a, b []int32) []int32 {
	for len(a) > 0 && len(b) > 0 {
		if b[0] < a[0] {
			a, b = b, a
		}
		to, a = append(to, a[0]), a[1:]
	}
	return append(append(to, a...), b...)
}
