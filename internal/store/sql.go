package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"path/filepath"

	"github.com/goccy/go-json"
	"modernc.org/sqlite"
	sqlite3 "modernc.org/sqlite/lib"

	"espalier/internal/base/fault"
)

// querier is the database or a transaction.
type querier interface {
	Query(query string, args ...any) (*sql.Rows, error)
	QueryRow(query string, args ...any) *sql.Row
}

// write makes a change, all or nothing. It is on disk when write returns.
func (s *Store) write(ctx context.Context, change func(*sql.Tx) error) error {
	// SQLite has a writer poll, and so may never give it a turn beside one that writes batch after batch.
	select {
	case s.writing <- struct{}{}:
		defer func() { <-s.writing }()
	case <-ctx.Done():
		return ctx.Err()
	}
	return s.transact(ctx, nil, change)
}

// snapshot runs queries that all see the same state. It holds up no writer.
func (s *Store) snapshot(ctx context.Context, queries func(*sql.Tx) error) error {
	return s.transact(ctx, &sql.TxOptions{ReadOnly: true}, queries)
}

func (s *Store) transact(ctx context.Context, options *sql.TxOptions, work func(*sql.Tx) error) error {
	tx, err := s.db.BeginTx(ctx, options)
	if err == nil {
		defer tx.Rollback() //nolint:errcheck // After a commit there is nothing to roll back.
		if err = work(tx); err == nil {
			err = tx.Commit()
		}
	}
	if err != nil && ctx.Err() != nil {
		return ctx.Err()
	}
	return s.explain(err)
}

// selectAll runs a query and gives a value for each row. fields says where the columns go.
func selectAll[T any](from querier, query string, fields func(*T) []any, args ...any) ([]T, error) {
	rows, err := from.Query(query, args...)
	if err != nil {
		return nil, err
	}
	defer rows.Close()
	var all []T
	var row, zero T
	targets := fields(&row)
	for rows.Next() {
		row = zero
		if err := rows.Scan(targets...); err != nil {
			return nil, err
		}
		all = append(all, row)
	}
	return all, rows.Err()
}

// execEach runs a statement once for each item.
func execEach[T any](tx *sql.Tx, statement string, items []T, values func(*T) []any) error {
	if len(items) == 0 {
		return nil
	}
	prepared, err := tx.Prepare(statement)
	if err != nil {
		return err
	}
	defer prepared.Close()
	for i := range items {
		if _, err := prepared.Exec(values(&items[i])...); err != nil {
			return err
		}
	}
	return nil
}

// toJSON encodes a column. Only a NaN can fail it, and the NULL that it then gives fails the insert.
func toJSON(value any) any {
	encoded, err := json.MarshalWithOption(value, json.DisableHTMLEscape())
	if err != nil {
		return nil
	}
	return string(encoded)
}

// fromJSON scans a JSON column into what target points to.
type fromJSON struct{ target any }

// Scan implements sql.Scanner.
func (j fromJSON) Scan(column any) error {
	text, ok := column.(string)
	if !ok {
		return fmt.Errorf("got %T for JSON", column)
	}
	return json.Unmarshal([]byte(text), j.target)
}

// explain puts SQLite's errors in the user's words, and passes others on.
func (s *Store) explain(err error) error {
	var failure *sqlite.Error
	if !errors.As(err, &failure) {
		return err
	}
	switch failure.Code() & 0xff {
	case sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR:
		return s.fault("cannot write: "+err.Error(), "free some disk space and run the command again; nothing is lost")
	case sqlite3.SQLITE_BUSY:
		return s.fault("another program keeps the store locked", "close it and run the command again")
	case sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_CORRUPT:
		return s.fault("this file is damaged, or not a store", "restore it from a backup, or choose another --out")
	case sqlite3.SQLITE_CANTOPEN, sqlite3.SQLITE_READONLY:
		return s.fault("cannot open the store for writing", "check that you may write to it and to its folder, and that the disk has room")
	default:
		return s.fault(err.Error(), "")
	}
}

func (s *Store) fault(message, remedy string) error {
	return &fault.Error{File: filepath.Join(s.folder, FileName), Message: message, Remedy: remedy}
}
