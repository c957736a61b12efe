package web

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"time"
)

const serviceTries = 5

// ErrDoNotKeep is how a Call's Read says that a reply is of use but must not be cached.
var ErrDoNotKeep = errors.New("the reply is not to be cached")

// Call is a request to a service that the user chose, which may therefore have a private address.
type Call struct {
	URL    *url.URL
	Header http.Header
	// Gap is the least time between two requests to the service.
	Gap time.Duration
	// Pause, if set, says how long a reply's headers ask us to wait.
	Pause func(http.Header) time.Duration
	// Read takes in a reply of any status. Its error, if Temporary, brings another try.
	// Only a reply that it accepts is cached, so an error is never remembered as "no hits".
	Read func(*Reply) error
}

// Ask makes a call, or answers it from the cache.
func (c *Client) Ask(ctx context.Context, call Call) error {
	key := "call " + call.URL.String()
	if page, found := c.cache.get(key); found && call.Read(&Reply{URL: call.URL, Status: http.StatusOK, Body: page.Body}) == nil {
		return ctx.Err()
	}
	reply, err := follow(call.URL, func(address *url.URL) (*Reply, error) {
		// Another server must not see the key, and has not earned the user's trust.
		if address.Scheme != call.URL.Scheme || address.Host != call.URL.Host {
			return nil, fmt.Errorf("it redirects to %s://%s; if that is right, give it as --endpoint", address.Scheme, address.Host)
		}
		return c.paced(ctx, address, pace{serviceTries, call.Gap, call.Pause}, func() (*Reply, error) {
			reply, err := c.send(ctx, c.trusted, address, call.Header, MaxBytes)
			if err != nil || reply.redirects() {
				return reply, err
			}
			return reply, call.Read(reply)
		})
	})
	if errors.Is(err, ErrDoNotKeep) {
		return nil
	}
	if err != nil {
		return err
	}
	return c.cache.put(key, Page{Body: reply.Body})
}
