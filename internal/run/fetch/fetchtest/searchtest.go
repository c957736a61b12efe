// Package fetchtest stands in for the search services and for web sites, on loopback, as their documents describe them.
package fetchtest

import (
	"context"
	"fmt"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync"
	"testing"
	"time"
)

// Clock moves only when someone sleeps.
type Clock struct {
	mutex   sync.Mutex
	elapsed time.Duration
}

// Now gives the time.
func (c *Clock) Now() time.Time {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	return time.Date(2027, 1, 1, 0, 0, 0, 0, time.UTC).Add(c.elapsed)
}

// Sleep returns at once.
func (c *Clock) Sleep(ctx context.Context, duration time.Duration) error {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	c.elapsed += duration
	return ctx.Err()
}

// Request is one that the server got.
type Request struct {
	URI    string
	Header http.Header
	At     time.Time
}

// Fault is a reply that is sent in place of the right one.
type Fault struct {
	Status int
	Header map[string]string
	Body   string
}

// Server has every service at its usual path, and the Texts as pages under /page/.
type Server struct {
	*httptest.Server
	// Mux takes further handlers, such as one for /robots.txt.
	Mux   *http.ServeMux
	Clock *Clock
	Texts []string
	// NoExtracts makes the wiki one that lacks TextExtracts.
	NoExtracts bool

	mutex    sync.Mutex
	faults   []Fault
	requests []Request
}

// New starts a server that ends with the test.
func New(t testing.TB, texts ...string) *Server {
	s := &Server{Mux: http.NewServeMux(), Clock: &Clock{}, Texts: texts}
	s.Mux.HandleFunc("/w/api.php", s.mediaWiki)
	s.Mux.HandleFunc("/rest/search", s.europePMC)
	s.Mux.HandleFunc("/rest/{id}/fullTextXML", s.fullText)
	s.Mux.HandleFunc("/search", s.searxng)
	s.Mux.HandleFunc("/res/v1/web/search", s.brave)
	s.Mux.HandleFunc("/page/{id}", func(w http.ResponseWriter, r *http.Request) {
		fmt.Fprintf(w, "<!doctype html><title>Page %s</title><article><p>%s</p></article>", r.PathValue("id"), s.text(r.PathValue("id")))
	})
	s.Server = httptest.NewServer(http.HandlerFunc(s.serve))
	t.Cleanup(s.Close)
	return s
}

// Host is the server's address and port.
func (s *Server) Host() string { return strings.TrimPrefix(s.URL, "http://") }

// Fail makes the next requests get these replies.
func (s *Server) Fail(faults ...Fault) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	s.faults = faults
}

// TakeRequests gives the requests since the last call.
func (s *Server) TakeRequests() []Request {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	requests := s.requests
	s.requests = nil
	return requests
}

func (s *Server) serve(w http.ResponseWriter, r *http.Request) {
	s.mutex.Lock()
	s.requests = append(s.requests, Request{r.RequestURI, r.Header, s.Clock.Now()})
	faults := s.faults
	s.faults = faults[min(1, len(faults)):]
	s.mutex.Unlock()
	if len(faults) == 0 {
		s.Mux.ServeHTTP(w, r)
		return
	}
	for name, value := range faults[0].Header {
		w.Header().Set(name, value)
	}
	w.WriteHeader(faults[0].Status)
	fmt.Fprint(w, faults[0].Body)
}
