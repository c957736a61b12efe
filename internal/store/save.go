package store

import (
	"cmp"
	"context"
	"database/sql"
	"fmt"
	"slices"
	"strings"

	"espalier/internal/base/parallel"
	"espalier/internal/fact"
)

// rowsPerTransaction keeps a curator's decision from waiting long for a run that is saving.
const rowsPerTransaction = 4096

// resultTables are filled under the prefix "next_", and then take the place of the old ones all at once.
var resultTables = [...]string{"facts", "terms", "rules", "parts"}

// Save stages a result and commits it.
func (s *Store) Save(ctx context.Context, result *fact.Result, run Run, corpus Corpus, minted map[string]string) error {
	if err := s.Stage(ctx, result, 1); err != nil {
		return err
	}
	run.Notes = result.Notes
	return s.Commit(ctx, run, corpus, minted)
}

// Stage writes a result beside the current one, which readers go on seeing until Commit. Its user holds the run's lock.
func (s *Store) Stage(ctx context.Context, result *fact.Result, jobs int) error {
	if err := s.write(ctx, makeNextTables); err != nil {
		return err
	}
	err := insertInBatches(ctx, s, jobs, "next_facts", result.Facts, func(f *fact.Fact) []any {
		return []any{
			nil, f.ID, string(f.Kind), f.Subject, f.Predicate, f.Object, f.SubjectIRI, f.PredicateIRI, f.ObjectIRI,
			f.Probability, string(f.Status), int64(f.Mentions), f.Annotation,
			toJSON(&f.Ancestors), toJSON(&f.Reason), toJSON(result.Evidence(f)), toJSON(&f.Details),
		}
	})
	if err = cmp.Or(err, result.Err()); err != nil {
		return err
	}
	err = insertInBatches(ctx, s, jobs, "next_terms", result.Terms, func(t *fact.Term) []any {
		return []any{t.IRI, t.Label, t.Individual, t.Concept, t.New, t.Sense, toJSON(&t.Synonyms), toJSON(&t.Parents), t.Definition}
	})
	if err == nil {
		err = s.stageParts(ctx, result, jobs)
	}
	if err != nil {
		return err
	}
	return insertInBatches(ctx, s, jobs, "next_rules", result.Rules, func(r *fact.Rule) []any {
		return []any{r.ID, r.Clause, r.Words, r.Positives, r.Negatives, r.Mentions}
	})
}

// makeNextTables makes empty copies of the result's tables, in place of any that a killed run left.
func makeNextTables(tx *sql.Tx) error {
	for _, table := range resultTables {
		if _, err := tx.Exec("DROP TABLE IF EXISTS next_" + table + "; " + createTable(table, "next_"+table)); err != nil {
			return err
		}
	}
	return nil
}

// createTable gives the statement of the schema that makes a table, under any name.
func createTable(table, name string) string {
	_, definition, _ := strings.Cut(schema, "CREATE TABLE "+table+" (")
	definition, _, _ = strings.Cut(definition, ";\n")
	return "CREATE TABLE " + name + " (" + definition + ";"
}

// insertInBatches encodes the next rows while it inserts the last. It waits for them outside its transactions,
// which leaves other writers their turn.
func insertInBatches[T any](ctx context.Context, s *Store, jobs int, table string, items []T, values func(*T) []any) error {
	const rowsPerTask = 128
	encode := func(items []T) [][]any {
		rows := make([][]any, len(items))
		for i := range items {
			rows[i] = values(&items[i])
		}
		return rows
	}
	var rows [][]any
	left := len(items)
	for encoded := range parallel.Map(jobs, slices.Chunk(items, rowsPerTask), func() func([]T) [][]any { return encode }) {
		if rows, left = append(rows, encoded...), left-len(encoded); len(rows) < rowsPerTransaction && left > 0 {
			continue
		}
		insert := "INSERT INTO " + table + " VALUES (?" + strings.Repeat(",?", len(rows[0])-1) + ")"
		err := s.write(ctx, func(tx *sql.Tx) error {
			return execEach(tx, insert, rows, func(row *[]any) []any { return *row })
		})
		if err != nil {
			return err
		}
		rows = rows[:0]
	}
	return nil
}

// Commit finishes a run, all at once: the staged result becomes current, and the corpus becomes the only documents.
func (s *Store) Commit(ctx context.Context, run Run, corpus Corpus, minted map[string]string) error {
	// What is pending may copy facts of the old result.
	err := s.writeAfterPending(ctx, func(tx *sql.Tx) error {
		for _, table := range resultTables {
			// The legacy rename leaves alone any views that the user has made.
			const swap = "PRAGMA legacy_alter_table = on; DROP TABLE IF EXISTS %[1]s; ALTER TABLE next_%[1]s RENAME TO %[1]s"
			if _, err := tx.Exec(fmt.Sprintf(swap, table)); err != nil {
				return err
			}
		}
		if err := putMinted(tx, entriesOf(minted)); err != nil {
			return err
		}
		run.Generation = 0
		if err := getSetting(tx, "generation", &run.Generation); err != nil {
			return err
		}
		run.Generation++
		if err := setSetting(tx, "generation", run.Generation); err != nil {
			return err
		}
		return recordRun(tx, run, corpus)
	})
	if err == nil {
		_ = s.shrink(ctx) // The run is saved. Room that is not given back now is used by the next.
	}
	return err
}

// shrink gives the room of the old result back to the file system. A store that an earlier version made is rebuilt once for that.
func (s *Store) shrink(ctx context.Context) error {
	var mode int
	if err := s.db.QueryRowContext(ctx, "PRAGMA auto_vacuum").Scan(&mode); err != nil {
		return err
	}
	statement := "PRAGMA incremental_vacuum"
	if mode == 0 {
		statement = "PRAGMA auto_vacuum = incremental; VACUUM"
	}
	_, err := s.db.ExecContext(ctx, statement)
	return err
}

// Confirm finishes a run that left the result as it was, though documents may have moved or been skipped.
func (s *Store) Confirm(ctx context.Context, run Run, corpus Corpus) error {
	return s.write(ctx, func(tx *sql.Tx) error { return recordRun(tx, run, corpus) })
}

func recordRun(tx *sql.Tx, run Run, corpus Corpus) error {
	if err := keepOnly(tx, corpus); err != nil {
		return err
	}
	if err := setSetting(tx, "layout", layout()); err != nil {
		return err
	}
	return setSetting(tx, "run", run)
}
