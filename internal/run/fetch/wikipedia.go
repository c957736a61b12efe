package fetch

import (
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
	"espalier/internal/run/fetch/web"
)

// wikipedia is MediaWiki's action API, with CirrusSearch and TextExtracts.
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
		Pages []struct{ Title, Extract, FullURL string }
	}
}

func (w wikipedia) search(ctx context.Context, phrase, cursor string) ([]hit, string, error) {
	if len([]rune(quote(phrase))) > wikipediaMaxQuery {
		return nil, "", fmt.Errorf("the service takes at most %d characters", wikipediaMaxQuery)
	}
	query, err := url.ParseQuery(cursor)
	if err != nil {
		return nil, "", err
	}
	maps.Copy(query, url.Values{"list": {"search"}, "srsearch": {quote(phrase)}, "srprop": {""}, "srlimit": {strconv.Itoa(wikipediaPageSize)}})
	reply, err := w.ask(ctx, query)
	if err != nil {
		return nil, "", err
	}
	var hits []hit
	for _, page := range reply.Query.Search {
		hits = append(hits, hit{strconv.Quote(page.Title), func(ctx context.Context) (document.Document, error) { return w.article(ctx, page.PageID) }})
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
		return document.Document{}, serviceError{err}
	}
	if len(reply.Query.Pages) == 0 || reply.Query.Pages[0].Extract == "" {
		return document.Document{}, errors.New("the page is gone or has no text")
	}
	page := reply.Query.Pages[0]
	if page.FullURL == "" {
		page.FullURL = (&url.URL{Scheme: w.endpoint.Scheme, Host: w.endpoint.Host, Path: "/", RawQuery: "curid=" + strconv.Itoa(id)}).String()
	}
	// An extract has one paragraph or heading a line; a document parts them with blank lines.
	paragraphs := strings.FieldsFunc(page.Extract, func(r rune) bool { return r == '\n' })
	return document.Document{ID: page.FullURL, URL: page.FullURL, Title: page.Title, Text: strings.Join(paragraphs, "\n\n")}, nil
}

func (w wikipedia) ask(ctx context.Context, query url.Values) (*wikipediaReply, error) {
	maps.Copy(query, url.Values{"action": {"query"}, "format": {"json"}, "formatversion": {"2"}, "maxlag": {"5"}})
	var reply wikipediaReply
	return &reply, w.client.Ask(ctx, w.call("", query, func(raw *web.Reply) error {
		err := decode(raw, &reply)
		switch {
		case reply.Error != nil:
			err = fmt.Errorf("the service answered %.50q: %.300q", reply.Error.Code, reply.Error.Info)
			if slices.Contains(wikipediaTemporary, reply.Error.Code) {
				return web.Temporary{Err: err, After: wikipediaLeastRetry}
			}
		case err != nil:
		case reply.Query == nil:
			return errors.New("the reply holds neither results nor an error; check --endpoint")
		case reply.Warnings["search"] != nil: // a search that timed out gives what it had
			w.warn(fmt.Sprintf("the hits may be incomplete: %.300q", fmt.Sprint(reply.Warnings["search"])))
			return web.ErrDoNotKeep
		}
		return err
	}))
}
