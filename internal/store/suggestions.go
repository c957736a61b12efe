package store

import (
	"context"
	"database/sql"

	"espalier/internal/fact"
)

// Suggestion is a decision that an assistant proposes. It changes nothing until a person confirms it.
type Suggestion struct {
	// ID covers its content, so that what a person confirms is what she read.
	ID, Author, Date string
	// Fact is an id, and Statement that fact in words.
	Fact, Statement string
	Verdict         fact.Verdict
	// These are as in a table of decisions.
	Rename, MoveTo, MergeWith, Definition string
	Reason                                string
}

func suggestionFields(s *Suggestion) []any {
	return []any{
		&s.ID, &s.Author, &s.Date, &s.Fact, &s.Statement, (*string)(&s.Verdict),
		&s.Rename, &s.MoveTo, &s.MergeWith, &s.Definition, &s.Reason,
	}
}

// Suggestions gives them all, oldest first.
func (s *Store) Suggestions() ([]Suggestion, error) {
	all, err := selectAll(s.db, "SELECT * FROM suggestions ORDER BY rowid", suggestionFields)
	return all, s.explain(err)
}

// Suggest records suggestions. Each replaces any of its author's on the same fact.
func (s *Store) Suggest(ctx context.Context, suggestions []Suggestion) error {
	return s.write(ctx, func(tx *sql.Tx) error {
		const replaced = "DELETE FROM suggestions WHERE fact = ? AND author = ?"
		if err := execEach(tx, replaced, suggestions, func(s *Suggestion) []any { return []any{s.Fact, s.Author} }); err != nil {
			return err
		}
		return execEach(tx, "REPLACE INTO suggestions VALUES (?,?,?,?,?,?,?,?,?,?,?)", suggestions, suggestionFields)
	})
}

// Dismiss forgets suggestions.
func (s *Store) Dismiss(ctx context.Context, suggestions []Suggestion) error {
	return s.write(ctx, func(tx *sql.Tx) error {
		return execEach(tx, "DELETE FROM suggestions WHERE id = ?", suggestions, func(s *Suggestion) []any { return []any{s.ID} })
	})
}
