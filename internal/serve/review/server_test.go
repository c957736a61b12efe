package review

import (
	"context"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"

	"espalier/internal/curate"
	"espalier/internal/fact"
	"espalier/internal/fact/facttest"
	"espalier/internal/output/export"
	"espalier/internal/output/publish"
	"espalier/internal/store"
)

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// serve runs a server until stop is called or the test ends.
func serve(t testing.TB, st *store.Store, options Options) (server *Server, stop func()) {
	t.Helper()
	ctx, cancel := context.WithCancel(context.Background())
	server, err := Listen(ctx, st, options)
	must(t, err)
	done := make(chan error)
	go func() { done <- server.Serve(ctx) }()
	stop = sync.OnceFunc(func() {
		cancel()
		must(t, <-done)
	})
	t.Cleanup(stop)
	return server, stop
}

// post calls the API as the page does, but for the headers given.
func post(t testing.TB, server *Server, name, body string, headers map[string]string) (status int, answer string) {
	t.Helper()
	request, err := http.NewRequestWithContext(t.Context(), http.MethodPost, "http://"+server.listener.Addr().String()+"/api/"+name,
		strings.NewReader(body))
	must(t, err)
	request.Header.Set("Authorization", "Bearer "+server.token)
	for name, value := range headers {
		request.Header.Set(name, value)
	}
	request.Host = headers["Host"]
	response, err := http.DefaultClient.Do(request)
	must(t, err)
	defer response.Body.Close()
	text, err := io.ReadAll(response.Body)
	must(t, err)
	return response.StatusCode, string(text)
}

var rejectKea = `{"id": "` + facttest.ID("kea", "is a", "bird") + `", "verdict": "reject"}`

func TestOnlyThePageIsAnswered(t *testing.T) {
	st := facttest.Store(t, facttest.Zoo())
	server, _ := serve(t, st, Options{})
	if !strings.HasPrefix(server.Address(), "http://127.0.0.1:") {
		t.Errorf("it listens at %s", server.Address())
	}
	for _, headers := range []map[string]string{
		{"Authorization": ""},
		{"Authorization": "Bearer guess"},
		{"Origin": "https://example.org"},
		{"Origin": "http://127.0.0.1:1"},
		{"Origin": "null"},
		{"Host": "example.org", "Origin": "http://example.org"},
		{"Host": "localhost.example.org"},
	} {
		for name, body := range map[string]string{"decide": rejectKea, "queue": `{"limit": 9}`, "export": `{"format": "tsv"}`} {
			if status, answer := post(t, server, name, body, headers); status != http.StatusForbidden || strings.Contains(answer, "kea") {
				t.Errorf("%s with %v: %d %s", name, headers, status, answer)
			}
		}
	}
	if curation, _ := st.Curation(t.Context()); len(curation.Decisions) > 0 {
		t.Errorf("a refused request decided %v", curation.Decisions)
	}
	if status, answer := post(t, server, "decide", rejectKea,
		map[string]string{"Host": "localhost:9000", "Origin": "http://localhost:9000"}); status != http.StatusOK {
		t.Errorf("through a tunnel: %d %s", status, answer)
	}
}

func TestARunThatEndsInMidRequest(t *testing.T) {
	for _, verdict := range []string{"accept", "reject"} {
		st := facttest.Store(t, facttest.Zoo())
		server, _ := serve(t, st, Options{})
		seen, err := st.Versions()
		must(t, err)
		endRun := sync.OnceFunc(func() {
			next := facttest.Zoo()
			slices.Reverse(next.Facts)
			run, _ := st.Run()
			must(t, st.Save(t.Context(), next, run, store.Corpus{}, nil))
		})
		handler := onDesk(server, recorded(server, func(ctx context.Context, in step) (curate.Outcome, error) {
			endRun()
			return server.decide(ctx, in)
		}))
		body := fmt.Sprintf(`{"run": %d, "id": %q, "verdict": %q}`, seen.Result, facttest.ID("kea", "is a", "bird"), verdict)
		answer := httptest.NewRecorder()
		handler(answer, httptest.NewRequestWithContext(t.Context(), http.MethodPost, "/", strings.NewReader(body)))
		if !strings.Contains(answer.Body.String(), "a run has just finished, so nothing was decided") {
			t.Errorf("%s: the page is told %q", verdict, answer.Body)
		}
		if curation, _ := st.Curation(t.Context()); len(curation.Decisions) > 0 {
			t.Errorf("%s: a refused request decided %v", verdict, curation.Decisions)
		}
	}
}

func TestBadRequestsDecideNothing(t *testing.T) {
	st := facttest.Store(t, facttest.Zoo())
	server, _ := serve(t, st, Options{})
	for _, test := range []struct {
		name, body string
		status     int
	}{
		{"decide", `{"id": `, http.StatusBadRequest},
		{"decide", `{"id": "` + strings.Repeat("f", maxRequestBytes) + `"}`, http.StatusBadRequest},
		{"decide", strings.Replace(rejectKea, "reject", "maybe", 1), http.StatusConflict},
		{"decide-all", `{"filter": {"stauts": "added"}, "verdict": "reject", "total": 8}`, http.StatusBadRequest},
		{"decide-all", `{"filter": {}, "verdict": "reject", "total": 7}`, http.StatusConflict},
		{"undo", `{}`, http.StatusConflict},
	} {
		if status, answer := post(t, server, test.name, test.body, nil); status != test.status {
			t.Errorf("%s %.60s: %d %s", test.name, test.body, status, answer)
		}
	}
	if curation, _ := st.Curation(t.Context()); len(curation.Decisions) > 0 {
		t.Errorf("decided %v", curation.Decisions)
	}
}

func TestExportsAndFilesFollowDecisions(t *testing.T) {
	st := facttest.Store(t, facttest.Zoo())
	server, stop := serve(t, st, Options{Patch: func(_ context.Context, folder string, _ PatchOptions) (string, error) {
		return "", os.WriteFile(filepath.Join(folder, "zoo.ttl"), nil, 0o600)
	}})
	post(t, server, "decide", rejectKea, nil)
	for _, format := range formats() {
		if status, answer := post(t, server, "export", `{"format": "`+format.Name+`"}`, nil); status != http.StatusOK || answer == "" {
			t.Errorf("%s: %d %s", format.Name, status, answer)
		}
	}
	_, exported := post(t, server, "export", `{"format": "turtle"}`, nil)
	stop()
	module, err := os.ReadFile(filepath.Join(st.Folder(), "additions.ttl"))
	if err != nil || string(module) != exported || strings.Contains(exported, "kea") || !strings.Contains(exported, "snowy owl") {
		t.Errorf("%v; additions.ttl:\n%s\nexport:\n%s", err, module, exported)
	}
}

func TestEveryFormatIsOffered(t *testing.T) {
	var offered []string
	for _, format := range formats() {
		offered = append(offered, format.Name)
	}
	if want := slices.Concat([]string{patchFormat}, export.Formats(), []string{decisionsFormat}); !slices.Equal(offered, want) {
		t.Errorf("the page offers %v, want %v", offered, want)
	}
}

func TestAReviewMendsWhatAKilledOneLeftUnwritten(t *testing.T) {
	st := facttest.Store(t, facttest.Zoo())
	_, err := publish.FromStore(t.Context(), st)
	must(t, err)
	killed, err := curate.Open(t.Context(), st)
	must(t, err)
	_, err = killed.Decide(t.Context(), facttest.ID("kea", "is a", "bird"), fact.Reject, fact.Correction{}, nil)
	must(t, err)
	serve(t, st, Options{})
	if !eventually(func() bool {
		module, err := os.ReadFile(filepath.Join(st.Folder(), publish.Module))
		return err == nil && !strings.Contains(string(module), "kea")
	}) {
		t.Error("the rejected fact is still in the module")
	}
}
