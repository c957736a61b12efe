package review

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"github.com/dustin/go-humanize"

	"espalier/internal/curate"
	"espalier/internal/curate/suggestion"
	"espalier/internal/fact"
	"espalier/internal/serve/worklist"
	"espalier/internal/store"
	"espalier/internal/weigh/filled"
)

// step is what the page sends to change something. Each call uses some of its fields.
type step struct {
	// Run is the version of the result that the page shows, or 0 if that does not matter.
	Run        int64
	Verdict    fact.Verdict
	Correction fact.Correction
	// ID names one fact or suggestion, and Term a new term by its IRI.
	ID, Term string
	Card     *curate.Card
	// Filter names many facts, and Total is how many of them the curator saw.
	Filter worklist.Filter
	Total  int
	// Description is that of the step to undo, as the curator knows it.
	Description string
	Threshold   float64
}

// recorded makes a call that answers once its step is on disk. It refuses a page that has not seen the latest run.
func recorded(s *Server, take func(context.Context, step) (curate.Outcome, error)) func(context.Context, step) (any, error) {
	return func(ctx context.Context, in step) (any, error) {
		before := s.desk.Versions()
		if in.Run != 0 && in.Run != before.Result {
			return nil, curate.Refusal("a run has just finished, so nothing was decided; these are its facts")
		}
		outcome, err := take(ctx, in)
		if err != nil {
			return nil, err
		}
		s.files.renewSoon(s.desk.Size())
		last, err := s.store.LastDescription()
		return map[string]any{
			"message": outcome.Message, "id": outcome.ID, "before": before, "versions": s.desk.Versions(),
			"last": last, "threshold": s.desk.Threshold(),
		}, err
	}
}

func (s *Server) decide(ctx context.Context, in step) (curate.Outcome, error) {
	if term, found := s.desk.ByIRI(in.Term); found && s.desk.IsNew(term) {
		in.ID = s.desk.TermID(term)
	}
	return s.desk.Decide(ctx, in.ID, in.Verdict, in.Correction, in.Card)
}

func (s *Server) decideAll(ctx context.Context, in step) (curate.Outcome, error) {
	if err := s.complete(&in.Filter); err != nil {
		return curate.Outcome{}, err
	}
	rows := s.desk.Shown(in.Filter)
	if len(rows) != in.Total {
		return curate.Outcome{}, curate.Refusal("the facts have changed since you looked, so none was decided")
	}
	if in.Filter.ByTerm() && in.Verdict == fact.Accept && in.Correction == (fact.Correction{}) {
		rows = s.desk.WithParts(rows)
	}
	return s.desk.DecideAll(ctx, rows, in.Verdict, in.Correction)
}

func (s *Server) setThreshold(ctx context.Context, in step) (curate.Outcome, error) {
	before, _ := s.desk.Progress()
	if _, err := s.desk.SetThreshold(ctx, in.Threshold); err != nil {
		return curate.Outcome{}, err
	}
	after, _ := s.desk.Progress()
	return curate.Outcome{Message: fmt.Sprintf("The threshold is %.2f. Facts in the module: %s, before %s.",
		s.desk.Threshold(), humanize.Comma(int64(after.Added)), humanize.Comma(int64(before.Added)))}, nil
}

func (s *Server) undo(ctx context.Context, in step) (curate.Outcome, error) {
	if last, err := s.store.LastDescription(); err != nil || in.Description != "" && in.Description != last {
		return curate.Outcome{}, cmp.Or[error](err, curate.Refusal("another tab or command has taken a step since, so nothing was undone"))
	}
	return s.desk.Undo(ctx, func(rules string) error { return cmp.Or(s.options.Unlearn(ctx, rules), s.desk.Refresh(ctx)) })
}

// answerSuggestion confirms a suggestion or, with any verdict but accept, dismisses it.
func (s *Server) answerSuggestion(ctx context.Context, in step) (curate.Outcome, error) {
	chosen, err := suggestion.Waiting(s.desk.Grown, s.store)
	chosen = slices.DeleteFunc(chosen, func(other store.Suggestion) bool { return other.ID != in.ID })
	switch {
	case err != nil || len(chosen) == 0:
		return curate.Outcome{}, cmp.Or[error](err, curate.Refusal("that suggestion no longer waits"))
	case in.Verdict != fact.Accept:
		return curate.Outcome{Message: "Dismissed the suggestion."}, s.store.Dismiss(ctx, chosen)
	}
	return suggestion.Confirm(ctx, s.desk.Grown, chosen)
}

// split goes on when the page is closed, as learning does.
func (s *Server) split(_ context.Context, in filled.Split) (any, error) {
	if !s.weighing.TryLock() {
		return nil, errWeighing
	}
	defer s.weighing.Unlock()
	return none{}, s.options.Split(s.serving, in)
}

var errWeighing = curate.Refusal("the facts are being weighed already; try again when that is done")

// learn goes on when the page is closed or reloaded, and lets the curator decide meanwhile.
func (s *Server) learn(context.Context, none) (any, error) {
	if s.options.Learn == nil {
		return nil, curate.Refusal("this review cannot learn")
	}
	if !s.weighing.TryLock() {
		return nil, errWeighing
	}
	defer s.weighing.Unlock()
	s.deskLock.Lock()
	before := s.desk.Snapshot()
	s.deskLock.Unlock()
	report, changed, err := s.options.Learn(s.serving)
	if err != nil {
		return nil, err
	}
	s.deskLock.Lock()
	defer s.deskLock.Unlock()
	answer := map[string]any{"report": report, "changed": changed}
	if answer["last"], err = s.store.LastDescription(); err != nil || !changed {
		return answer, err
	}
	if err := s.desk.Refresh(s.serving); err != nil {
		return nil, err
	}
	answer["came"], answer["left"] = s.desk.Since(before)
	return answer, nil
}
