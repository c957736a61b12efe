package fetch

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/url"
	"slices"
	"strings"
	"time"

	"espalier/internal/document"
	"espalier/internal/document/extract"
	"espalier/internal/run/fetch/web"
)

// BraveKeyVariable is the environment variable for Settings.BraveKey.
const BraveKeyVariable = "BRAVE_API_KEY"

// SourceNames lists the search services, and last the list of addresses.
var SourceNames = []string{"wikipedia", "europepmc", "searxng", "brave", listSource}

const listSource = "urls"

// newSource checks the settings. It sends nothing.
func newSource(client *web.Client, settings Settings, warn func(string)) (source, error) {
	at := func(usual string, gap time.Duration) (service, error) {
		endpoint, err := url.Parse(cmp.Or(settings.Endpoint, usual))
		if err != nil || endpoint.Host == "" || !slices.Contains([]string{"http", "https"}, endpoint.Scheme) {
			return service{}, fmt.Errorf("%s needs --endpoint with the server's address, starting with https:// or http://",
				settings.Source)
		}
		return service{client, endpoint, gap, warn}, nil
	}
	switch settings.Source {
	case "wikipedia":
		if settings.Contact == "" {
			return nil, errors.New("wikipedia needs --contact with your email address or web page, as its User-Agent policy asks")
		}
		base, err := at("https://en.wikipedia.org/w/api.php", time.Minute/200)
		return wikipedia{base}, err
	case "europepmc":
		base, err := at("https://www.ebi.ac.uk/europepmc/webservices/rest", time.Second/10)
		return europePMC{base}, err
	case "searxng":
		base, err := at("", time.Second)
		return searxng{base}, err
	case "brave":
		base, err := at("https://api.search.brave.com/res/v1/web/search", time.Second/50)
		if err != nil {
			return nil, err
		}
		return newBrave(base, settings.BraveKey)
	default:
		return nil, fmt.Errorf("unknown source %q; choose from %s", settings.Source, strings.Join(SourceNames, ", "))
	}
}

// service is what all sources share.
type service struct {
	client   *web.Client
	endpoint *url.URL
	gap      time.Duration
	warn     func(string)
}

// call addresses the endpoint, or a path below it.
func (s service) call(path string, query url.Values, read func(*web.Reply) error) web.Call {
	address := *s.endpoint
	if path != "" {
		address.Path = strings.TrimSuffix(strings.TrimSuffix(address.Path, "/"), "/search") + "/" + path
	}
	address.RawQuery = query.Encode()
	return web.Call{URL: &address, Gap: s.gap, Read: read}
}

// serviceError ends the run: a service that fails for one document would fail for the rest.
type serviceError struct{ error }

func (e serviceError) Unwrap() error { return e.error }

// decode reads a JSON reply afresh, since an earlier try may have filled the target.
func decode[T any](reply *web.Reply, target *T) error {
	*target = *new(T)
	malformed := json.Unmarshal(reply.Body, target)
	if err := reply.Err(); err != nil {
		return err
	}
	if malformed != nil {
		return web.Temporary{Err: errors.New("the reply is not the service's JSON; check --endpoint")}
	}
	return nil
}

// withDetail adds what the service said of an error.
func withDetail(err error, detail string) error {
	if err == nil || detail == "" {
		return err
	}
	detailed := fmt.Errorf("%w: %.300q", err, detail)
	if errors.As(err, &web.Temporary{}) {
		return web.Temporary{Err: detailed}
	}
	return detailed
}

func quote(phrase string) string { return `"` + phrase + `"` }

// pageHit is a hit on the open web.
func pageHit(client *web.Client, address, title string) hit {
	address, _, _ = strings.Cut(address, "#")
	name := fmt.Sprintf("%.300q", address)
	if parsed, err := url.Parse(address); err == nil {
		name = parsed.Redacted()
	}
	return hit{name, func(ctx context.Context) (document.Document, error) {
		page, err := client.Page(ctx, address)
		if err != nil {
			return document.Document{}, err
		}
		return toDocument(ctx, page, title)
	}}
}

func toDocument(ctx context.Context, page web.Page, title string) (document.Document, error) {
	found, err := extract.FromBytes(ctx, page.Body, page.MediaType)
	found.ID, found.URL, found.Title = page.URL, page.URL, cmp.Or(found.Title, title)
	return found, err
}
