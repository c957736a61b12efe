package web

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"strings"
	"sync"
	"time"
)

const (
	// MaxWait is the longest pause that is sat out. A host that asks for more is left alone for the run.
	MaxWait      = 5 * time.Minute
	firstBackoff = 2 * time.Second
	longWait     = 10 * time.Second
)

// Clock lets tests run without waiting.
type Clock interface {
	Now() time.Time
	Sleep(ctx context.Context, duration time.Duration) error
}

type realClock struct{}

func (realClock) Now() time.Time { return time.Now() }

func (realClock) Sleep(ctx context.Context, duration time.Duration) error {
	select {
	case <-ctx.Done():
		return ctx.Err()
	case <-time.After(duration):
		return nil
	}
}

// Temporary is a failure that is worth another try, no sooner than After.
type Temporary struct {
	Err   error
	After time.Duration
}

func (e Temporary) Error() string { return e.Err.Error() }
func (e Temporary) Unwrap() error { return e.Err }

type host struct {
	sync.Mutex
	lastReply time.Time
	pause     time.Duration // what the last reply asked for
}

// pace says how to treat a host.
type pace struct {
	tries int
	gap   time.Duration
	// pause reads a service's own rate-limit headers.
	pause func(http.Header) time.Duration
}

// paced runs attempt when the host is ready, and again while it fails for the time being.
func (c *Client) paced(ctx context.Context, address *url.URL, pace pace, attempt func() (*Reply, error)) (*Reply, error) {
	name, clock := strings.ToLower(address.Host), c.options.Clock
	known, _ := c.hosts.LoadOrStore(name, &host{})
	host := known.(*host)
	host.Lock()
	defer host.Unlock()
	for try := 1; ; try++ {
		if err := c.await(ctx, name, host.lastReply.Add(max(host.pause, pace.gap))); err != nil {
			return nil, err
		}
		reply, err := attempt()
		if ctx.Err() != nil {
			return nil, ctx.Err()
		}
		if errors.Is(err, ErrPrivate) { // nothing was sent
			return nil, err
		}
		host.lastReply, host.pause = clock.Now(), 0
		if reply != nil {
			host.pause = retryAfter(reply.Header, host.lastReply)
			if pace.pause != nil {
				host.pause = max(host.pause, pace.pause(reply.Header))
			}
		}
		var temporary Temporary
		if !errors.As(err, &temporary) {
			return reply, err
		}
		host.pause = max(host.pause, temporary.After, firstBackoff<<(try-1))
		if try == pace.tries {
			return nil, fmt.Errorf("%w (tried %d times)", temporary.Err, try)
		}
	}
}

func (c *Client) await(ctx context.Context, name string, ready time.Time) error {
	wait := ready.Sub(c.options.Clock.Now())
	switch {
	case wait <= 0:
		return ctx.Err()
	case wait > MaxWait:
		return fmt.Errorf("%s asks to be left alone for %v", name, wait.Round(time.Second))
	case wait >= longWait:
		c.options.Warn(fmt.Sprintf("waiting %v for %s", wait.Round(time.Second), name))
	}
	return c.options.Clock.Sleep(ctx, wait)
}

// retryAfter reads both forms of the header: seconds, and a date.
func retryAfter(header http.Header, now time.Time) time.Duration {
	value := header.Get("Retry-After")
	if wait, err := time.ParseDuration(value + "s"); err == nil {
		return wait
	}
	date, err := http.ParseTime(value)
	if err != nil {
		return 0
	}
	if serverNow, err := http.ParseTime(header.Get("Date")); err == nil {
		now = serverNow
	}
	return date.Sub(now)
}
