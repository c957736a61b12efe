package store

import (
	"cmp"
	"context"
	"database/sql"
	"errors"
	"slices"
	"strings"

	"espalier/internal/fact"
)

// undoSteps is how many steps can be undone.
const undoSteps = 10_000

// Curation is all that a curator has said.
type Curation struct {
	Versions Versions
	// Decisions are sorted by id.
	Decisions []fact.Decision
	// Threshold is 0 unless the curator has set one in place of the run's.
	Threshold float64
	// Held has the ids of the is-a facts that accepted facts stand on in the module.
	Held map[string]bool
}

// Step is what a curator does at once, and can undo.
type Step struct {
	Description string
	// Decisions with no verdict withdraw one.
	Decisions []fact.Decision
	// Replaced holds the decisions that their ids have until then.
	Replaced []fact.Decision
	Besides
}

// Besides is what a step changes other than decisions. Nil changes nothing.
type Besides struct {
	// Threshold is the new one, or 0 for the run's.
	Threshold *float64 `json:"threshold,omitempty"`
	// Rules is the text that the rules file had before the step, or empty if there was none. The store only keeps it.
	Rules *string `json:"rules,omitempty"`
	// Held is the store's own record of how Curation.Held was before the step, where that changed.
	Held map[string]bool `json:"held,omitempty"`
}

// ErrStale refuses a step that was checked against another state than the store is in.
var ErrStale = errors.New("another command has just changed the folder, so nothing was recorded; try again")

const decisionColumns = 17

func decisionFields(d *fact.Decision) [decisionColumns]*string {
	c := &d.Correction
	return [...]*string{
		&d.ID, (*string)(&d.Verdict), (*string)(&d.Kind), &d.Subject, &d.Predicate, &d.Object,
		&c.Label, &c.Parent, &c.MergeTo, (*string)(&c.Kind), &c.Property, &c.Text,
		&d.SubjectIRI, &d.PredicateIRI, &d.ObjectIRI, &d.Author, &d.Date,
	}
}

func selectDecisions(from querier) ([]fact.Decision, error) {
	return selectAll(from, "SELECT * FROM decisions ORDER BY id", func(d *fact.Decision) (targets []any) {
		for _, field := range decisionFields(d) {
			targets = append(targets, field)
		}
		return targets
	})
}

// Curation gives what the curator has said so far.
func (s *Store) Curation(ctx context.Context) (c Curation, err error) {
	err = s.snapshotAfterPending(ctx, func(tx *sql.Tx) (err error) {
		c, err = selectCuration(tx)
		return err
	})
	return c, err
}

func selectCuration(from querier) (c Curation, err error) {
	if c.Versions, err = selectVersions(from); err != nil {
		return c, err
	}
	if c.Held, err = selectHeld(from); err != nil {
		return c, err
	}
	c.Decisions, err = selectDecisions(from)
	return c, cmp.Or(err, getSetting(from, "threshold", &c.Threshold))
}

// Decide records a step, with what it needs to outlive the run. It is on disk when Decide returns.
func (s *Store) Decide(ctx context.Context, seen Versions, step Step, needs Needs) error {
	ids := make([]string, len(step.Decisions))
	for i := range step.Decisions {
		ids[i] = step.Decisions[i].ID
	}
	return s.change(ctx, seen, func(tx *sql.Tx) error {
		before := step.Besides
		before.Held = make(map[string]bool, len(needs.Held))
		for id, isHeld := range needs.Held {
			before.Held[id] = !isHeld
		}
		if before.Threshold != nil {
			before.Threshold = new(float64)
			if err := getSetting(tx, "threshold", before.Threshold); err != nil {
				return err
			}
		}
		const push = "INSERT INTO undo VALUES (NULL, ?, ?, ?, ?)"
		if _, err := tx.Exec(push, step.Description, toJSON(ids), toJSON(step.Replaced), toJSON(before)); err != nil {
			return err
		}
		if _, err := tx.Exec("DELETE FROM undo WHERE step <= (SELECT max(step) FROM undo) - ?", undoSteps); err != nil {
			return err
		}
		return s.take(tx, step, needs)
	})
}

// DropThreshold forgets the threshold that a curator has set, if there is one.
func (s *Store) DropThreshold(ctx context.Context) error {
	var threshold float64
	if err := s.Setting("threshold", &threshold); err != nil || threshold == 0 {
		return err
	}
	return s.write(ctx, func(tx *sql.Tx) error {
		versions, err := selectVersions(tx)
		return cmp.Or(err, setSetting(tx, "threshold", 0), setSetting(tx, "decisions", versions.Decisions+1))
	})
}

// LastStep gives the step that would undo the latest one, under that one's description. It has none if there is no step.
func (s *Store) LastStep() (Step, error) {
	step, err := selectLastStep(s.db)
	return step, s.explain(err)
}

// LastDescription describes the latest step, or is empty if there is none.
func (s *Store) LastDescription() (description string, err error) {
	err = s.db.QueryRow("SELECT coalesce((SELECT description FROM undo ORDER BY step DESC LIMIT 1), '')").Scan(&description)
	return description, s.explain(err)
}

func selectLastStep(from querier) (step Step, err error) {
	var ids []string
	var replaced []fact.Decision
	err = from.QueryRow("SELECT description, ids, replaced, besides FROM undo ORDER BY step DESC LIMIT 1").
		Scan(&step.Description, fromJSON{&ids}, fromJSON{&replaced}, fromJSON{&step.Besides})
	if errors.Is(err, sql.ErrNoRows) {
		return step, nil
	}
	before := make(map[string]fact.Decision, len(replaced))
	for _, decision := range replaced {
		before[decision.ID] = decision
	}
	step.Decisions = slices.Grow(step.Decisions, len(ids))
	for _, id := range ids {
		decision := before[id]
		decision.ID = id
		step.Decisions = append(step.Decisions, decision)
	}
	return step, err
}

// Undo takes the step that LastStep gave, and forgets it.
func (s *Store) Undo(ctx context.Context, seen Versions, back Step) error {
	return s.change(ctx, seen, func(tx *sql.Tx) error {
		var description string
		err := tx.QueryRow("DELETE FROM undo WHERE step = (SELECT max(step) FROM undo) RETURNING description").Scan(&description)
		if errors.Is(err, sql.ErrNoRows) || err == nil && description != back.Description {
			return ErrStale
		}
		return cmp.Or(err, s.take(tx, back, Needs{Held: back.Held}))
	})
}

// change is write for what a curator does.
func (s *Store) change(ctx context.Context, seen Versions, change func(*sql.Tx) error) error {
	return s.write(ctx, func(tx *sql.Tx) error {
		if versions, err := selectVersions(tx); err != nil || versions != seen {
			return cmp.Or(err, ErrStale)
		}
		return cmp.Or(change(tx), setSetting(tx, "decisions", seen.Decisions+1))
	})
}

func (s *Store) take(tx *sql.Tx, step Step, needs Needs) error {
	if step.Threshold != nil {
		if err := setSetting(tx, "threshold", *step.Threshold); err != nil {
			return err
		}
	}
	return cmp.Or(fixHeld(tx), keep(tx, needs.Kept), s.record(tx, needs.with(step.Decisions)))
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
	replace := "REPLACE INTO decisions VALUES (?" + strings.Repeat(",?", decisionColumns-1) + ")"
	return execEach(tx, replace, made, func(d **fact.Decision) (values []any) {
		for _, field := range decisionFields(*d) {
			values = append(values, *field)
		}
		return values
	})
}
