package web

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"sync"
	"time"

	"espalier/internal/run/fetch/robots"
)

const (
	pageTries     = 3
	pageGap       = time.Second
	robotsBytes   = 512 << 10
	robotsLasting = 24 * time.Hour
)

// ErrForbidden is a page that its site asks crawlers to leave alone.
var ErrForbidden = errors.New("robots.txt forbids it")

// Page fetches an address that someone else may have chosen. Each redirect is checked as the address itself is.
func (c *Client) Page(ctx context.Context, link string) (Page, error) {
	address, err := url.Parse(link)
	if err != nil {
		return Page{}, errors.New("not a valid address")
	}
	if page, found := c.cache.get(link); found {
		return page, ctx.Err()
	}
	reply, err := follow(address, func(address *url.URL) (*Reply, error) {
		rules, err := c.rulesFor(ctx, address)
		if err != nil {
			return nil, err
		}
		if !rules.Allows(address.RequestURI()) {
			return nil, ErrForbidden
		}
		return c.get(ctx, address, max(pageGap, rules.Delay), MaxBytes)
	})
	if err != nil {
		return Page{}, err
	}
	found := *reply.URL
	found.User, found.Fragment = nil, ""
	page := Page{found.String(), reply.Header.Get("Content-Type"), reply.Body}
	return page, c.cache.put(link, page)
}

func (c *Client) get(ctx context.Context, address *url.URL, gap time.Duration, limit int64) (*Reply, error) {
	return c.paced(ctx, address, pace{tries: pageTries, gap: gap}, func() (*Reply, error) {
		reply, err := c.send(ctx, c.transportFor(address), address, http.Header{"Accept-Language": {"en"}}, limit)
		if reply != nil && reply.Err() != nil {
			err = reply.Err()
		}
		return reply, err
	})
}

// site remembers a robots.txt, or why there was none to be had.
type site struct {
	sync.Mutex
	expires time.Time
	rules   robots.Rules
	err     error
}

func (c *Client) rulesFor(ctx context.Context, page *url.URL) (robots.Rules, error) {
	address := &url.URL{Scheme: page.Scheme, Host: page.Host, Path: "/robots.txt"}
	known, _ := c.sites.LoadOrStore(address.String(), &site{})
	site := known.(*site)
	site.Lock()
	defer site.Unlock()
	if now := c.options.Clock.Now(); now.After(site.expires) {
		site.rules, site.err = c.fetchRules(ctx, address)
		site.expires = now.Add(robotsLasting)
	}
	return site.rules, site.err
}

// fetchRules follows RFC 9309: a file that is absent allows everything, and one that cannot be reached nothing.
func (c *Client) fetchRules(ctx context.Context, address *url.URL) (robots.Rules, error) {
	reply, err := follow(address, func(address *url.URL) (*Reply, error) { return c.get(ctx, address, pageGap, robotsBytes) })
	var status StatusError
	switch {
	case err == nil || errors.Is(err, errTooLarge):
		return robots.Parse(string(reply.Body), Product), nil
	case errors.Is(err, errRedirects), errors.As(err, &status) && reply != nil:
		return robots.Rules{}, nil
	case errors.Is(err, ErrPrivate):
		return robots.Rules{}, err
	default:
		return robots.Rules{}, fmt.Errorf("cannot read the site's robots.txt: %w", err)
	}
}
