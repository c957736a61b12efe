package store

import (
	"cmp"
	"context"
	"database/sql"
	"fmt"

	"espalier/internal/fact"
)

// Needs is what accepted facts need in order to outlive the run that proposed them.
type Needs struct {
	Kept []fact.Kept
	// Ranked holds those to keep that the store can copy from its result.
	Ranked []Ranked
	// Held has the changes to Curation.Held.
	Held map[string]bool
	// Minted holds IRIs by the key of their term.
	Minted map[string]string
}

// Ranked is a fact of the current result by its rank, with the indexes of its terms.
type Ranked struct{ Rank, Subject, Object int32 }

func (n *Needs) with(decisions []fact.Decision) changes {
	return changes{decisions: decisions, ranked: n.Ranked, held: entriesOf(n.Held), minted: entriesOf(n.Minted)}
}

// Keep records what is needed.
func (s *Store) Keep(ctx context.Context, needs Needs) error {
	if len(needs.Kept)+len(needs.Ranked)+len(needs.Held)+len(needs.Minted) == 0 {
		return nil
	}
	return s.writeAfterPending(ctx, func(tx *sql.Tx) error {
		change := needs.with(nil)
		return cmp.Or(fixHeld(tx), keep(tx, needs.Kept), change.enter(tx))
	})
}

func keep(tx *sql.Tx, kept []fact.Kept) error {
	return execEach(tx, "REPLACE INTO kept VALUES (?, ?)", kept, func(kept *fact.Kept) []any { return []any{kept.Fact.ID, toJSON(kept)} })
}

func keepRanked(tx *sql.Tx, ranked []Ranked) error {
	if len(ranked) == 0 {
		return nil
	}
	var ranks, rows []int32
	for _, r := range ranked {
		ranks, rows = append(ranks, r.Rank), append(rows, r.Subject+1, r.Object+1)
	}
	facts, err := selectFactsAt(tx, ranks)
	if err != nil {
		return err
	}
	terms, err := selectAll(tx, "SELECT terms.* FROM (SELECT value FROM json_each(?)) CROSS JOIN terms ON terms.rowid = value", termFields,
		toJSON(rows))
	if err != nil || len(facts) != len(ranks) || len(terms) != len(rows) {
		return cmp.Or(err, fmt.Errorf("facts that were accepted are missing; restore %s from a backup", FileName))
	}
	kept := make([]fact.Kept, len(facts))
	for i := range kept {
		kept[i] = fact.Kept{Fact: facts[i], Subject: terms[2*i], Object: terms[2*i+1]}
	}
	return keep(tx, kept)
}

// termFields takes a row of the table terms.
func termFields(t *fact.Term) []any {
	return []any{&t.IRI, &t.Label, &t.Individual, &t.Concept, &t.New, &t.Sense, fromJSON{&t.Synonyms}, fromJSON{&t.Parents}, &t.Definition}
}

// heldAtFirst is Curation.Held until a store has that setting: the kept is-a facts that their run added.
const heldAtFirst = `(SELECT json_group_object(id, json('true')) FROM kept
	WHERE fact ->> '$.Fact.status' = 'added' AND fact ->> '$.Fact.kind' IN ('instance', 'subclass'))`

func selectHeld(from querier) (held map[string]bool, err error) {
	err = from.QueryRow("SELECT coalesce((SELECT value FROM settings WHERE name = 'held'), " + heldAtFirst + ")").Scan(fromJSON{&held})
	return held, err
}

// fixHeld makes the setting, before more facts are kept.
func fixHeld(tx *sql.Tx) error {
	_, err := tx.Exec("INSERT INTO settings SELECT 'held', " + heldAtFirst + " WHERE NOT EXISTS (SELECT 1 FROM settings WHERE name = 'held')")
	return err
}

func hold(tx *sql.Tx, entries []entry[bool]) error {
	if len(entries) == 0 {
		return nil
	}
	held, err := selectHeld(tx)
	if err != nil {
		return err
	}
	for _, change := range entries {
		if held[change.key] = true; !change.value {
			delete(held, change.key)
		}
	}
	return setSetting(tx, "held", held)
}

// KeptIDs gives the ids of the facts that are kept, sorted.
func (s *Store) KeptIDs() ([]string, error) {
	return selectAfterPending(s, "SELECT id FROM kept ORDER BY id", func(id *string) []any { return []any{id} })
}

// Kept loads the kept facts of some ids, sorted by id.
func (s *Store) Kept(ids []string) ([]fact.Kept, error) {
	const query = "SELECT fact FROM kept WHERE id IN (SELECT value FROM json_each(?)) ORDER BY id"
	return selectAfterPending(s, query, func(k *fact.Kept) []any { return []any{fromJSON{k}} }, toJSON(append([]string{}, ids...)))
}
