// Package store keeps a working folder's state in SQLite: documents, observations, facts and decisions.
package store

import (
	"context"
	"database/sql"
	_ "embed"
	"errors"
	"fmt"
	"os"
	"path/filepath"

	_ "modernc.org/sqlite" // The driver.

	"espalier/internal/base/fault"
	"espalier/internal/base/textfile"
)

// FileName is the store's name in the working folder.
const FileName = "store.db"

// Version is the version of the schema, which SQLite keeps as user_version.
const Version = 1

// applicationID marks a SQLite file as a store: "Espl".
const applicationID = 0x4573706c

// connection makes every commit durable, and has a writer wait for another.
const connection = "_txlock=immediate&_pragma=busy_timeout(120000)&_pragma=synchronous(full)&_pragma=journal_size_limit(67108864)"

//go:embed schema.sql
var schema string

// Store is an open store.db. Any number of goroutines and processes may use it at once.
type Store struct {
	db     *sql.DB
	folder string
}

// Open opens the store that a run left in a working folder.
func Open(folder string) (*Store, error) {
	if _, err := os.Stat(filepath.Join(folder, FileName)); errors.Is(err, os.ErrNotExist) {
		return nil, noRun(folder)
	}
	return Create(folder)
}

// Create opens a working folder's store, and makes both if they are missing.
func Create(folder string) (*Store, error) {
	if err := os.MkdirAll(folder, 0o755); err != nil {
		return nil, fmt.Errorf("cannot make the working folder: %w", err)
	}
	path, err := filepath.Abs(filepath.Join(folder, FileName))
	if err != nil {
		return nil, err
	}
	db, err := sql.Open("sqlite", textfile.URL(path)+"?"+connection)
	if err != nil {
		return nil, err
	}
	s := &Store{db: db, folder: folder}
	if err := s.prepare(); err != nil {
		return nil, errors.Join(err, db.Close())
	}
	return s, nil
}

// Folder gives the working folder.
func (s *Store) Folder() string { return s.folder }

// Close closes the store.
func (s *Store) Close() error { return s.db.Close() }

// prepare gives an empty file the schema. It writes nothing to any other.
func (s *Store) prepare() error {
	if empty, err := s.check(); err != nil || !empty {
		return err
	}
	// SQLite does not wait for another process that is changing the journal mode.
	unlock, err := s.LockOutput(context.Background())
	if err != nil {
		return err
	}
	defer unlock()
	if empty, err := s.check(); err != nil || !empty {
		return err
	}
	if _, err := s.db.Exec("PRAGMA page_size = 16384; PRAGMA journal_mode = wal"); err != nil {
		return s.explain(err)
	}
	return s.write(context.Background(), func(tx *sql.Tx) error {
		_, err := tx.Exec(fmt.Sprintf("%s\nPRAGMA application_id = %d; PRAGMA user_version = %d", schema, applicationID, Version))
		return err
	})
}

// check refuses a file that is neither empty nor a store of this version.
func (s *Store) check() (empty bool, err error) {
	var application, version, tables int
	err = s.db.QueryRow("SELECT *, (SELECT count(*) FROM sqlite_schema) FROM pragma_application_id, pragma_user_version").
		Scan(&application, &version, &tables)
	switch {
	case err != nil:
		return false, s.explain(err)
	case version > Version:
		return false, s.fault(fmt.Sprintf("a newer espalier made this store (version %d; this one reads %d)", version, Version), "upgrade espalier, or choose another --out")
	case tables > 0 && application != applicationID:
		return false, s.fault("this database is not espalier's", "choose another --out")
	}
	return tables == 0, nil
}

func noRun(folder string) error {
	return &fault.Error{File: folder, Message: "no run has finished in this folder", Remedy: "run 'espalier grow' first, or name its folder with --out"}
}
