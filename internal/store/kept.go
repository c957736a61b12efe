package store

import (
	"cmp"
	"context"
	"database/sql"
	"maps"

	"espalier/internal/fact"
)

// Needs is what accepted facts need in order to outlive the run that proposed them.
type Needs struct {
	Kept []fact.Kept
	// Held has the changes to Curation.Held.
	Held map[string]bool
	// Minted holds IRIs by the key of their term.
	Minted map[string]string
}

// Keep records what is needed.
func (s *Store) Keep(ctx context.Context, needs Needs) error {
	if len(needs.Kept)+len(needs.Held)+len(needs.Minted) == 0 {
		return nil
	}
	return s.write(ctx, func(tx *sql.Tx) error { return keep(tx, needs) })
}

func keep(tx *sql.Tx, needs Needs) error {
	if err := hold(tx, needs.Held); err != nil {
		return err
	}
	err := execEach(tx, "REPLACE INTO kept VALUES (?, ?)", needs.Kept, func(kept *fact.Kept) []any {
		return []any{kept.Fact.ID, toJSON(kept)}
	})
	return cmp.Or(err, remember(tx, needs.Minted))
}

// selectHeld reads Curation.Held. Until a store has that setting, it is the kept is-a facts that their run added.
func selectHeld(from querier) (held map[string]bool, err error) {
	const query = `SELECT coalesce((SELECT value FROM settings WHERE name = 'held'), (SELECT json_group_object(id, json('true')) FROM kept
		WHERE fact ->> '$.Fact.status' = 'added' AND fact ->> '$.Fact.kind' IN ('instance', 'subclass')))`
	err = from.QueryRow(query).Scan(fromJSON{&held})
	return held, err
}

func hold(tx *sql.Tx, changes map[string]bool) error {
	if changes == nil {
		return nil
	}
	held, err := selectHeld(tx)
	if err != nil {
		return err
	}
	maps.Copy(held, changes)
	maps.DeleteFunc(held, func(_ string, isHeld bool) bool { return !isHeld })
	return setSetting(tx, "held", held)
}

// KeptIDs gives the ids of the facts that are kept, sorted.
func (s *Store) KeptIDs() ([]string, error) {
	ids, err := selectAll(s.db, "SELECT id FROM kept ORDER BY id", func(id *string) []any { return []any{id} })
	return ids, s.explain(err)
}

// Kept loads the kept facts of some ids, sorted by id.
func (s *Store) Kept(ids []string) ([]fact.Kept, error) {
	const query = "SELECT fact FROM kept WHERE id IN (SELECT value FROM json_each(?)) ORDER BY id"
	kept, err := selectAll(s.db, query, func(k *fact.Kept) []any { return []any{fromJSON{k}} }, toJSON(append([]string{}, ids...)))
	return kept, s.explain(err)
}
