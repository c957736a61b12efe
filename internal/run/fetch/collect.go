package fetch

import (
	"context"
	"errors"
	"fmt"
	"iter"
	"slices"

	"espalier/internal/base/parallel"
	"espalier/internal/document"
	"espalier/internal/run/fetch/web"
)

const (
	// connections is how many documents are fetched at once, each from a different host.
	connections = 8
	// hitsPerDocument bounds the search where a service ignores the quotes and few hits hold the phrase.
	hitsPerDocument = 5
)

// source is a search service.
type source interface {
	// search gives one page of the hits for a phrase. The first page's cursor is empty, as is the one after the last.
	search(ctx context.Context, phrase, cursor string) (hits []hit, next string, err error)
}

// hit is a document that is yet to be fetched.
type hit struct {
	name  string
	fetch func(context.Context) (document.Document, error)
}

// Summary counts what became of the hits.
type Summary struct {
	Documents     int
	WithoutPhrase int
	Failed        int
}

// collector passes on each document once, in an order that depends only on the replies.
type collector struct {
	write func(document.Document) error
	skip  func(name string, reason error)

	written, failed, lacking map[string]bool
}

// newCollector makes a collector that tells skip of each hit that could not be had.
func newCollector(write func(document.Document) error, skip func(string, error)) *collector {
	return &collector{write, skip, map[string]bool{}, map[string]bool{}, map[string]bool{}}
}

// summary says what happened so far.
func (c *collector) summary() Summary { return Summary{len(c.written), len(c.lacking), len(c.failed)} }

// search collects the first limit documents that really hold the phrase, and says how many there were.
func (c *collector) search(ctx context.Context, service source, phrase string, limit int) (found int, err error) {
	seen := map[string]bool{}
	for cursor := ""; ; {
		hits, next, err := service.search(ctx, phrase, cursor)
		if err != nil {
			return found, fmt.Errorf("searching for %q: %w", phrase, err)
		}
		// Pages may overlap.
		hits = slices.DeleteFunc(hits, func(h hit) bool {
			drop := seen[h.name] || len(seen)/hitsPerDocument >= limit
			if !drop {
				seen[h.name] = true
			}
			return drop
		})
		if len(hits) == 0 || next == cursor {
			next = ""
		}
		for len(hits) > 0 && found < limit {
			batch := min(len(hits), limit-found)
			kept, err := c.collect(ctx, slices.Values(hits[:batch]), phrase)
			if err != nil {
				return found, err
			}
			found, hits = found+kept, hits[batch:]
		}
		if cursor = next; cursor == "" || found == limit || len(seen)/hitsPerDocument >= limit {
			return found, nil
		}
	}
}

// fetch collects the pages at the addresses.
func (c *collector) fetch(ctx context.Context, client *web.Client, addresses []string) error {
	hits := make([]hit, len(addresses))
	for i, address := range addresses {
		hits[i] = pageHit(client, address, "")
	}
	_, err := c.collect(ctx, slices.Values(hits), "")
	return err
}

func (c *collector) collect(ctx context.Context, hits iter.Seq[hit], phrase string) (kept int, err error) {
	type outcome struct {
		name     string
		document document.Document
		err      error
	}
	work, stop := context.WithCancel(ctx)
	defer stop()
	fetch := func(h hit) outcome {
		fetched, err := h.fetch(work)
		return outcome{h.name, fetched, err}
	}
	for got := range parallel.Map(connections, hits, func() func(hit) outcome { return fetch }) {
		switch {
		case ctx.Err() != nil:
			err = ctx.Err()
		case errors.As(got.err, &web.CacheError{}), errors.As(got.err, &serviceError{}):
			err = got.err
		case got.err != nil:
			if !c.failed[got.name] {
				c.failed[got.name] = true
				c.skip(got.name, got.err)
			}
		case !holds(got.document.Text, phrase):
			if !c.written[got.document.ID] {
				c.lacking[got.document.ID] = true
			}
		default:
			kept++
			err = c.writeOnce(got.document)
		}
		if err != nil {
			stop()
			return kept, err
		}
	}
	return kept, nil
}

func (c *collector) writeOnce(found document.Document) error {
	if c.written[found.ID] {
		return nil
	}
	c.written[found.ID] = true
	delete(c.lacking, found.ID)
	return c.write(found)
}
