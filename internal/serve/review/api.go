package review

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"net/http"

	"espalier/internal/curate"
	"espalier/internal/fact"
	"espalier/internal/output/report"
	"espalier/internal/serve/worklist"
	"espalier/internal/store"
)

// Limits on one answer.
const (
	maxItems    = 1000
	maxChildren = 10_000
)

// api holds the calls that the page makes. Each takes and gives JSON.
func (s *Server) api() http.Handler {
	mux := http.NewServeMux()
	for name, handler := range map[string]http.HandlerFunc{
		"run":        onDesk(s, s.describeRun),
		"queue":      onDesk(s, s.queue),
		"branches":   onDesk(s, s.branches),
		"decide":     onDesk(s, s.decide),
		"decide-all": onDesk(s, s.decideAll),
		"undo":       onDesk(s, s.undo),
		"fact":       onDesk(s, func(_ context.Context, in struct{ ID string }) (any, error) { return s.desk.Detail(in.ID) }),
		"rules":      onDesk(s, func(context.Context, none) (any, error) { return s.desk.Rules(), nil }),
		"terms":      onDesk(s, func(_ context.Context, in search) (any, error) { return s.desk.SearchTerms(in.Text, in.Near), nil }),
		"properties": onDesk(s, func(_ context.Context, in search) (any, error) { return s.desk.SearchProperties(in.Text), nil }),
		"versions":   call(func(context.Context, none) (any, error) { return s.store.Versions() }),
		"learn":      call(s.learn),
		"export":     s.export,
	} {
		mux.Handle("/api/"+name, handler)
	}
	return mux
}

type none struct{}

type search struct{ Text, Near string }

func call[In any](answer func(context.Context, In) (any, error)) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		var in In
		if !decode(w, r, &in) {
			return
		}
		out, err := answer(r.Context(), in)
		if err != nil {
			fail(w, err)
			return
		}
		w.Header().Set("Content-Type", "application/json")
		_ = json.NewEncoder(w).Encode(out) // It fails only if the browser has gone.
	}
}

// onDesk is call for an answer that uses the desk, which it has to itself and finds up to date.
func onDesk[In any](s *Server, answer func(context.Context, In) (any, error)) http.HandlerFunc {
	return call(func(ctx context.Context, in In) (any, error) {
		s.deskLock.Lock()
		defer s.deskLock.Unlock()
		if err := s.desk.Refresh(ctx); err != nil {
			return nil, err
		}
		return answer(ctx, in)
	})
}

func decode(w http.ResponseWriter, r *http.Request, into any) bool {
	decoder := json.NewDecoder(r.Body)
	decoder.DisallowUnknownFields()
	err := decoder.Decode(into)
	if err != nil {
		http.Error(w, "cannot read the request: "+err.Error(), http.StatusBadRequest)
	}
	return err == nil
}

func fail(w http.ResponseWriter, err error) {
	status := http.StatusInternalServerError
	if _, refused := errors.AsType[curate.Refusal](err); refused {
		status = http.StatusConflict
	}
	http.Error(w, err.Error(), status)
}

func (s *Server) describeRun(context.Context, none) (any, error) {
	warning := ""
	if err := s.desk.OntologyProblem(); err != nil {
		warning = "Corrections are limited: " + err.Error()
	}
	run := s.desk.Run()
	return map[string]any{
		"title": report.Title(run.Ontologies), "threshold": run.Threshold, "warning": warning,
		"versions": s.desk.Versions(), "relations": s.desk.Relations(), "formats": formats(),
	}, nil
}

type queueRequest struct {
	Filter       worklist.Filter
	Order        worklist.Order
	Start, Limit int
	// IDs asks how the facts that the page lists already stand now.
	IDs []string
}

func (s *Server) queue(_ context.Context, in queueRequest) (any, error) {
	return struct {
		worklist.Queue
		Listed   []worklist.Item   `json:"listed"`
		Progress worklist.Progress `json:"progress"`
	}{s.desk.Queue(in.Filter, in.Order, in.Start, min(max(in.Limit, 0), maxItems)), s.desk.Items(in.IDs), s.desk.Progress()}, nil
}

// branches takes, for each open branch of the tree, how many children to list.
func (s *Server) branches(_ context.Context, limits map[string]int) (any, error) {
	branches := map[string]worklist.Branch{}
	for iri, limit := range limits {
		branches[iri] = s.desk.Branch(iri, min(limit, maxChildren))
	}
	return branches, nil
}

type decision struct {
	Verdict    fact.Verdict
	Correction fact.Correction
	// ID names one fact. Filter names many, and Total is how many of them the curator saw.
	ID     string
	Filter worklist.Filter
	Total  int
}

func (s *Server) decide(ctx context.Context, in decision) (any, error) {
	return s.recorded(s.desk.Decide(ctx, in.ID, in.Verdict, in.Correction, nil))
}

func (s *Server) decideAll(ctx context.Context, in decision) (any, error) {
	rows := s.desk.Shown(in.Filter)
	if len(rows) != in.Total {
		return nil, curate.Refusal("the facts have changed since you looked, so none was decided")
	}
	return s.recorded(s.desk.DecideAll(ctx, rows, in.Verdict, in.Correction))
}

func (s *Server) undo(ctx context.Context, _ none) (any, error) {
	outcome, err := s.desk.Undo(ctx, func(rules string) error { return cmp.Or(s.options.Unlearn(ctx, rules), s.desk.Refresh(ctx)) })
	return s.recorded(outcome, err)
}

// recorded answers for a step that is on disk.
func (s *Server) recorded(outcome curate.Outcome, err error) (any, error) {
	if err != nil {
		return nil, err
	}
	s.files.renewSoon(s.desk.Size())
	return struct {
		curate.Outcome
		Versions store.Versions `json:"versions"`
	}{outcome, s.desk.Versions()}, nil
}

func (s *Server) learn(ctx context.Context, _ none) (any, error) {
	if s.options.Learn == nil {
		return nil, curate.Refusal("this review cannot learn")
	}
	if !s.learning.TryLock() {
		return nil, curate.Refusal("learning is under way already")
	}
	defer s.learning.Unlock()
	message, err := s.options.Learn(ctx)
	return curate.Outcome{Message: message}, err
}
