package prolog

import "sync"

// fewClauses is as many as are quicker to try than to look up.
const fewClauses = 8

// lazyIndex finds clauses by one argument. It is built when a call first binds that argument.
type lazyIndex struct {
	once sync.Once
	// buckets gives each key's span of numbers.
	buckets map[Term]int32
	spans   []span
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
			found = candidates{index.numbers, index.spans[bucket].start, index.spans[bucket].end}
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
	// Number the keys, count their clauses, and then deal the clauses out.
	buckets, bucketOf := map[Term]int32{}, make([]int32, len(heads))
	var sizes []int32
	var previous Term
	var bucket int32
	for number, head := range heads {
		key := x.key(head.Args()[position])
		if bucketOf[number] = -1; key.IsVar() {
			continue
		}
		if key != previous {
			var seen bool
			if bucket, seen = buckets[key]; !seen {
				bucket, sizes = int32(len(sizes)), append(sizes, int32(len(x.open)))
				buckets[key] = bucket
			}
		}
		previous, bucketOf[number] = key, bucket
		sizes[bucket]++
	}
	if len(sizes)*len(x.open) > 16*len(heads) {
		return // Copying the open clauses into each bucket would take too much room.
	}
	x.buckets, x.spans = buckets, make([]span, len(sizes))
	var total int32
	for bucket, size := range sizes {
		x.spans[bucket], total = span{total, total}, total+size
	}
	x.numbers = make([]int32, total)
	for number, bucket := range bucketOf {
		spans := x.spans
		if bucket >= 0 {
			spans = spans[bucket : bucket+1]
		}
		for i := range spans {
			x.numbers[spans[i].end] = int32(number)
			spans[i].end++
		}
	}
}
