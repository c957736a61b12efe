// Package suggestion keeps an assistant's proposed decisions apart from the curator's, until she confirms them.
//
// A suggestion waits for as long as she has not decided what it is about. So confirming is one ordinary step of deciding,
// undoing that step makes it wait again, and no suggestion ever replaces a decision of hers.
package suggestion

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"
	"unicode/utf8"

	"espalier/internal/base/digest"
	"espalier/internal/base/fault"
	"espalier/internal/curate"
	"espalier/internal/fact"
	"espalier/internal/store"
)

const (
	maxAuthor, maxReason = 200, 2000
	source               = "suggestions"
)

// Record checks suggestions as if they were confirmed, and keeps them all or none. It fills in their ids, dates and statements.
func Record(ctx context.Context, st *store.Store, suggestions []store.Suggestion) error {
	g, err := curate.Open(ctx, st)
	if err != nil {
		return err
	}
	date, seen := time.Now().UTC().Format(time.RFC3339), map[string]bool{}
	for i := range suggestions {
		s := &suggestions[i]
		for _, text := range []*string{&s.Author, &s.Fact, &s.Rename, &s.MoveTo, &s.MergeWith, &s.Definition, &s.Reason} {
			*text = strings.Join(strings.Fields(*text), " ")
		}
		if problem := problemOf(g, *s); problem != "" {
			return fmt.Errorf("%.40s: %s (nothing was recorded)", s.Fact, problem)
		} else if seen[s.Fact] {
			return fmt.Errorf("%s stands twice; give all its parts in one suggestion (nothing was recorded)", s.Fact)
		}
		row, _ := g.RowOf(s.Fact)
		sum := digest.Of(s.Author, s.Fact, string(s.Verdict), s.Rename, s.MoveTo, s.MergeWith, s.Definition)
		s.ID, s.Date, s.Statement, seen[s.Fact] = "s"+sum.String()[:11], date, strings.Trim(g.Quote(row), "“”"), true
	}
	if err := g.Try(ctx, source, entriesOf(suggestions)); err != nil {
		return blame(err, func(i int) string { return suggestions[i].Fact })
	}
	return st.Suggest(ctx, suggestions)
}

// problemOf says why a suggestion cannot be made, or no longer applies.
func problemOf(g *curate.Grown, s store.Suggestion) string {
	row, found := g.RowOf(s.Fact)
	if !found || int(row) >= len(g.Rows()) || g.Rows()[row].Status == curate.Gone {
		return "the latest run has no such fact"
	}
	r, corrects := g.Rows()[row], s.Rename+s.MoveTo+s.MergeWith != ""
	onlyDefines := s.Definition != "" && !corrects
	changesTerm := s.Verdict == fact.RejectTerm || s.Rename+s.MergeWith != ""
	isAccepted := func(i int32) bool { return g.Rows()[i].Verdict == curate.Accept }
	settlesDefinition := func(i int32) bool {
		other := g.Rows()[i]
		return other.Kind == curate.Definition && (isAccepted(i) || other.Verdict != curate.Undecided && g.ObjectText(i) == s.Definition)
	}
	switch {
	case s.Verdict != fact.Accept && s.Verdict != fact.Reject && s.Verdict != fact.RejectTerm:
		return fmt.Sprintf("%.40q is not a decision; write accept, reject or reject term", s.Verdict)
	case s.Verdict != fact.Accept && (corrects || s.Definition != ""):
		return "a correction or a definition goes only with accept"
	case s.Reason == "" || utf8.RuneCountInString(s.Reason) > maxReason:
		return fmt.Sprintf("give a reason, of at most %d characters", maxReason)
	case s.Author == "" || utf8.RuneCountInString(s.Author) > maxAuthor:
		return fmt.Sprintf("its author needs a name, of at most %d characters", maxAuthor)
	case r.Verdict != curate.Undecided && !(isAccepted(row) && onlyDefines):
		return "the curator has decided this fact"
	case changesTerm && slices.ContainsFunc(g.About(r.Subject), isAccepted):
		return "the curator has accepted this term"
	case s.Definition != "" && slices.ContainsFunc(g.About(r.Subject), settlesDefinition):
		return "the curator has decided this term's definition"
	}
	return ""
}

// Waiting lists the suggestions that a curator may confirm, oldest first.
func Waiting(g *curate.Grown, st *store.Store) ([]store.Suggestion, error) {
	all, err := st.Suggestions()
	return slices.DeleteFunc(all, func(s store.Suggestion) bool { return problemOf(g, s) != "" }), err
}

// Confirm makes waiting suggestions the curator's own decisions, in one step: all of them or, if one is at fault, none.
func Confirm(ctx context.Context, g *curate.Grown, suggestions []store.Suggestion) (curate.Outcome, error) {
	type content struct {
		verdict                               fact.Verdict
		rename, moveTo, mergeWith, definition string
	}
	contentOf := func(s store.Suggestion) content {
		return content{s.Verdict, s.Rename, s.MoveTo, s.MergeWith, s.Definition}
	}
	byFact := map[string]store.Suggestion{}
	var distinct []store.Suggestion
	for _, s := range suggestions {
		if first, repeated := byFact[s.Fact]; !repeated {
			byFact[s.Fact], distinct = s, append(distinct, s)
		} else if contentOf(first) != contentOf(s) {
			return curate.Outcome{}, fmt.Errorf("%s and %s differ on %q; dismiss one (nothing was recorded)", first.ID, s.ID, s.Statement)
		}
	}
	outcome, err := g.Import(ctx, source, entriesOf(distinct))
	return outcome, blame(err, func(i int) string { return distinct[i].ID })
}

func entriesOf(suggestions []store.Suggestion) []curate.Entry {
	entries := make([]curate.Entry, len(suggestions))
	for i, s := range suggestions {
		correction := fact.Correction{Label: s.Rename, Parent: s.MoveTo, MergeTo: s.MergeWith}
		entries[i] = curate.Entry{Line: i + 1, Decision: fact.Decision{ID: s.Fact, Verdict: s.Verdict, Correction: correction}}
		if s.Definition != "" {
			entries[i].Card = &curate.Card{Definition: &s.Definition}
		}
	}
	return entries
}

// blame names the entry at fault by an id, in place of a line.
func blame(err error, idOf func(index int) string) error {
	if refused, ok := errors.AsType[*fault.Error](err); ok && refused.File == source && refused.Line > 0 {
		return &fault.Error{File: idOf(refused.Line - 1), Message: refused.Message, Remedy: refused.Remedy}
	}
	return err
}
