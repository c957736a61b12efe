package store

import (
	"context"
	"database/sql"

	"espalier/internal/fact"
)

// Result loads the last finished run and its result, as weighing left it.
func (s *Store) Result(ctx context.Context) (*fact.Result, Run, error) {
	var result fact.Result
	var run Run
	err := s.snapshot(ctx, func(tx *sql.Tx) (err error) {
		if err = getSetting(tx, "run", &run); err != nil {
			return err
		}
		if run.Generation == 0 {
			return noRun(s.folder)
		}
		result.Notes = run.Notes
		if result.Terms, err = selectTerms(ctx, tx); err != nil {
			return err
		}
		if result.Rules, err = selectRules(tx); err != nil {
			return err
		}
		result.Facts, err = selectFacts(ctx, tx)
		return err
	})
	if err != nil {
		return nil, Run{}, err
	}
	return &result, run, nil
}

// AddedIDs gives the ids of the facts that the last finished run added.
func (s *Store) AddedIDs() ([]string, error) {
	const query = "SELECT id FROM facts WHERE status = ?"
	ids, err := selectAll(s.db, query, func(id *string) []any { return []any{id} }, string(fact.Added))
	return ids, s.explain(err)
}

func selectRules(from querier) ([]fact.Rule, error) {
	return selectAll(from, "SELECT * FROM rules ORDER BY rowid", func(r *fact.Rule) []any {
		return []any{&r.ID, &r.Clause, &r.Words, &r.Positives, &r.Negatives, &r.Mentions}
	})
}
