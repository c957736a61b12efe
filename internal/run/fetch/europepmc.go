package fetch

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"regexp"
	"slices"

	"espalier/internal/document"
	"espalier/internal/document/extract"
	"espalier/internal/run/fetch/web"
)

// europePMC is Europe PMC's REST service.
type europePMC struct{ service }

type europePMCArticle struct {
	ID, Source, PMID, DOI, PMCID, Title, AbstractText, IsOpenAccess string
	PubTypeList                                                     struct{ PubType []string }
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
			if slices.ContainsFunc(article.PubTypeList.PubType, extract.IsRetractedType) {
				return document.Document{}, document.ErrRetracted
			}
			found, err := e.text(ctx, article, address)
			found.ID, found.URL = cmp.Or(article.id(), address), address
			found.Title = cmp.Or(extract.Titled(article.Title).Title, found.Title)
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
	abstract := article.abstract()
	if article.IsOpenAccess != "Y" || !europePMCID.MatchString(article.PMCID) {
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
	case err == nil || ctx.Err() != nil || errors.As(err, &web.CacheError{}) || errors.Is(err, document.ErrRetracted):
		return whole, err
	case !errors.Is(err, web.StatusError{Status: http.StatusNotFound}):
		e.warn(fmt.Sprintf("%s: only the abstract could be had: %v", address, err))
	}
	return abstract, nil
}

var europePMCID = regexp.MustCompile(`^PMC\d+$`)

// abstract begins with the title, as the service searches that too.
func (a europePMCArticle) abstract() document.Document {
	return extract.Titled(a.Title, a.AbstractText)
}

// id is the same as in a file of this article.
func (a europePMCArticle) id() string {
	citation := document.Citation{PMID: a.PMID, DOI: a.DOI, PMCID: a.PMCID}
	if a.Source == "MED" {
		citation.PMID = a.ID
	}
	id, _ := citation.Cite()
	return id
}
