// Package store keeps a working folder's state in SQLite: documents, observations, facts and decisions.
package store

import (
	"context"
	"database/sql"
	_ "embed"
	"errors"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"sync/atomic"
	"time"

	_ "modernc.org/sqlite" // The driver.

	"espalier/internal/base/fault"
	"espalier/internal/base/textfile"
)

// FileName is the store's name in the working folder.
const FileName = "store.db"

// Version is the version of the schema, which SQLite keeps as user_version.
const Version = 2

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
	// scratch is the temporary folder of a copy, or empty.
	scratch  string
	confined bool
	// writing is full during a write.
	writing chan struct{}
	// entering enters what is pending, and pendingSteps counts the steps that have added to that.
	entering     *time.Timer
	pendingSteps atomic.Int64
}

// Open opens the store that a run left in a working folder. One that may not be written can still be read.
func Open(folder string) (*Store, error) {
	path := filepath.Join(folder, FileName)
	if _, err := os.Stat(path); errors.Is(err, os.ErrNotExist) {
		return nil, noRun(folder)
	}
	if !isWritable(path) {
		return openReadOnly(folder)
	}
	return connect(folder, path, connection)
}

// Create opens a working folder's store, and makes both if they are missing.
func Create(folder string) (*Store, error) {
	if err := os.MkdirAll(folder, 0o777); err != nil {
		return nil, fmt.Errorf("cannot make the working folder: %w", err)
	}
	path := filepath.Join(folder, FileName)
	// SQLite would let only the owner write, whatever the umask. It reports any failure itself.
	if file, err := os.OpenFile(path, os.O_CREATE|os.O_EXCL, 0o666); err == nil {
		_ = file.Close()
	}
	return connect(folder, path, connection)
}

func connect(folder, path, parameters string) (*Store, error) {
	path, err := filepath.Abs(path)
	if err != nil {
		return nil, err
	}
	db, err := sql.Open("sqlite", textfile.URL(path)+"?"+parameters)
	if err != nil {
		return nil, err
	}
	s := &Store{db: db, folder: folder, writing: make(chan struct{}, 1)}
	if err = s.prepare(); err == nil {
		err = s.preparePending()
	}
	if err != nil {
		return nil, errors.Join(err, db.Close())
	}
	s.entering = time.AfterFunc(math.MaxInt64, s.enterInPause)
	return s, nil
}

// Folder gives the working folder.
func (s *Store) Folder() string { return s.folder }

// Close closes the store.
func (s *Store) Close() error {
	s.entering.Stop()
	_ = s.enterPending(context.Background()) // It is on disk either way.
	err := s.db.Close()
	if s.scratch != "" {
		err = errors.Join(err, os.RemoveAll(s.scratch))
	}
	return err
}

// prepare gives an empty file the schema, and brings an older store up to date. It writes nothing to any other.
func (s *Store) prepare() error {
	switch version, err := s.check(s.db); {
	case err != nil || version == Version:
		return err
	case version > 0:
		return s.write(context.Background(), s.migrate)
	}
	// SQLite does not wait for another process that is changing the journal mode.
	unlock, err := s.LockOutput(context.Background())
	if err != nil {
		return err
	}
	defer unlock()
	if version, err := s.check(s.db); err != nil || version > 0 {
		return err
	}
	if _, err := s.db.Exec("PRAGMA page_size = 16384; PRAGMA auto_vacuum = incremental; PRAGMA journal_mode = wal"); err != nil {
		return s.explain(err)
	}
	return s.write(context.Background(), func(tx *sql.Tx) error {
		_, err := tx.Exec(fmt.Sprintf("%s\nPRAGMA application_id = %d; PRAGMA user_version = %d", schema, applicationID, Version))
		return err
	})
}

// check gives the version of a store, or 0 for an empty file. It refuses any other.
func (s *Store) check(from querier) (version int, err error) {
	var application, tables int
	err = from.QueryRow("SELECT *, (SELECT count(*) FROM sqlite_schema) FROM pragma_application_id, pragma_user_version").
		Scan(&application, &version, &tables)
	switch {
	case err != nil:
		return 0, s.explain(err)
	case version > Version:
		message := fmt.Sprintf("a newer espalier made this store (version %d; this one reads %d)", version, Version)
		return 0, s.fault(message, "upgrade espalier, or choose another --out")
	case tables > 0 && application != applicationID:
		return 0, s.fault("this database is not espalier's", "choose another --out")
	}
	return version, nil
}

func noRun(folder string) error {
	const remedy = "run 'espalier grow' first, or name its folder with --out"
	return &fault.Error{File: folder, Message: "no run has finished in this folder", Remedy: remedy}
}
