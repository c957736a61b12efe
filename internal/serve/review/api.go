package review

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"net/http"
	"slices"

	"espalier/internal/curate"
	"espalier/internal/curate/suggestion"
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
		"decide":     onDesk(s, recorded(s, s.decide)),
		"decide-all": onDesk(s, recorded(s, s.decideAll)),
		"threshold":  onDesk(s, recorded(s, s.setThreshold)),
		"suggestion": onDesk(s, recorded(s, s.answerSuggestion)),
		"undo":       onDesk(s, recorded(s, s.undo)),
		"last-step":  call(func(context.Context, none) (any, error) { return s.store.LastDescription() }),
		"fact":       onDesk(s, s.detail),
		"passage":    call(s.passage),
		"mentions":   call(s.mentions),
		"path":       onDesk(s, func(_ context.Context, in search) (any, error) { return s.desk.Path(in.Near), nil }),
		"rules":      onDesk(s, func(context.Context, none) (any, error) { return s.desk.Rules() }),
		"terms":      onDesk(s, func(_ context.Context, in search) (any, error) { return s.desk.SearchTerms(in.Text, in.Near), nil }),
		"properties": onDesk(s, func(_ context.Context, in search) (any, error) { return s.desk.SearchProperties(in.Text), nil }),
		"versions":   call(func(context.Context, none) (any, error) { return s.store.Versions() }),
		"learn":      call(s.learn),
		"split":      call(s.split),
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
// If another process changes the store in the middle, it answers anew, as if the request had come just after.
func onDesk[In any](s *Server, answer func(context.Context, In) (any, error)) http.HandlerFunc {
	return call(func(ctx context.Context, in In) (any, error) {
		s.deskLock.Lock()
		defer s.deskLock.Unlock()
		for {
			if err := s.desk.Refresh(ctx); err != nil {
				return nil, err
			}
			out, err := answer(ctx, in)
			if !errors.Is(err, curate.ErrReplaced) && !errors.Is(err, store.ErrStale) {
				return out, err
			}
			if now, _ := s.store.Versions(); now == s.desk.Versions() {
				return nil, err // Another try would go the same way.
			}
		}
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
	} else if errors.Is(err, store.ErrStale) {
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
		"title": report.Title(run.Ontologies), "threshold": s.desk.Threshold(), "warning": warning,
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
	if err := s.complete(&in.Filter); err != nil {
		return nil, err
	}
	facts, terms := s.desk.Progress()
	return struct {
		worklist.Queue
		Listed []worklist.Item   `json:"listed"`
		Facts  worklist.Progress `json:"facts"`
		Terms  worklist.Progress `json:"terms"`
	}{s.desk.Queue(in.Filter, in.Order, in.Start, min(max(in.Limit, 0), maxItems)), s.desk.Items(in.IDs), facts, terms}, nil
}

// complete tells a filter that asks for them which facts have a suggestion.
func (s *Server) complete(filter *worklist.Filter) error {
	if filter.Kind != worklist.Suggested {
		return nil
	}
	waiting, err := suggestion.Waiting(s.desk.Grown, s.store)
	for _, next := range waiting {
		filter.Suggested = append(filter.Suggested, next.Fact)
	}
	return err
}

func (s *Server) detail(_ context.Context, in struct{ ID string }) (any, error) {
	detail, err := s.desk.Detail(in.ID)
	if err != nil {
		return nil, err
	}
	waiting, err := suggestion.Waiting(s.desk.Grown, s.store)
	return struct {
		worklist.Detail
		Suggestions []store.Suggestion `json:"suggestions"`
	}{
		detail, slices.DeleteFunc(waiting, func(other store.Suggestion) bool { return other.Fact != in.ID }),
	}, cmp.Or(err, s.catalogue.entitle(detail.Quotes, detail.Fact.Evidence))
}

// branches takes, for each open branch of the tree, how many children to list.
func (s *Server) branches(_ context.Context, limits map[string]int) (any, error) {
	branches := map[string]worklist.Branch{}
	for iri, limit := range limits {
		branches[iri] = s.desk.Branch(iri, min(limit, maxChildren))
	}
	return branches, nil
}
