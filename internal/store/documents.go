package store

import (
	"cmp"
	"context"
	"database/sql"
	"fmt"
	"slices"
	"strings"

	"espalier/internal/base/digest"
)

// State says what the last finished run made of a document.
type State string

// The states.
const (
	StateRead      State = "read"      // its observations count
	StateDuplicate State = "duplicate" // another document has the same text
	StateSkipped   State = "skipped"   // it has a problem
	StatePending   State = "pending"   // read by a run that has not finished
)

// Document is the record of one input.
type Document struct {
	Number int64
	State  State
	ID     string
	// Source is its file, and its line or member within that.
	Source     string
	Title, URL string
	Words      int
	// Problem says why it could not be read.
	Problem string
	// Observations is the number of its observations, or 0 if it has none.
	Observations int64
	// SourceHash covers its name and bytes, and ReadingHash what was read of them. Both cover the reader too, so
	// another program, ontology or choice of classes finds nothing to reuse.
	SourceHash, ReadingHash digest.Sum
	// TextHash is the same for duplicates.
	TextHash digest.Sum
}

// CompareDocuments orders documents by id, and then by content, so that the order of inputs never counts.
func CompareDocuments(a, b *Document) int {
	if order := strings.Compare(a.ID, b.ID); order != 0 {
		return order
	}
	return cmp.Or(slices.Compare(a.TextHash[:], b.TextHash[:]), strings.Compare(a.URL, b.URL), strings.Compare(a.Title, b.Title),
		slices.Compare(a.ReadingHash[:], b.ReadingHash[:]), strings.Compare(a.Source, b.Source))
}

// Documents gives all documents, whatever their state.
func (s *Store) Documents() ([]*Document, error) {
	documents, err := selectDocuments(s.db)
	return documents, s.explain(err)
}

func selectDocuments(from querier) ([]*Document, error) {
	rows, err := selectAll(from, "SELECT * FROM documents", func(d *Document) []any {
		return []any{
			&d.Number, (*string)(&d.State), &d.ID, &d.Source, &d.Title, &d.URL, &d.Words, &d.Problem, &d.Observations,
			(*hashColumn)(&d.SourceHash), (*hashColumn)(&d.ReadingHash), (*hashColumn)(&d.TextHash),
		}
	})
	documents := make([]*Document, len(rows))
	for i := range rows {
		documents[i] = &rows[i]
	}
	return documents, err
}

type hashColumn digest.Sum

// Scan implements sql.Scanner.
func (h *hashColumn) Scan(column any) error {
	if bytes, _ := column.([]byte); copy(h[:], bytes) != len(h) {
		return fmt.Errorf("%x is not a hash", column)
	}
	return nil
}

// Appender adds pending documents in batches, each of which outlives a crash. Its user holds the run's lock.
type Appender struct {
	store                         *Store
	lastDocument, lastObservation int64
	documents                     []*Document
	observations                  []observationRow
	// Bytes is the size of the batch that waits for Flush.
	Bytes int
}

type observationRow struct {
	number    int64
	sentences Packed
}

// NewAppender starts after the last document.
func (s *Store) NewAppender() (*Appender, error) {
	a := &Appender{store: s}
	err := s.db.QueryRow("SELECT (SELECT coalesce(max(number), 0) FROM documents), (SELECT coalesce(max(number), 0) FROM observations)").
		Scan(&a.lastDocument, &a.lastObservation)
	return a, s.explain(err)
}

// AddObservations gives the number by which documents refer to these observations.
func (a *Appender) AddObservations(sentences Packed) int64 {
	a.lastObservation++
	a.observations = append(a.observations, observationRow{a.lastObservation, sentences})
	a.Bytes += len(sentences)
	return a.lastObservation
}

// AddDocument sets the document's number and state.
func (a *Appender) AddDocument(document *Document) {
	const rowBytes = 200
	a.lastDocument++
	document.Number, document.State = a.lastDocument, StatePending
	a.documents = append(a.documents, document)
	a.Bytes += rowBytes
}

// Flush commits the batch.
func (a *Appender) Flush(ctx context.Context) error {
	if a.Bytes == 0 {
		return nil
	}
	documents, observations := a.documents, a.observations
	a.documents, a.observations, a.Bytes = nil, nil, 0
	return a.store.write(ctx, func(tx *sql.Tx) error {
		err := execEach(tx, "INSERT INTO observations VALUES (?, ?)", observations, func(row *observationRow) []any {
			return []any{row.number, []byte(row.sentences)}
		})
		if err != nil {
			return err
		}
		return execEach(tx, "INSERT INTO documents VALUES (?,?,?,?,?,?,?,?,?,?,?,?)", documents, func(row **Document) []any {
			d := *row
			return []any{
				d.Number, string(d.State), d.ID, d.Source, d.Title, d.URL, int64(d.Words), d.Problem, d.Observations,
				d.SourceHash[:], d.ReadingHash[:], d.TextHash[:],
			}
		})
	})
}

// Corpus is a run's documents, by what it made of them.
type Corpus struct {
	// Read is sorted by CompareDocuments.
	Read, Duplicates, Skipped []*Document
}

// keepOnly records the states of a run's documents, and removes all others with their observations.
func keepOnly(tx *sql.Tx, corpus Corpus) error {
	all := []int64{}
	byState := map[State][]*Document{StateRead: corpus.Read, StateDuplicate: corpus.Duplicates, StateSkipped: corpus.Skipped}
	for state, documents := range byState {
		changed := []int64{}
		for _, document := range documents {
			all = append(all, document.Number)
			if document.State != state {
				changed = append(changed, document.Number)
			}
		}
		slices.Sort(changed)
		const update = "UPDATE documents SET state = ? WHERE number IN (SELECT value FROM json_each(?))"
		if _, err := tx.Exec(update, string(state), toJSON(changed)); err != nil {
			return err
		}
	}
	var stored int
	if err := tx.QueryRow("SELECT count(*) FROM documents").Scan(&stored); err != nil || stored == len(all) {
		return err
	}
	slices.Sort(all)
	if _, err := tx.Exec("DELETE FROM documents WHERE number NOT IN (SELECT value FROM json_each(?))", toJSON(all)); err != nil {
		return err
	}
	_, err := tx.Exec("DELETE FROM observations WHERE number NOT IN (SELECT observations FROM documents)")
	return err
}
