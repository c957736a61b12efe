package fetch

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"time"

	"espalier/internal/document"
	"espalier/internal/document/extract"
	"espalier/internal/run/fetch/web"
)

// wikipedia is MediaWiki's action API, with or without CirrusSearch and TextExtracts.
type wikipedia struct{ service }

const (
	wikipediaPageSize   = 50
	wikipediaMaxResults = 10_000
	wikipediaMaxQuery   = 300
	wikipediaLeastRetry = 5 * time.Second
)

var wikipediaTemporary = []string{"maxlag", "ratelimited", "cirrussearch-too-busy-error", "cirrussearch-backend-error"}

type wikipediaReply struct {
	Error    *struct{ Code, Info string }
	Warnings map[string]any
	Continue map[string]any
	Query    *struct {
		Search []struct {
			Title  string
			PageID int
		}
		Pages []struct {
			Title, FullURL string
			Missing        bool
			// Extract is nil on a wiki that has no TextExtracts.
			Extract *string
		}
	}
	Parse *struct{ Text string }
}

// errPage marks an error that may concern one page alone.
var errPage = errors.New("the wiki failed")

func (w wikipedia) search(ctx context.Context, phrase, cursor string) ([]hit, string, error) {
	if len([]rune(quote(phrase))) > wikipediaMaxQuery {
		return nil, "", fmt.Errorf("the service takes at most %d characters", wikipediaMaxQuery)
	}
	query, err := url.ParseQuery(cursor)
	if err != nil {
		return nil, "", err
	}
	maps.Copy(query, url.Values{
		"list": {"search"}, "srsearch": {quote(phrase)}, "srprop": {""}, "srlimit": {strconv.Itoa(wikipediaPageSize)},
	})
	reply, err := w.ask(ctx, query)
	if err != nil {
		return nil, "", err
	}
	var hits []hit
	for _, page := range reply.Query.Search {
		fetch := func(ctx context.Context) (document.Document, error) { return w.article(ctx, page.PageID) }
		hits = append(hits, hit{strconv.Quote(page.Title), fetch})
	}
	next := url.Values{}
	for key, value := range reply.Continue {
		next.Set(key, fmt.Sprint(value))
	}
	if offset, _ := reply.Continue["sroffset"].(float64); offset >= wikipediaMaxResults {
		clear(next)
	}
	return hits, next.Encode(), nil
}

// article asks for one page, since the API gives only one whole text a request.
func (w wikipedia) article(ctx context.Context, id int) (document.Document, error) {
	reply, err := w.ask(ctx, url.Values{
		"pageids": {strconv.Itoa(id)}, "prop": {"extracts|info"}, "inprop": {"url"}, "explaintext": {"1"}, "exsectionformat": {"plain"},
	})
	if err != nil {
		return document.Document{}, ofPageOrService(err)
	}
	if len(reply.Query.Pages) == 0 || reply.Query.Pages[0].Missing {
		return document.Document{}, errors.New("the page is gone")
	}
	page := reply.Query.Pages[0]
	if page.FullURL == "" {
		address := url.URL{Scheme: w.endpoint.Scheme, Host: w.endpoint.Host, Path: "/", RawQuery: "curid=" + strconv.Itoa(id)}
		page.FullURL = address.String()
	}
	var found document.Document
	if page.Extract == nil {
		found, err = w.rendered(ctx, id)
	} else if *page.Extract == "" {
		err = errors.New("the page has no text")
	} else {
		// An extract has one paragraph or heading a line; a document parts them with blank lines.
		found.Text = strings.Join(strings.FieldsFunc(*page.Extract, func(r rune) bool { return r == '\n' }), "\n\n")
	}
	found.ID, found.URL, found.Title = page.FullURL, page.FullURL, page.Title
	return found, err
}

// rendered gets a page as HTML, which every wiki can give.
func (w wikipedia) rendered(ctx context.Context, id int) (document.Document, error) {
	reply, err := w.ask(ctx, url.Values{
		"action": {"parse"}, "pageid": {strconv.Itoa(id)}, "prop": {"text"}, "disableeditsection": {"1"}, "disabletoc": {"1"},
	})
	if err != nil {
		return document.Document{}, ofPageOrService(err)
	}
	return extract.FromBytes(ctx, []byte(reply.Parse.Text), "text/html; charset=utf-8")
}

func ofPageOrService(err error) error {
	if errors.Is(err, errPage) {
		return err
	}
	return serviceError{err}
}

func (w wikipedia) ask(ctx context.Context, query url.Values) (*wikipediaReply, error) {
	action := cmp.Or(query.Get("action"), "query")
	maps.Copy(query, url.Values{"action": {action}, "format": {"json"}, "formatversion": {"2"}, "maxlag": {"5"}})
	var reply wikipediaReply
	return &reply, w.client.Ask(ctx, w.call("", query, func(raw *web.Reply) error {
		err := decode(raw, &reply)
		switch {
		case reply.Error != nil:
			err = fmt.Errorf("the service answered %.50q: %.300q", reply.Error.Code, reply.Error.Info)
			internal := strings.HasPrefix(reply.Error.Code, "internal_api_error")
			if internal || reply.Error.Code == "nosuchpageid" {
				err = fmt.Errorf("%w: %w", errPage, err)
			}
			if internal || slices.Contains(wikipediaTemporary, reply.Error.Code) {
				return web.Temporary{Err: err, After: wikipediaLeastRetry}
			}
		case err != nil:
		case action == "query" && reply.Query == nil, action == "parse" && reply.Parse == nil:
			return errors.New("the reply holds neither results nor an error; check --endpoint")
		case reply.Warnings["search"] != nil: // a search that timed out gives what it had
			w.warn(fmt.Sprintf("the hits may be incomplete: %.300q", fmt.Sprint(reply.Warnings["search"])))
			return web.ErrDoNotKeep
		}
		return err
	}))
}
