// Package heap paces the garbage collector: seldom while the heap is small, and often where that keeps a run within 2 GB or 8 GB.
package heap

import (
	"os"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
	"sync/atomic"
)

const (
	// leastRoom is how much may be allocated between collections, however little is live.
	leastRoom = 48 << 20
	// The budgets leave room in 2 GB and in 8 GB for the program, its models and SQLite.
	smallBudget, largeBudget = 1650 << 20, 6600 << 20
	// smallestHeap is the least that the runtime applies its percentage to.
	smallestHeap = 4 << 20
)

// paced says that the process is Espalier's own. In another's, the collector is left alone.
var paced atomic.Bool

// Pace takes over the collector's settings for the rest of the process, unless the user has given their own.
func Pace() {
	paced.Store(true)
	if os.Getenv("GOGC") == "" && os.Getenv("GOMEMLIMIT") == "" {
		adjust(0, 0)
	}
}

// Settle collects at once if the heap is paced and large. Call it when much has been let go and much will be needed next,
// so that the one takes the place of the other.
func Settle() {
	if paced.Load() && measure("/memory/classes/heap/objects:bytes") > smallBudget/2 {
		runtime.GC()
	}
}

func measure(metric string) int64 {
	sample := []metrics.Sample{{Name: metric}}
	metrics.Read(sample)
	return int64(sample[0].Value.Uint64())
}

func adjust(live, overhead int64) {
	percent, limit := settings(live, overhead)
	debug.SetGCPercent(percent)
	debug.SetMemoryLimit(limit)
	// The next collection finds this unreachable, and so calls back.
	runtime.AddCleanup(new([64]byte), func(struct{}) {
		adjust(measure("/gc/heap/live:bytes"), measure("/memory/classes/heap/unused:bytes")+measure("/memory/classes/metadata/other:bytes"))
	}, struct{}{})
}

// settings lets the limit rise with what is live, as a fixed one would leave a large run doing nothing but collect.
// The limit also covers the overhead: gaps between objects, and the runtime's own tables.
func settings(live, overhead int64) (percent int, limit int64) {
	least := live + live/6 + overhead
	if limit = smallBudget; least > limit {
		limit = max(largeBudget, least)
	}
	return int(max(100, 100*leastRoom/max(live, smallestHeap))), limit
}
