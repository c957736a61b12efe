package store

import (
	"bytes"
	"context"
	"database/sql"
	"encoding/gob"
	"errors"
	"strings"

	"espalier/internal/ontology"
)

// ontologyPart is a copy of the run's ontology, for a command that may read nothing outside the working folder.
const ontologyPart = "ontology"

// StageOntology adds to a staged result the ontology that it grew.
func (s *Store) StageOntology(ctx context.Context, ont *ontology.Ontology) error {
	if ont.LinksBySense {
		return nil
	}
	var encoded bytes.Buffer
	if err := gob.NewEncoder(&encoded).Encode(ont); err != nil {
		return err
	}
	row := []any{ontologyPart, compress(encoded.Bytes())}
	return s.write(ctx, func(tx *sql.Tx) error { return insertParts(tx, "next_parts", [][]any{row}) })
}

// Ontology gives the last finished run's ontology as it was then. It fails if the run grew WordNet.
func (s *Store) Ontology() (*ontology.Ontology, error) {
	var packed []byte
	err := s.db.QueryRow("SELECT packed FROM parts WHERE kind = ?", ontologyPart).Scan(&packed)
	if err != nil && !errors.Is(err, sql.ErrNoRows) {
		return nil, s.explain(err)
	}
	var ont ontology.Ontology
	if data, err := decompress(packed); err != nil || gob.NewDecoder(strings.NewReader(data)).Decode(&ont) != nil {
		return nil, s.fault("this version of espalier has kept no copy of the ontology here", "run 'espalier grow' again")
	}
	return &ont, nil
}

// Confine has those who use the store take the ontology from it, and not from the user's files. Call it before any other use.
func (s *Store) Confine() { s.confined = true }

// IsConfined says whether Confine was called.
func (s *Store) IsConfined() bool { return s.confined }
