// Package web asks services and sites politely and safely: it paces, retries, caches, obeys robots.txt,
// caps sizes and redirects, and keeps pages away from private addresses.
package web

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"sync"
	"time"
)

// Limits on one request.
const (
	MaxBytes       = 32 << 20 // after decompression
	MaxRedirects   = 5
	requestTimeout = 90 * time.Second
)

// Product is the name by which robots.txt addresses us.
const Product = "espalier"

// Options configures a Client.
type Options struct {
	UserAgent string
	// CacheFolder keeps good replies, which serve again until they are MaxAge old.
	CacheFolder string
	MaxAge      time.Duration
	// AllowedHosts, each a name or name:port, may have private addresses.
	AllowedHosts []string
	// Clock is the real one if nil.
	Clock Clock
	// Warn is told of long waits. It may be called from several goroutines.
	Warn func(message string)
}

// Client is safe for concurrent use. It sends one request at a time to a host.
type Client struct {
	options Options
	cache   cache
	trusted http.RoundTripper // for what the user named
	guarded http.RoundTripper // for what others named

	hosts sync.Map // name to *host
	sites sync.Map // scheme and host to *site
}

// New makes a Client.
func New(options Options) *Client {
	if options.Clock == nil {
		options.Clock = realClock{}
	}
	return &Client{
		options: options,
		cache:   cache{options.CacheFolder, options.MaxAge},
		trusted: http.DefaultTransport,
		guarded: newGuard(),
	}
}

// Reply is what a server sent.
type Reply struct {
	// URL is the address that answered, after any redirects.
	URL    *url.URL
	Status int
	Header http.Header
	Body   []byte
}

// StatusError is a reply that is neither a success nor a redirect.
type StatusError struct{ Status int }

func (e StatusError) Error() string {
	return fmt.Sprintf("HTTP %d %s", e.Status, http.StatusText(e.Status))
}

var errTooLarge = fmt.Errorf("larger than the limit of %d MB", MaxBytes>>20)

// send makes one request and follows no redirect. With errTooLarge it also gives the first limit bytes.
func (c *Client) send(ctx context.Context, transport http.RoundTripper, address *url.URL, header http.Header, limit int64) (*Reply, error) {
	ctx, cancel := context.WithTimeout(ctx, requestTimeout)
	defer cancel()
	request := (&http.Request{Method: http.MethodGet, URL: address, Header: http.Header{}}).WithContext(ctx)
	for name, values := range header {
		request.Header[name] = values
	}
	request.Header.Set("User-Agent", c.options.UserAgent)
	if password, given := address.User.Password(); given {
		request.SetBasicAuth(address.User.Username(), password)
	}
	response, err := transport.RoundTrip(request)
	if err != nil {
		return nil, networkError(err)
	}
	defer response.Body.Close()
	body, err := io.ReadAll(io.LimitReader(response.Body, limit+1))
	if err != nil {
		return nil, networkError(err)
	}
	reply := &Reply{address, response.StatusCode, response.Header, body}
	if int64(len(body)) > limit {
		reply.Body = body[:limit]
		return reply, errTooLarge
	}
	return reply, nil
}

func networkError(err error) error {
	switch {
	case errors.Is(err, ErrPrivate):
		return ErrPrivate
	case errors.Is(err, context.DeadlineExceeded):
		return Temporary{Err: fmt.Errorf("no whole reply within %v", requestTimeout)}
	default:
		return Temporary{Err: err}
	}
}

// follow calls get for an address and for each one that it redirects to.
func follow(address *url.URL, get func(*url.URL) (*Reply, error)) (*Reply, error) {
	for range MaxRedirects + 1 {
		if address.Scheme != "http" && address.Scheme != "https" || address.Hostname() == "" {
			return nil, errors.New("not an http or https address")
		}
		reply, err := get(address)
		if err != nil || !reply.redirects() {
			return reply, err
		}
		if address, err = address.Parse(reply.Header.Get("Location")); err != nil {
			return nil, errors.New("redirects to a broken address")
		}
	}
	return nil, errRedirects
}

var errRedirects = fmt.Errorf("more than %d redirects", MaxRedirects)

func (r *Reply) redirects() bool { return r.Status/100 == 3 && r.Header.Get("Location") != "" }

// Err is nil for a success or a redirect. What may pass later is Temporary.
func (r *Reply) Err() error {
	switch {
	case r.Status == http.StatusOK || r.redirects():
		return nil
	case r.Status == http.StatusTooManyRequests || r.Status == http.StatusRequestTimeout || r.Status >= 500:
		return Temporary{Err: StatusError{r.Status}}
	default:
		return StatusError{r.Status}
	}
}
