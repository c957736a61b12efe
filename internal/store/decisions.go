package store

import (
	"context"
	"database/sql"
	"errors"

	"espalier/internal/fact"
)

// undoSteps is how many steps can be undone.
const undoSteps = 10_000

func decisionFields(d *fact.Decision) []any {
	c := &d.Correction
	return []any{
		&d.ID, (*string)(&d.Verdict), (*string)(&d.Kind), &d.Subject, &d.Predicate, &d.Object,
		&c.Label, &c.Parent, &c.MergeTo, (*string)(&c.Kind), &c.Property,
	}
}

// Decisions gives all decisions, sorted by id.
func (s *Store) Decisions() ([]fact.Decision, error) {
	decisions, err := selectDecisions(s.db)
	return decisions, s.explain(err)
}

func selectDecisions(from querier) ([]fact.Decision, error) {
	return selectAll(from, "SELECT * FROM decisions ORDER BY id", decisionFields)
}

// Decide records decisions as one step, which is on disk when Decide returns. A decision with no verdict withdraws one.
func (s *Store) Decide(ctx context.Context, description string, decisions []fact.Decision) error {
	ids := make([]string, len(decisions))
	for i := range decisions {
		ids[i] = decisions[i].ID
	}
	idList := toJSON(ids)
	return s.write(ctx, func(tx *sql.Tx) error {
		replaced, err := selectAll(tx, "SELECT * FROM decisions WHERE id IN (SELECT value FROM json_each(?))", decisionFields, idList)
		if err != nil {
			return err
		}
		if _, err := tx.Exec("INSERT INTO undo VALUES (NULL, ?, ?, ?)", description, idList, toJSON(replaced)); err != nil {
			return err
		}
		if _, err := tx.Exec("DELETE FROM undo WHERE step <= (SELECT max(step) FROM undo) - ?", undoSteps); err != nil {
			return err
		}
		return putDecisions(tx, decisions)
	})
}

// Undo takes back the latest step, and gives the decisions on its facts as they now stand. It gives none if there is no step.
func (s *Store) Undo(ctx context.Context) (description string, restored []fact.Decision, err error) {
	err = s.write(ctx, func(tx *sql.Tx) error {
		var ids []string
		var replaced []fact.Decision
		err := tx.QueryRow("DELETE FROM undo WHERE step = (SELECT max(step) FROM undo) RETURNING description, ids, replaced").
			Scan(&description, fromJSON{&ids}, fromJSON{&replaced})
		if errors.Is(err, sql.ErrNoRows) {
			return nil
		} else if err != nil {
			return err
		}
		before := make(map[string]fact.Decision, len(replaced))
		for _, decision := range replaced {
			before[decision.ID] = decision
		}
		for _, id := range ids {
			decision := before[id]
			decision.ID = id
			restored = append(restored, decision)
		}
		return putDecisions(tx, restored)
	})
	return description, restored, err
}

func putDecisions(tx *sql.Tx, decisions []fact.Decision) error {
	withdrawn := []string{}
	var made []*fact.Decision
	for i := range decisions {
		if decisions[i].Verdict == "" {
			withdrawn = append(withdrawn, decisions[i].ID)
		} else {
			made = append(made, &decisions[i])
		}
	}
	if _, err := tx.Exec("DELETE FROM decisions WHERE id IN (SELECT value FROM json_each(?))", toJSON(withdrawn)); err != nil {
		return err
	}
	err := execEach(tx, "REPLACE INTO decisions VALUES (?,?,?,?,?,?,?,?,?,?,?)", made, func(row **fact.Decision) []any {
		d, c := *row, &(*row).Correction
		return []any{d.ID, string(d.Verdict), string(d.Kind), d.Subject, d.Predicate, d.Object, c.Label, c.Parent, c.MergeTo, string(c.Kind), c.Property}
	})
	if err != nil {
		return err
	}
	versions, err := selectVersions(tx)
	if err != nil {
		return err
	}
	return setSetting(tx, "decisions", versions.Decisions+1)
}
