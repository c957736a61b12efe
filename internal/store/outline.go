package store

import (
	"context"
	"database/sql"

	"espalier/internal/fact"
)

// Versions rise by one with each saved result, and with each step that changes the decisions.
type Versions struct {
	Result    int64 `json:"result"`
	Decisions int64 `json:"decisions"`
}

// Versions is cheap enough to poll.
func (s *Store) Versions() (Versions, error) {
	versions, err := selectVersions(s.db)
	return versions, s.explain(err)
}

func selectVersions(from querier) (versions Versions, err error) {
	if err = getSetting(from, "generation", &versions.Result); err == nil {
		err = getSetting(from, "decisions", &versions.Decisions)
	}
	return versions, err
}

// Outline is a result without its facts, and what a curator has said.
type Outline struct {
	Run   Run
	Terms []fact.Term
	Rules []fact.Rule
	// Facts counts the result's facts.
	Facts int
	Curation
}

// Scan gives begin the outline of the last finished run, and then visit the head of each fact, best first.
// It never holds all the facts, and visit must not keep the pointer.
func (s *Store) Scan(ctx context.Context, begin func(Outline), visit func(*Head)) error {
	return s.snapshotAfterPending(ctx, func(tx *sql.Tx) error {
		outline, err := s.selectOutline(ctx, tx)
		if err != nil {
			return err
		}
		begin(outline)
		return eachPart(ctx, tx, headsPart, visitHead, func(heads []Head) {
			for i := range heads {
				visit(&heads[i])
			}
		})
	})
}

func (s *Store) selectOutline(ctx context.Context, from querier) (o Outline, err error) {
	if err = getSetting(from, "run", &o.Run); err != nil {
		return o, err
	}
	if o.Run.Generation == 0 {
		return o, noRun(s.folder)
	}
	if o.Terms, err = selectTerms(ctx, from); err != nil {
		return o, err
	}
	if o.Rules, err = selectRules(from); err != nil {
		return o, err
	}
	if o.Curation, err = selectCuration(from); err != nil {
		return o, err
	}
	o.Facts, err = countFacts(from)
	return o, err
}
