// Package parallel spreads work over threads and keeps its order, so that results never depend on --jobs.
package parallel

import (
	"iter"
	"sync"
)

// queuedPerWorker lets fast items run ahead of a slow one, within bounded memory.
const queuedPerWorker = 32

// Map applies a function to each input on the given number of threads, and yields the results in input order.
// Each thread calls newWorker once, so a worker may keep scratch space.
func Map[In, Out any](jobs int, inputs iter.Seq[In], newWorker func() func(In) Out) iter.Seq[Out] {
	type task struct {
		input  In
		result chan Out
	}
	jobs = max(jobs, 1)
	return func(yield func(Out) bool) {
		tasks := make(chan task, jobs*queuedPerWorker)
		results := make(chan chan Out, jobs*queuedPerWorker)
		stop := make(chan struct{})
		var workers sync.WaitGroup
		defer workers.Wait()
		defer close(stop)
		// Not waited for: it may be blocked on standard input when the caller gives up.
		go func() {
			defer close(results)
			defer close(tasks)
			for input := range inputs {
				next := task{input, make(chan Out, 1)}
				select {
				case results <- next.result:
				case <-stop:
					return
				}
				select {
				case tasks <- next:
				case <-stop:
					return
				}
			}
		}()
		for range jobs {
			workers.Go(func() {
				work := newWorker()
				for {
					select {
					case next, open := <-tasks:
						if !open {
							return
						}
						next.result <- work(next.input)
					case <-stop:
						return
					}
				}
			})
		}
		for result := range results {
			if !yield(<-result) {
				return
			}
		}
	}
}
