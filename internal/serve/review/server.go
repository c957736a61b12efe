// Package review serves the page on which a curator accepts, rejects and corrects facts.
package review

import (
	"context"
	"crypto/rand"
	"embed"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"net"
	"net/http"
	"strconv"
	"sync"
	"time"

	"espalier/internal/output/publish"
	"espalier/internal/output/report"
	"espalier/internal/serve/worklist"
	"espalier/internal/store"
	"espalier/internal/weigh/filled"
)

//go:embed page
var page embed.FS

// Options says where the page listens, and what it does beyond deciding.
type Options struct {
	// Port is on loopback. 0 takes a free one.
	Port int
	// Learn learns from the decisions, weighs the facts again, and reports. It changes nothing unless that is better.
	Learn func(context.Context) (report string, changed bool, err error)
	// Unlearn brings back the rules from before, and weighs the facts again.
	Unlearn func(ctx context.Context, rules string) error
	// Split parts two things that a run took for one, and weighs the facts again.
	Split func(context.Context, filled.Split) error
	// Patch writes into a folder a copy of the ontology's file with the accepted facts, and a description of that.
	// The notes say what it left out.
	Patch func(ctx context.Context, folder string, options PatchOptions) (notes string, err error)
	// Written, which may be nil, hears of each time that the folder's files are brought up to date.
	Written func(publish.Outcome)
}

// Server is the review of one working folder.
type Server struct {
	store     *store.Store
	options   Options
	token     string
	listener  net.Listener
	files     *outputFiles
	catalogue *catalogue
	weighing  sync.Mutex
	// serving ends with the review.
	serving context.Context //nolint:containedctx // Learning outlives the request that asks for it.

	deskLock sync.Mutex
	desk     *worklist.Display
}

// Listen loads the last finished run and opens the port.
func Listen(ctx context.Context, st *store.Store, options Options) (*Server, error) {
	d, err := worklist.Open(ctx, st)
	if err != nil {
		return nil, err
	}
	listener, err := new(net.ListenConfig).Listen(ctx, "tcp", net.JoinHostPort("127.0.0.1", strconv.Itoa(options.Port)))
	if err != nil {
		return nil, fmt.Errorf("%w; choose another --port, or leave it out", err)
	}
	files := &outputFiles{store: st, written: options.Written}
	return &Server{
		store: st, options: options, token: rand.Text(), listener: listener, files: files, catalogue: &catalogue{store: st}, desk: d,
	}, nil
}

// Address is where a browser finds the page. It holds the token, so whoever has it can decide.
func (s *Server) Address() string { return "http://" + s.listener.Addr().String() + "/#" + s.token }

// Serve answers until the context ends, and then brings the folder's files up to date.
func (s *Server) Serve(ctx context.Context) error {
	// An earlier review may have been killed before it wrote them.
	s.files.renewAfter(0)
	s.serving = ctx
	server := &http.Server{
		Handler:           s.handler(),
		ReadHeaderTimeout: 10 * time.Second,
		BaseContext:       func(net.Listener) context.Context { return ctx },
	}
	stop := context.AfterFunc(ctx, func() { _ = server.Close() })
	defer stop()
	preparing, stopPreparing := context.WithCancel(ctx)
	var preparer sync.WaitGroup
	preparer.Go(func() { s.prepare(preparing) })
	defer preparer.Wait()
	defer stopPreparing()
	if err := server.Serve(s.listener); !errors.Is(err, http.ErrServerClosed) {
		return err
	}
	// A decision that is under way ends first, and learning takes itself back.
	s.weighing.Lock()
	defer s.weighing.Unlock()
	s.deskLock.Lock()
	defer s.deskLock.Unlock()
	return s.files.renew(context.WithoutCancel(ctx))
}

// prepare readies the desk between requests, so that the page shows early and the first decision need not wait.
func (s *Server) prepare(ctx context.Context) {
	for more := true; more && ctx.Err() == nil; {
		s.deskLock.Lock()
		more = s.desk.Prepare()
		s.deskLock.Unlock()
	}
}

func (s *Server) handler() http.Handler {
	files, _ := fs.Sub(page, "page") // The name is valid.
	mux := http.NewServeMux()
	mux.Handle("GET /", http.FileServerFS(files))
	mux.HandleFunc("GET /theme.css", func(w http.ResponseWriter, _ *http.Request) {
		_, _ = io.WriteString(w, report.Theme)
	})
	mux.Handle("POST /api/", requireToken(s.token, s.api()))
	return guard(mux)
}
