package parallel

import (
	"context"
	"slices"
	"sync"
	"sync/atomic"
)

// Each calls a worker on every number below count, on the given number of threads and in no order.
// Each thread calls newWorker once, and takes so many numbers at a time. It fails only if ctx ends.
func Each(ctx context.Context, jobs, count, batch int, newWorker func() func(number int)) error {
	var taken atomic.Int64
	var threads sync.WaitGroup
	for range min(max(jobs, 1), (count+batch-1)/batch) {
		threads.Go(func() {
			work := newWorker()
			for ctx.Err() == nil {
				from := int(taken.Add(int64(batch))) - batch
				if from >= count {
					return
				}
				for number := from; number < min(from+batch, count); number++ {
					work(number)
				}
			}
		})
	}
	threads.Wait()
	return ctx.Err()
}

// For is Each for small steps that need no scratch space.
func For(ctx context.Context, jobs, count int, work func(number int)) error {
	const batch = 1024
	return Each(ctx, jobs, count, batch, func() func(int) { return work })
}

// Do runs tasks on the given number of threads, and waits for them all.
func Do(jobs int, tasks ...func()) {
	_ = Each(context.Background(), jobs, len(tasks), 1, func() func(int) { return func(i int) { tasks[i]() } })
}

// Sort sorts on the given number of threads. No two items that differ may compare as equal.
func Sort[T any](jobs int, items []T, compare func(a, b T) int) {
	const worthAThread = 1 << 13
	if jobs < 2 || len(items) < worthAThread {
		slices.SortFunc(items, compare)
		return
	}
	left, right := slices.Clone(items[:len(items)/2]), items[len(items)/2:]
	Do(2, func() { Sort(jobs/2, left, compare) }, func() { Sort(jobs-jobs/2, right, compare) })
	for i := 0; len(left) > 0; i++ {
		if len(right) > 0 && compare(right[0], left[0]) < 0 {
			items[i], right = right[0], right[1:]
		} else {
			items[i], left = left[0], left[1:]
		}
	}
}
