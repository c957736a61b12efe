package store

import (
	"context"
	"database/sql"
	"errors"

	"espalier/internal/ontology"
	"espalier/internal/weigh/habit"
)

// Run describes the last finished run, so that other commands need only the folder.
type Run struct {
	// Generation counts the results that were saved here. It is 0 before the first.
	Generation int64 `json:"generation"`
	// Ontologies holds absolute paths. With none, the ontology is WordNet.
	Ontologies []string `json:"ontologies"`
	// RestsOn holds the absolute paths of the imports and observations, and Directory is where documents' sources count from.
	RestsOn   []string `json:"rests_on"`
	Directory string   `json:"directory"`
	// Header lets export do without the ontology's files.
	Header ontology.Header `json:"header"`
	// OntologyFingerprint identifies the ontology whose term ids the observations hold.
	OntologyFingerprint string       `json:"ontology_fingerprint"`
	Classes             []string     `json:"classes"`
	Threshold           float64      `json:"threshold"`
	IDRange             string       `json:"id_range"`
	Wishes              habit.Wishes `json:"wishes,omitzero"`

	Documents  int       `json:"documents"`
	Duplicates int       `json:"duplicates"`
	Words      int64     `json:"words"`
	Skipped    []Skipped `json:"skipped"`
	// Notes is the result's.
	Notes []string `json:"notes"`
	// Digest covers all that the result depends on.
	Digest string `json:"digest"`
}

// Skipped is an input that was not read.
type Skipped struct {
	Name   string `json:"name"`
	Reason string `json:"reason"`
}

// Run gives the last finished run, or an error that tells the user to run grow.
func (s *Store) Run() (Run, error) {
	run, err := s.RunIfAny()
	if err == nil && run.Generation == 0 {
		err = noRun(s.folder)
	}
	return run, err
}

// RunIfAny gives the last finished run, or the zero Run.
func (s *Store) RunIfAny() (Run, error) {
	var run Run
	err := s.Setting("run", &run)
	return run, err
}

// Setting decodes the setting of that name into what target points to, which stays as it is if there is none.
func (s *Store) Setting(name string, target any) error {
	return s.explain(getSetting(s.db, name, target))
}

// SetSetting saves a value as JSON.
func (s *Store) SetSetting(ctx context.Context, name string, value any) error {
	return s.write(ctx, func(tx *sql.Tx) error { return setSetting(tx, name, value) })
}

func getSetting(from querier, name string, target any) error {
	err := from.QueryRow("SELECT value FROM settings WHERE name = ?", name).Scan(fromJSON{target})
	if errors.Is(err, sql.ErrNoRows) {
		return nil
	}
	return err
}

func setSetting(tx *sql.Tx, name string, value any) error {
	_, err := tx.Exec("REPLACE INTO settings VALUES (?, ?)", name, toJSON(value))
	return err
}
