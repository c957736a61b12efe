package cnf

import (
	"context"

	"espalier/internal/base/parallel"
)

// batchSize is the number of clauses and variables that make a task worth handing to another thread.
const batchSize = 4096

// Each works on every component, on the given number of threads, and tells whether the work answered true for all.
// Each thread calls newWorker once. A part is valid only during the call.
func (c *Components) Each(ctx context.Context, jobs int, newWorker func() func(*Part) bool) bool {
	type batch struct{ from, to int }
	batches := func(yield func(batch) bool) {
		from, size := 0, 0
		for component := range c.count {
			size += len(c.Variables(component)) + len(c.clauses.Of(int32(component)))
			if size >= batchSize || component == c.count-1 {
				if !yield(batch{from, component + 1}) {
					return
				}
				from, size = component+1, 0
			}
		}
	}
	all := true
	for result := range parallel.Map(jobs, batches, func() func(batch) bool {
		work, part := newWorker(), &Part{}
		return func(b batch) bool {
			result := true
			for component := b.from; component < b.to && ctx.Err() == nil; component++ {
				c.Extract(component, part)
				result = work(part) && result
			}
			return result
		}
	}) {
		all = all && result
	}
	return all
}
