package review

import (
	"context"
	"sync"
	"time"

	"espalier/internal/output/publish"
	"espalier/internal/store"
)

// The files are written after a pause in deciding, which is longer the more work they are.
const (
	shortestPause = 2 * time.Second
	pausePerFact  = 100 * time.Microsecond
)

// outputFiles keeps additions.ttl and the folder's other files in step with the decisions.
type outputFiles struct {
	store   *store.Store
	written func(publish.Outcome)
	// writing is held while they are written.
	writing sync.Mutex

	lock  sync.Mutex
	timer *time.Timer
	stale bool
}

// renewSoon notes that the files of a run with this many facts are out of date.
func (f *outputFiles) renewSoon(facts int) {
	f.renewAfter(shortestPause + time.Duration(facts)*pausePerFact)
}

func (f *outputFiles) renewAfter(pause time.Duration) {
	f.lock.Lock()
	defer f.lock.Unlock()
	f.stale = true
	if f.timer != nil {
		f.timer.Stop()
	}
	// After a failure the files stay stale, so the server tries again at its end and reports it.
	f.timer = time.AfterFunc(pause, func() { _ = f.renew(context.Background()) })
}

// renew writes the files if they are out of date.
func (f *outputFiles) renew(ctx context.Context) error {
	f.writing.Lock()
	defer f.writing.Unlock()
	if !f.setStale(false) {
		return nil
	}
	outcome, err := publish.FromStore(ctx, f.store)
	if err != nil {
		f.setStale(true)
	} else if f.written != nil {
		f.written(outcome)
	}
	return err
}

func (f *outputFiles) setStale(stale bool) (was bool) {
	f.lock.Lock()
	defer f.lock.Unlock()
	was, f.stale = f.stale, stale
	return was
}
