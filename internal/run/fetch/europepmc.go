package fetch

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"html"
	"net/http"
	"net/url"
	"regexp"
	"slices"
	"strings"
	"sync"

	"espalier/internal/document"
	"espalier/internal/run/fetch/web"
)

// europePMC is Europe PMC's REST service.
type europePMC struct{ service }

type europePMCArticle struct {
	ID, Source, PMCID, Title, AbstractText, IsOpenAccess string
}

func (e europePMC) search(ctx context.Context, phrase, cursor string) ([]hit, string, error) {
	var reply struct {
		HitCount       *int
		ErrCode        any
		ErrMsg         string
		NextCursorMark string
		ResultList     struct{ Result []europePMCArticle }
	}
	cursor = cmp.Or(cursor, "*")
	query := url.Values{
		"query": {quote(phrase)}, "format": {"json"}, "resultType": {"core"},
		"pageSize": {"100"}, "cursorMark": {cursor}, "synonym": {"false"},
	}
	err := e.client.Ask(ctx, e.call("search", query, func(raw *web.Reply) error {
		err := decode(raw, &reply)
		switch {
		case err != nil:
			return withDetail(err, reply.ErrMsg)
		case reply.ErrCode != nil || reply.ErrMsg != "":
			return withDetail(errors.New("the service refused the query"), reply.ErrMsg)
		case reply.HitCount == nil: // only a count of 0 means that nothing was found
			return web.Temporary{Err: errors.New("the reply holds no count of hits")}
		}
		return nil
	}))
	if err != nil {
		return nil, "", err
	}
	var hits []hit
	for _, article := range reply.ResultList.Result {
		address := "https://europepmc.org/article/" + url.PathEscape(article.Source) + "/" + url.PathEscape(article.ID)
		hits = append(hits, hit{address, func(ctx context.Context) (document.Document, error) {
			found, err := e.text(ctx, article, address)
			found.ID, found.URL, found.Title = address, address, cmp.Or(plainText(article.Title), found.Title)
			return found, err
		}})
	}
	if reply.NextCursorMark == cursor {
		return hits, "", nil
	}
	return hits, reply.NextCursorMark, nil
}

// text gives the whole article where it is open, and else its abstract.
func (e europePMC) text(ctx context.Context, article europePMCArticle, address string) (document.Document, error) {
	abstract := document.Document{Text: plainText(article.AbstractText)}
	if article.IsOpenAccess != "Y" || !europePMCID().MatchString(article.PMCID) {
		return abstract, nil
	}
	var whole document.Document
	err := e.client.Ask(ctx, e.call(article.PMCID+"/fullTextXML", nil, func(raw *web.Reply) (err error) {
		if err = raw.Err(); err == nil {
			whole, err = toDocument(ctx, web.Page{URL: address, MediaType: "application/xml", Body: raw.Body}, "")
		}
		return err
	}))
	switch {
	case err == nil || ctx.Err() != nil || errors.As(err, &web.CacheError{}):
		return whole, err
	case !errors.Is(err, web.StatusError{Status: http.StatusNotFound}):
		e.warn(fmt.Sprintf("%s: only the abstract could be had: %v", address, err))
	}
	return abstract, nil
}

var (
	europePMCID = lazyPattern(`^PMC\d+$`)
	blockTags   = lazyPattern(`(?i)</?(h\d|p|br|title|sec)\s*/?>`)
	inlineTags  = lazyPattern(`(?i)</?(i|b|u|em|strong|sub|sup|italic|bold|sc)>`)
)

func lazyPattern(pattern string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(pattern) })
}

// plainText drops the few tags that abstracts use. They are not HTML: "p<0.05" and "a<b" stand in them unescaped.
func plainText(marked string) string {
	paragraphs := blockTags().Split(inlineTags().ReplaceAllString(marked, ""), -1)
	for i, paragraph := range paragraphs {
		paragraphs[i] = html.UnescapeString(strings.TrimSpace(paragraph))
	}
	return strings.Join(slices.DeleteFunc(paragraphs, func(paragraph string) bool { return paragraph == "" }), "\n\n")
}
