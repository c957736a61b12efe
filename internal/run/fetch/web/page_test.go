package web

import (
	"compress/gzip"
	"context"
	"errors"
	"net/http"
	"slices"
	"strings"
	"testing"
	"time"

	"espalier/internal/run/fetch/fetchtest"
)

func newSite(t *testing.T) (*fetchtest.Server, *Client) {
	site := fetchtest.New(t, "one", "two")
	return site, New(Options{
		UserAgent: "espalier/1", CacheFolder: t.TempDir(), MaxAge: time.Hour,
		AllowedHosts: []string{site.Host()}, Clock: site.Clock, Warn: func(string) {},
	})
}

func TestRobotsAreObeyedOnEveryHop(t *testing.T) {
	site, client := newSite(t)
	site.Fail(fetchtest.Fault{Status: 200, Body: "User-agent: Espalier\nCrawl-delay: 4\nDisallow: /page/2\n" + strings.Repeat("#", 1<<20)})
	site.Mux.Handle("/to1", http.RedirectHandler("/page/1", http.StatusMovedPermanently))
	site.Mux.Handle("/to2", http.RedirectHandler("/page/2", http.StatusFound))
	if page, err := client.Page(t.Context(), site.URL+"/to1"); err != nil || page.URL != site.URL+"/page/1" {
		t.Errorf("%+v, %v", page, err)
	}
	if _, err := client.Page(t.Context(), site.URL+"/to2"); !errors.Is(err, ErrForbidden) {
		t.Errorf("a forbidden page gives %v", err)
	}
	var asked []string
	requests := site.TakeRequests()
	for _, request := range requests {
		asked = append(asked, request.URI)
	}
	if !slices.Equal(asked, []string{"/robots.txt", "/to1", "/page/1", "/to2"}) || requests[3].At.Sub(requests[0].At) != 12*time.Second {
		t.Errorf("asked for %q in %v", asked, requests[3].At.Sub(requests[0].At))
	}
}

func TestAnAbsentRobotsFileAllowsAndAFailingOneForbids(t *testing.T) {
	for _, test := range []struct {
		status, times int
		allowed       bool
	}{{404, 1, true}, {403, 1, true}, {503, 1, true}, {503, pageTries, false}, {429, pageTries, false}} {
		site, client := newSite(t)
		site.Fail(slices.Repeat([]fetchtest.Fault{{Status: test.status}}, test.times)...)
		if _, err := client.Page(t.Context(), site.URL+"/page/1"); (err == nil) != test.allowed {
			t.Errorf("%+v: %v", test, err)
		}
	}
}

func TestBadPagesAreRefused(t *testing.T) {
	site, client := newSite(t)
	private := fetchtest.New(t, "secret")
	site.Mux.Handle("/loop", http.RedirectHandler("/loop", http.StatusFound))
	site.Mux.Handle("/inside", http.RedirectHandler(private.URL+"/page/1", http.StatusFound))
	site.Mux.Handle("/scheme", http.RedirectHandler("mailto:me@example.org", http.StatusFound))
	site.Mux.HandleFunc("/huge", func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Content-Encoding", "gzip")
		packed, _ := gzip.NewWriterLevel(w, gzip.BestSpeed)
		defer packed.Close()
		_, _ = packed.Write(make([]byte, MaxBytes+1))
	})
	for path, want := range map[string]string{
		"/loop": "more than 5 redirects", "/inside": "private or local", "/scheme": "not an http", "/huge": "limit of 32 MB",
		"/absent": "404",
	} {
		if _, err := client.Page(t.Context(), site.URL+path); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: %v", path, err)
		}
	}
	if requests := private.TakeRequests(); len(requests) > 0 {
		t.Errorf("the private server got %s", requests[0].URI)
	}
}

func TestCancellingEndsAStalledRequest(t *testing.T) {
	site, client := newSite(t)
	ctx, cancel := context.WithCancel(t.Context())
	site.Mux.HandleFunc("/stall", func(_ http.ResponseWriter, r *http.Request) {
		cancel()
		<-r.Context().Done()
	})
	if _, err := client.Page(ctx, site.URL+"/stall"); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}
