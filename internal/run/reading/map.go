package reading

import (
	"context"
	"iter"

	"golang.org/x/sync/semaphore"

	"espalier/internal/base/parallel"
	"espalier/internal/document/source"
)

// queuedBytesPerJob bounds the entries that wait for a thread. A larger one waits alone.
const queuedBytesPerJob = 32 << 20

// Map is parallel.Map for entries, which may be too large to queue by the dozen.
func Map[Out any](
	ctx context.Context, jobs int, entries iter.Seq[source.Entry], work func(context.Context, source.Entry) Out,
) iter.Seq[Out] {
	return func(yield func(Out) bool) {
		ctx, cancel := context.WithCancel(ctx)
		defer cancel()
		budget := int64(jobs) * queuedBytesPerJob
		room := semaphore.NewWeighted(budget)
		size := func(entry source.Entry) int64 { return min(int64(len(entry.Data)), budget) }
		admitted := func(yield func(source.Entry) bool) {
			for entry := range entries {
				if room.Acquire(ctx, size(entry)) != nil || !yield(entry) {
					return
				}
			}
		}
		parallel.Map(jobs, admitted, func() func(source.Entry) Out {
			return func(entry source.Entry) Out {
				defer room.Release(size(entry))
				return work(ctx, entry)
			}
		})(yield)
	}
}
