package fetch

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"espalier/internal/run/fetch/web"
)

// searxng is a SearXNG server of the user's own.
type searxng struct{ service }

func (s searxng) search(ctx context.Context, phrase, cursor string) ([]hit, string, error) {
	var reply struct {
		Error        string
		Results      []struct{ URL, Title string }
		Unresponsive []any `json:"unresponsive_engines"`
	}
	page, _ := strconv.Atoi(cmp.Or(cursor, "1"))
	// A word that starts with one of these marks would be a command.
	words := strings.Fields(phrase)
	for i, word := range words {
		words[i] = strings.TrimLeft(word, "!:<")
	}
	query := url.Values{"q": {quote(strings.Join(words, " "))}, "format": {"json"}, "language": {"en"}, "pageno": {strconv.Itoa(page)}}
	retried := false
	err := s.client.Ask(ctx, s.call("search", query, func(raw *web.Reply) error {
		err := decode(raw, &reply)
		switch {
		case raw.Status == http.StatusForbidden:
			return errors.New("the server refuses JSON; add json to search.formats in its settings.yml")
		case raw.Status == http.StatusTooManyRequests && raw.Header.Get("Retry-After") == "":
			return errors.New("the server's limiter allows only a few API requests an hour; use a server of your own, with the limiter off")
		case err != nil:
			return withDetail(err, reply.Error)
		case reply.Results == nil:
			return withDetail(errors.New("the reply holds no list of results"), reply.Error)
		case len(reply.Unresponsive) == 0:
			return nil
		// An engine may be suspended for days, and one that timed out gets one more try.
		case len(reply.Results) == 0 && page == 1 && !retried && slices.ContainsFunc(reply.Unresponsive, mayRecover):
			retried = true
			return web.Temporary{Err: fmt.Errorf("no results, and some of the server's engines failed: %.200q", reply.Unresponsive)}
		default:
			s.warn(fmt.Sprintf("the hits for %q may be incomplete, since engines failed: %.200q", phrase, reply.Unresponsive))
			return web.ErrDoNotKeep
		}
	}))
	var hits []hit
	for _, result := range reply.Results {
		hits = append(hits, pageHit(s.client, result.URL, result.Title))
	}
	return hits, strconv.Itoa(page + 1), err
}

func mayRecover(failure any) bool { return !strings.Contains(fmt.Sprint(failure), "Suspended") }
