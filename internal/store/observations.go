package store

import (
	"context"
	"database/sql"
	"fmt"
	"iter"
	"slices"

	"espalier/internal/base/parallel"
	"espalier/internal/read/observation"
)

// Observations yields what the last finished run's documents say, sorted by id. It can be ranged over again.
// Term ids are those of the ontology that Run.OntologyFingerprint names.
func (s *Store) Observations(ctx context.Context, jobs int) iter.Seq2[observation.Document, error] {
	return s.observe(ctx, jobs, func(tx *sql.Tx) ([]*Document, error) {
		documents, err := s.finished(tx)
		documents = slices.DeleteFunc(documents, func(d *Document) bool { return d.State != StateRead })
		slices.SortFunc(documents, CompareDocuments)
		return documents, err
	})
}

// Finished gives the documents of the last finished run, if this program can unpack their observations.
func (s *Store) Finished() ([]*Document, error) {
	documents, err := s.finished(s.db)
	return documents, s.explain(err)
}

func (s *Store) finished(from querier) ([]*Document, error) {
	var stored string
	if err := getSetting(from, "layout", &stored); err != nil {
		return nil, err
	}
	if stored != layout() {
		return nil, s.fault("this version of espalier has not read these documents", "run 'espalier grow' again")
	}
	documents, err := selectDocuments(from)
	return slices.DeleteFunc(documents, func(d *Document) bool { return d.State == StatePending }), err
}

// ObservationsOf yields what the given documents say, in their order.
func (s *Store) ObservationsOf(ctx context.Context, jobs int, documents []*Document) iter.Seq2[observation.Document, error] {
	return s.observe(ctx, jobs, func(*sql.Tx) ([]*Document, error) { return documents, nil })
}

// Packed gives the observations that have a number.
func (s *Store) Packed(number int64) (Packed, error) {
	var packed []byte
	err := s.db.QueryRow("SELECT sentences FROM observations WHERE number = ?", number).Scan(&packed)
	return packed, s.explain(err)
}

// A query fetches the observations of so many documents, or of fewer that have this many words.
const (
	batchDocuments = 128
	batchWords     = 20_000
)

// batch is some documents on their way from the store: fetched on one thread, unpacked on another.
type batch struct {
	documents []observation.Document
	packed    []Packed
	err       error
}

func (s *Store) observe(ctx context.Context, jobs int, choose func(*sql.Tx) ([]*Document, error)) iter.Seq2[observation.Document, error] {
	fetched := func(yield func(batch) bool) {
		wanted := true
		err := s.snapshot(ctx, func(tx *sql.Tx) error {
			documents, err := choose(tx)
			for err == nil && wanted && len(documents) > 0 {
				var next batch
				if next, err = fetch(tx, documents); err == nil {
					documents, wanted = documents[len(next.documents):], yield(next)
				}
			}
			return err
		})
		if err != nil && wanted {
			yield(batch{err: err})
		}
	}
	unpack := func(next batch) batch {
		for i := 0; i < len(next.packed) && next.err == nil; i++ {
			next.documents[i].Sentences, next.err = next.packed[i].Unpack()
		}
		return next
	}
	return func(yield func(observation.Document, error) bool) {
		for next := range parallel.Map(jobs, fetched, func() func(batch) batch { return unpack }) {
			if next.err != nil {
				yield(observation.Document{}, next.err)
				return
			}
			for _, document := range next.documents {
				if !yield(document, nil) {
					return
				}
			}
		}
	}
}

// fetch gives a batch from the start of a list.
func fetch(tx *sql.Tx, documents []*Document) (next batch, err error) {
	var numbers []int64
	for words := 0; len(numbers) < min(len(documents), batchDocuments) && words < batchWords; {
		d := documents[len(numbers)]
		next.documents = append(next.documents, observation.Document{ID: d.ID, Title: d.Title, URL: d.URL, Words: d.Words})
		numbers, words = append(numbers, d.Observations), words+d.Words
	}
	type row struct {
		index  int
		packed []byte
	}
	rows, err := selectAll(tx, "SELECT key, sentences FROM json_each(?) CROSS JOIN observations ON number = value",
		func(r *row) []any { return []any{&r.index, &r.packed} }, toJSON(numbers))
	next.packed = make([]Packed, len(numbers))
	for _, r := range rows {
		next.packed[r.index], numbers[r.index] = r.packed, 0
	}
	if err == nil && slices.Max(numbers) != 0 {
		err = fmt.Errorf("the store has lost the observations numbered %d", slices.Max(numbers))
	}
	return next, err
}
