package fetch

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/http"
	"net/netip"
	"net/url"
	"strconv"
	"strings"
	"time"

	"espalier/internal/run/fetch/web"
)

// brave is Brave's web search API.
type brave struct {
	service
	key string
}

const (
	braveLastPage = 9
	braveMaxQuery = 400
	braveMaxWords = 50
)

func newBrave(base service, key string) (source, error) {
	if key = strings.TrimSpace(key); key == "" {
		return nil, fmt.Errorf("brave needs your key in the environment variable %s", BraveKeyVariable)
	}
	address, _ := netip.ParseAddr(base.endpoint.Hostname())
	if base.endpoint.Scheme != "https" && !address.IsLoopback() && base.endpoint.Hostname() != "localhost" {
		return nil, errors.New("the key would travel unencrypted; give an --endpoint that starts with https://")
	}
	return brave{base, key}, nil
}

func (b brave) search(ctx context.Context, phrase, cursor string) ([]hit, string, error) {
	if len([]rune(quote(phrase))) > braveMaxQuery || len(strings.Fields(phrase)) > braveMaxWords {
		return nil, "", fmt.Errorf("the service takes at most %d characters and %d words", braveMaxQuery, braveMaxWords)
	}
	var reply struct {
		Error *struct{ Code, Detail string }
		Query *struct {
			More bool `json:"more_results_available"`
		}
		Web struct {
			Results []struct{ URL, Title string }
		}
	}
	page, _ := strconv.Atoi(cmp.Or(cursor, "0"))
	query := url.Values{
		"q": {quote(phrase)}, "count": {"20"}, "offset": {strconv.Itoa(page)},
		"search_lang": {"en"}, "spellcheck": {"false"}, "text_decorations": {"false"},
	}
	call := b.call("", query, func(raw *web.Reply) error {
		raw.Body = bytes.ReplaceAll(raw.Body, []byte(b.key), []byte("KEY")) // an error may quote it
		err := decode(raw, &reply)
		switch {
		case reply.Error != nil:
			return withDetail(cmp.Or(err, errors.New("the service refused the query")), reply.Error.Code+": "+reply.Error.Detail)
		case err != nil:
			return err
		case reply.Query == nil:
			return errors.New("the reply holds neither results nor an error; check --endpoint")
		default:
			return web.ErrDoNotKeep // storing results needs a plan that grants it
		}
	})
	call.Header, call.Pause = http.Header{"Accept": {"application/json"}, "X-Subscription-Token": {b.key}}, bravePause
	if err := b.client.Ask(ctx, call); err != nil {
		return nil, "", err
	}
	var hits []hit
	for _, result := range reply.Web.Results {
		hits = append(hits, pageHit(b.client, result.URL, result.Title))
	}
	if !reply.Query.More || page == braveLastPage {
		return hits, "", nil
	}
	return hits, strconv.Itoa(page + 1), nil
}

// bravePause waits out each window that is used up. The headers list the second's, then the month's.
// A limit of 0 is no limit.
func bravePause(header http.Header) (pause time.Duration) {
	values := func(name string) []string {
		return strings.Split(strings.ReplaceAll(header.Get("X-RateLimit-"+name), " ", ""), ",")
	}
	limits, remaining, resets := values("Limit"), values("Remaining"), values("Reset")
	for i := range min(len(remaining), len(resets)) {
		unlimited := i < len(limits) && limits[i] == "0"
		if reset, err := time.ParseDuration(resets[i] + "s"); err == nil && remaining[i] == "0" && !unlimited {
			pause = max(pause, reset)
		}
	}
	return pause
}
