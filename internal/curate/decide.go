package curate

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/dustin/go-humanize"
	"github.com/dustin/go-humanize/english"

	"espalier/internal/fact"
	"espalier/internal/store"
)

// Outcome says what a step did.
type Outcome struct {
	// Message is one or more sentences for the curator.
	Message string `json:"message"`
	// ID is the fact that the step was about, if it was about one.
	ID string `json:"id,omitempty"`
}

func (s *step) outcome(description, id string) Outcome {
	return Outcome{strings.Join(append([]string{description + "."}, s.notes...), " "), id}
}

// Decide records a verdict on a fact; the empty verdict withdraws one. A correction adds to those that the fact has.
// A card, which may be nil, decides the synonyms and the definition of an accepted fact's subject.
func (g *Grown) Decide(ctx context.Context, id string, verdict fact.Verdict, correction fact.Correction, card *Card) (Outcome, error) {
	i, found := g.RowOf(id)
	if !found {
		return Outcome{}, refuse("the latest run has no fact %.40q", id)
	}
	if int(i) >= len(g.rows) {
		g.settle()
	}
	s, before, subject := g.begin(), g.Quote(i), g.Label(g.rows[i].Subject)
	err := s.take(i, Entry{Decision: fact.Decision{Verdict: verdict, Correction: correction}, Card: card, Whole: card != nil})
	if err == nil {
		if objections := s.objections(); len(objections) > 0 {
			err = s.refusal(objections[0])
		}
	}
	if err != nil {
		s.rollBack()
		return Outcome{}, err
	}
	description := pastTense(verdict) + " " + g.Quote(i)
	switch {
	case len(s.replaced) == 0:
		return s.outcome(g.standing(i, verdict), id), nil
	case verdict == fact.RejectTerm:
		description = "Rejected the term “" + subject + "”"
	case card != nil && correction == fact.Correction{}:
		description = fmt.Sprintf("Accepted “%s” under “%s”", subject, g.ObjectText(i))
	case correction.Kind == fact.Instance:
		description = "Made “" + subject + "” an individual"
	case correction.Kind != "":
		description = "Made “" + subject + "” a class"
	case correction.MergeTo != "":
		description = fmt.Sprintf("Merged “%s” with “%s”", subject, g.Label(g.rows[i].Subject))
	case correction.Label != "":
		description = fmt.Sprintf("Renamed “%s” to “%s”", subject, g.Label(g.rows[i].Subject))
	case correction != fact.Correction{}:
		description = "Corrected " + before + " to " + g.Quote(i)
	}
	err = s.save(ctx, description, store.Besides{})
	return s.outcome(description, id), err
}

// standing answers a verdict that a row has already, as it has when a curator corrects a card and then accepts it.
func (g *Grown) standing(i int32, verdict fact.Verdict) string {
	switch r := &g.rows[i]; {
	case verdict == "":
		return g.Quote(i) + " has no decision to withdraw"
	case verdict == fact.RejectTerm:
		return "The term “" + g.Label(r.Subject) + "” is rejected"
	case verdict == fact.Reject:
		return g.Quote(i) + " is rejected"
	case r.Places():
		return fmt.Sprintf("“%s” is accepted under “%s”", g.Label(r.Subject), g.ObjectText(i))
	}
	return g.Quote(i) + " is accepted"
}

// DecideAll is Decide for many rows, in one step. It leaves out those that deserve a look of their own:
// the barred, those that conflict, those that the correction does not suit, and those that have the other verdict.
func (g *Grown) DecideAll(ctx context.Context, rows []int32, verdict fact.Verdict, correction fact.Correction) (Outcome, error) {
	if correction.Label != "" || correction.MergeTo != "" || correction.Text != "" {
		return Outcome{}, refuse("terms are renamed and merged one at a time")
	}
	s := g.begin()
	s.expect(len(rows))
	leftOut := 0
	var firstReason error
	leaveOut := func(err error) {
		if err != nil {
			leftOut, firstReason = leftOut+1, cmp.Or(firstReason, err)
		}
	}
	for _, i := range rows {
		switch r := &g.rows[i]; {
		case verdict == fact.Accept && r.Barred() && r.Verdict == Undecided:
			leaveOut(refuse("a constraint bars %s", g.Quote(i)))
		case verdict != "" && r.Verdict != Undecided && (r.Verdict == Accept) != (verdict == fact.Accept):
			leaveOut(refuse("you %sed %s before", Verdicts[r.Verdict], g.Quote(i)))
		default:
			leaveOut(s.take(i, Entry{Decision: fact.Decision{Verdict: verdict, Correction: correction}}))
		}
	}
	if err := s.weed(ctx, func(objection) bool { return true }, func(o objection) { leaveOut(s.refusal(o)) }); err != nil {
		s.rollBack()
		return Outcome{}, err
	}
	if len(s.replaced) == 0 {
		return Outcome{}, cmp.Or(firstReason, refuse("that changes none of these facts"))
	}
	description := s.describeMany(verdict, correction, rows)
	if leftOut > 0 {
		s.note("Left out %s; for one, %v.", humanize.Comma(int64(leftOut)), firstReason)
	}
	err := s.save(ctx, description, store.Besides{})
	return s.outcome(description, ""), err
}

func (s *step) describeMany(verdict fact.Verdict, correction fact.Correction, rows []int32) string {
	decided := slices.DeleteFunc(slices.Clone(rows), func(i int32) bool {
		_, isDecided := s.replaced[i]
		return !isDecided
	})
	facts := english.Plural(len(decided), "fact", "")
	switch {
	case len(decided) > 0 && correction.Parent != "":
		return fmt.Sprintf("Moved %s under “%s”", facts, s.Label(s.rows[decided[0]].Object))
	case len(decided) > 0 && correction.Property != "":
		return fmt.Sprintf("Mapped %s to “%s”", facts, s.predicates[s.rows[decided[0]].Predicate].Label)
	case verdict == fact.RejectTerm:
		return "Rejected " + english.Plural(len(decided), "term", "")
	}
	return pastTense(verdict) + " " + facts
}

// SetThreshold changes the probability from which undecided facts are added, until a run is given another.
func (g *Grown) SetThreshold(ctx context.Context, threshold float64) (Outcome, error) {
	if !(0 < threshold && threshold < 1) {
		return Outcome{}, refuse("the threshold must lie between 0 and 1")
	}
	s, before := g.begin(), g.threshold
	description := fmt.Sprintf("Set the threshold to %.2f", threshold)
	if threshold == g.run.Threshold {
		threshold = 0
	}
	if threshold == before {
		return s.outcome(description, ""), nil
	}
	g.threshold = threshold
	g.settle()
	err := s.save(ctx, description, store.Besides{Threshold: &threshold})
	if err != nil {
		g.threshold = before
		s.rollBack()
	}
	return s.outcome(description, ""), err
}

// Undo takes back the latest step, whichever command made it. If that was to learn, it first calls unlearn with the rules before.
func (g *Grown) Undo(ctx context.Context, unlearn func(rules string) error) (Outcome, error) {
	back, err := g.store.LastStep()
	if err != nil {
		return Outcome{}, err
	} else if back.Description == "" {
		return Outcome{}, refuse("there is nothing to undo")
	}
	if back.Rules != nil {
		if err := unlearn(*back.Rules); err != nil {
			return Outcome{}, err
		}
		if _, err := g.Refresh(ctx); err != nil {
			return Outcome{}, err
		}
	}
	if err := g.store.Undo(ctx, g.versions, back); err != nil {
		return Outcome{}, err
	}
	outcome := Outcome{Message: "Undone: " + back.Description + "."}
	for _, d := range back.Decisions {
		g.set(d)
	}
	if len(back.Decisions) == 1 {
		outcome.ID = back.Decisions[0].ID
	}
	if back.Threshold != nil {
		g.threshold = *back.Threshold
	}
	maps.Copy(g.heldIDs, back.Held)
	g.versions.Decisions++
	g.resume()
	return outcome, nil
}

func pastTense(verdict fact.Verdict) string {
	switch verdict {
	case fact.Accept:
		return "Accepted"
	case "":
		return "Withdrew the decision on"
	default:
		return "Rejected"
	}
}
