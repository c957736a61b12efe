package fetch

import (
	"bytes"
	"encoding/json"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"espalier/internal/run/fetch/fetchtest"
)

var endpoints = map[string]string{"wikipedia": "/w/api.php", "europepmc": "/rest", "searxng": "/", "brave": "/res/v1/web/search"}

var texts = []string{
	"Birds such as the kea live in the mountains.",
	"Birds fly, and most of them sing.",
	"Birds, such as the tui, drink nectar (p<0.05).",
	"The kaka is a bird. Birds such as the kaka nest in trees.",
	"Birds such as the weka walk.",
	"The moa and other birds died out.",
}

type trial struct {
	*fetchtest.Server
	settings Settings
	log      bytes.Buffer
}

func newTrial(t *testing.T, source string, texts ...string) *trial {
	tr := &trial{Server: fetchtest.New(t, texts...)}
	tr.settings = Settings{
		Ontologies: []string{"testdata/birds.obo"}, Classes: []string{"bird"}, Limit: 3, Source: source, Endpoint: tr.URL +
			endpoints[source],
		Contact: "me@example.org", BraveKey: fetchtest.BraveKey,
		CacheFolder: t.TempDir(), MaxAge: time.Hour, AllowedHosts: []string{tr.Host()}, Clock: tr.Clock, Log: &tr.log,
	}
	return tr
}

func (tr *trial) run(t *testing.T) (string, error) {
	job, err := New(tr.settings)
	if err != nil {
		t.Fatal(err)
	}
	var out strings.Builder
	_, err = job.Run(t.Context(), &out)
	return out.String(), err
}

func TestEachSourceGivesTheFirstDocumentsOnceAndResumesFromTheCache(t *testing.T) {
	for source := range endpoints {
		t.Run(source, func(t *testing.T) {
			tr := newTrial(t, source, texts...)
			out, err := tr.run(t)
			if err != nil {
				t.Fatal(err)
			}
			lines := slices.Collect(strings.Lines(out))
			want := []int{4, 1, 3, 6} // "is a bird" is searched first; 5 is past the limit
			if len(lines) != len(want) {
				t.Fatalf("got\n%s%s", out, &tr.log)
			}
			for i, line := range lines {
				var got struct{ ID, Title, URL, Text string }
				id := strconv.Itoa(want[i])
				if err := json.Unmarshal([]byte(line), &got); err != nil || got.Title != "Page "+id || !strings.HasSuffix(got.URL, id) ||
					!strings.Contains(got.Text, texts[want[i]-1]) {
					t.Errorf("document %d is %s", i, line)
				}
			}
			if source == "europepmc" && !strings.Contains(lines[0], "The whole article.") {
				t.Errorf("an open article is not whole: %s", lines[0])
			}
			tr.TakeRequests()
			if again, err := tr.run(t); again != out || err != nil {
				t.Errorf("the second run gave %s, %v", again, err)
			}
			for _, request := range tr.TakeRequests() {
				if !strings.HasPrefix(request.URI, endpoints["brave"]) {
					t.Errorf("asked again for %s", request.URI)
				}
			}
		})
	}
}

func TestPassingFaultsAreWaitedOut(t *testing.T) {
	type header = map[string]string
	for _, test := range []struct {
		source string
		fault  fetchtest.Fault
		wait   time.Duration
	}{
		{"wikipedia", fetchtest.Fault{Status: 200, Header: header{"Retry-After": "7"}, Body: `{"error":{"code":"maxlag"}}`},
			7 * time.Second},
		{"wikipedia", fetchtest.Fault{Status: 200, Body: `{"error":{"code":"cirrussearch-too-busy-error"}}`}, 5 * time.Second},
		{"wikipedia", fetchtest.Fault{Status: 429, Header: header{"Retry-After": "60"}}, time.Minute},
		{"wikipedia", fetchtest.Fault{Status: 503, Header: header{"Date": "Fri, 01 Jan 2027 10:00:00 GMT",
			"Retry-After": "Fri, 01 Jan 2027 10:00:30 GMT"}}, 30 * time.Second},
		{"europepmc", fetchtest.Fault{Status: 200, Body: `{"version":"6.9"}`}, 2 * time.Second},
		{"europepmc", fetchtest.Fault{Status: 200, Body: `<html>maintenance`}, 2 * time.Second},
		{"searxng", fetchtest.Fault{Status: 200, Body: `{"results":[],"unresponsive_engines":[["y","timeout"]]}`}, 2 * time.Second},
		{"brave", fetchtest.Fault{
			Status: 429, Header: header{"X-RateLimit-Remaining": "0, 10", "X-RateLimit-Reset": "3, 90000"},
			Body: `{"error":{"code":"RATE_LIMITED"}}`,
		}, 3 * time.Second},
	} {
		tr := newTrial(t, test.source, texts...)
		tr.Fail(test.fault)
		if out, err := tr.run(t); err != nil || strings.Count(out, "\n") != 4 {
			t.Errorf("%+v: %v\n%s", test, err, out)
		}
		if requests := tr.TakeRequests(); requests[1].URI != requests[0].URI || requests[1].At.Sub(requests[0].At) != test.wait {
			t.Errorf("%+v: the next request came after %v", test, requests[1].At.Sub(requests[0].At))
		}
	}
}

func TestLastingFaultsStopTheRunAndAreNotCached(t *testing.T) {
	for _, test := range []struct {
		source string
		fault  fetchtest.Fault
		want   string
	}{
		{"wikipedia", fetchtest.Fault{Status: 200, Body: `{"error":{"code":"nosrsearch","info":"Missing."}}`}, "nosrsearch"},
		{"wikipedia", fetchtest.Fault{Status: 200, Body: `{}`}, "neither results nor an error"},
		{"wikipedia", fetchtest.Fault{Status: 500}, "tried 5 times"},
		{"europepmc", fetchtest.Fault{Status: 200, Body: `{"errCode":404,"errMsg":"Invalid page size"}`}, "Invalid page size"},
		{"searxng", fetchtest.Fault{Status: 403}, "search.formats"},
		{"searxng", fetchtest.Fault{Status: 429, Body: "Too Many Requests"}, "limiter"},
		{"searxng", fetchtest.Fault{Status: 400, Body: `{"error":"No query"}`}, "No query"},
		{"brave", fetchtest.Fault{Status: 429,
			Header: map[string]string{"X-RateLimit-Remaining": "1, 0", "X-RateLimit-Reset": "1, 86400"}}, "left alone for 24h"},
	} {
		tr := newTrial(t, test.source, texts...)
		tr.Fail(slices.Repeat([]fetchtest.Fault{test.fault}, 5)...)
		if _, err := tr.run(t); err == nil || !strings.Contains(err.Error(), test.want) {
			t.Errorf("%+v: %v", test, err)
		}
		tr.Fail()
		if out, err := tr.run(t); err != nil || strings.Count(out, "\n") != 4 {
			t.Errorf("%+v: afterwards %v\n%s", test, err, out)
		}
	}
}

func TestServicesAreAskedNoFasterThanTheyAllow(t *testing.T) {
	for source, gap := range map[string]time.Duration{"wikipedia": 300 * time.Millisecond, "europepmc": 100 * time.Millisecond,
		"brave": time.Second} {
		tr := newTrial(t, source, texts...)
		if _, err := tr.run(t); err != nil {
			t.Fatal(err)
		}
		requests := slices.DeleteFunc(tr.TakeRequests(),
			func(r fetchtest.Request) bool { return !strings.HasPrefix(r.URI, endpoints[source]) })
		for i, request := range requests[1:] {
			if got := request.At.Sub(requests[i].At); got < gap {
				t.Errorf("%s: %s came after %v", source, request.URI, got)
			}
		}
	}
}

func TestBraveIsNotAskedPastItsLastPage(t *testing.T) {
	tr := newTrial(t, "brave", slices.Repeat(texts[:1], 30)...)
	tr.settings.Limit = 100
	if out, err := tr.run(t); err != nil || strings.Count(out, "\n") != 20 {
		t.Errorf("%d documents, %v", strings.Count(out, "\n"), err)
	}
}

func TestTheKeyGoesOnlyToTheService(t *testing.T) {
	tr := newTrial(t, "brave", texts...)
	seen, _ := tr.run(t)
	for _, request := range tr.TakeRequests() {
		if sent := request.Header.Get("X-Subscription-Token") != ""; sent != strings.HasPrefix(request.URI, endpoints["brave"]) {
			t.Errorf("key sent to %s: %v", request.URI, sent)
		}
	}
	files, _ := filepath.Glob(filepath.Join(tr.settings.CacheFolder, "*"))
	for _, file := range files {
		content, _ := os.ReadFile(file)
		seen += string(content)
	}
	if len(files) != 4 || strings.Contains(seen+tr.log.String(), fetchtest.BraveKey) {
		t.Errorf("%d files are cached, or the key leaked", len(files))
	}

	other := fetchtest.New(t)
	tr.Fail(fetchtest.Fault{Status: http.StatusFound, Header: map[string]string{"Location": other.URL + endpoints["brave"]}})
	if _, err := tr.run(t); err == nil || len(other.TakeRequests()) > 0 {
		t.Errorf("followed the service to another server: %v", err)
	}

	tr.settings.BraveKey = "wrong-key"
	if _, err := tr.run(t); err == nil || strings.Contains(err.Error(), "wrong-key") {
		t.Errorf("a wrong key gives %v", err)
	}
}

func TestHitsOnTheServicesOwnMachineAreRefused(t *testing.T) {
	tr := newTrial(t, "searxng", texts...)
	tr.settings.AllowedHosts = nil
	if out, err := tr.run(t); out != "" || err != nil || !strings.Contains(tr.log.String(), "private or local address") {
		t.Errorf("%v\n%s%s", err, out, &tr.log)
	}
	for _, request := range tr.TakeRequests() {
		if !strings.HasPrefix(request.URI, "/search?") {
			t.Errorf("asked for %s", request.URI)
		}
	}
}
