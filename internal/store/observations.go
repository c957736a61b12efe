package store

import (
	"context"
	"database/sql"
	"iter"
	"slices"

	"espalier/internal/observation"
	"espalier/internal/parallel"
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

// observed is a document on its way from the store: fetched on one thread, unpacked on another.
type observed struct {
	document observation.Document
	packed   Packed
	err      error
}

func (s *Store) observe(ctx context.Context, jobs int, choose func(*sql.Tx) ([]*Document, error)) iter.Seq2[observation.Document, error] {
	fetched := func(yield func(observed) bool) {
		wanted := true
		err := s.snapshot(ctx, func(tx *sql.Tx) error {
			documents, err := choose(tx)
			if err != nil {
				return err
			}
			return fetch(tx, documents, func(next observed) bool {
				wanted = yield(next)
				return wanted
			})
		})
		if err != nil && wanted {
			yield(observed{err: err})
		}
	}
	unpack := func(next observed) observed {
		if next.err == nil {
			next.document.Sentences, next.err = next.packed.unpack()
		}
		return next
	}
	return func(yield func(observation.Document, error) bool) {
		for next := range parallel.Map(jobs, fetched, func() func(observed) observed { return unpack }) {
			if !yield(next.document, next.err) || next.err != nil {
				return
			}
		}
	}
}

func fetch(tx *sql.Tx, documents []*Document, yield func(observed) bool) error {
	query, err := tx.Prepare("SELECT sentences FROM observations WHERE number = ?")
	if err != nil {
		return err
	}
	defer query.Close()
	for _, d := range documents {
		next := observed{document: observation.Document{ID: d.ID, Title: d.Title, URL: d.URL, Words: d.Words}}
		if d.Observations != 0 {
			if err := query.QueryRow(d.Observations).Scan((*[]byte)(&next.packed)); err != nil {
				return err
			}
		}
		if !yield(next) {
			break
		}
	}
	return nil
}
