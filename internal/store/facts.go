package store

import (
	"cmp"
	"context"
	"database/sql"
	"runtime"

	"github.com/goccy/go-json"

	"espalier/internal/base/intern"
	"espalier/internal/base/parallel"
	"espalier/internal/fact"
)

// factColumns and factRow load a whole fact.
const factColumns = "id, kind, subject, predicate, object, subject_iri, predicate_iri, object_iri, " +
	"probability, status, mentions, annotation, ancestors, reason, evidence, details"

// factRow is a fact whose JSON is not decoded yet.
type factRow struct {
	fact.Fact
	ancestors, reason, evidence, details string
}

func (f *factRow) fields() []any {
	return []any{
		&f.ID, (*string)(&f.Kind), &f.Subject, &f.Predicate, &f.Object, &f.SubjectIRI, &f.PredicateIRI, &f.ObjectIRI,
		&f.Probability, (*string)(&f.Status), &f.Mentions, &f.Annotation, &f.ancestors, &f.reason, &f.evidence, &f.details,
	}
}

// factDecoder lets facts share what they have in common, as those that weighing made do. It serves one thread.
type factDecoder struct {
	texts     intern.Table
	ancestors map[string][]string
	reasons   map[string]fact.Reason
	details   map[string]fact.Details
}

func newFactDecoder() *factDecoder {
	return &factDecoder{ancestors: map[string][]string{}, reasons: map[string]fact.Reason{}, details: map[string]fact.Details{}}
}

func (d *factDecoder) decode(row *factRow, f *fact.Fact) error {
	*f = row.Fact
	for _, text := range [...]*string{(*string)(&f.Kind), (*string)(&f.Status), &f.Predicate, &f.PredicateIRI, &f.Object, &f.ObjectIRI} {
		*text = d.texts.Text(d.texts.Add(*text))
	}
	return cmp.Or(decodeOnce(d.ancestors, row.ancestors, &f.Ancestors), decodeOnce(d.reasons, row.reason, &f.Reason),
		decodeOnce(d.details, row.details, &f.Details), json.Unmarshal([]byte(row.evidence), &f.Evidence))
}

func decodeOnce[T any](decoded map[string]T, text string, target *T) error {
	const mostRemembered = 1 << 16
	if value, found := decoded[text]; found {
		*target = value
		return nil
	}
	if len(decoded) == mostRemembered {
		clear(decoded)
	}
	err := json.Unmarshal([]byte(text), target)
	decoded[text] = *target
	return err
}

// selectFacts gives all facts, best first. Each thread fetches and decodes its own share of the ranks.
func selectFacts(ctx context.Context, tx *sql.Tx) ([]fact.Fact, error) {
	count, err := countFacts(tx)
	if err != nil || count == 0 {
		return nil, err
	}
	const batch = 1024
	facts := make([]fact.Fact, count)
	failures := make([]error, (count+batch-1)/batch)
	err = parallel.Each(ctx, runtime.GOMAXPROCS(0), len(failures), 1, func() func(int) {
		decoder := newFactDecoder()
		return func(n int) {
			const query = "SELECT " + factColumns + " FROM facts WHERE rank BETWEEN ? AND ? ORDER BY rank"
			rows, err := selectAll(tx, query, (*factRow).fields, n*batch+1, (n+1)*batch)
			for i := 0; i < len(rows) && err == nil; i++ {
				err = decoder.decode(&rows[i], &facts[n*batch+i])
			}
			failures[n] = err
		}
	})
	return facts, cmp.Or(err, cmp.Or(failures...))
}

func countFacts(from querier) (count int, err error) {
	err = from.QueryRow("SELECT coalesce(max(rank), 0) FROM facts").Scan(&count)
	return count, err
}

// FactsAt loads the whole facts of some ranks, which count from 1. It leaves out a rank that has none.
func (s *Store) FactsAt(ranks []int32) ([]fact.Fact, error) {
	facts, err := selectFactsAt(s.db, ranks)
	return facts, s.explain(err)
}

func selectFactsAt(from querier, ranks []int32) ([]fact.Fact, error) {
	const query = "SELECT " + factColumns + " FROM (SELECT value FROM json_each(?)) CROSS JOIN facts ON rank = value"
	rows, err := selectAll(from, query, (*factRow).fields, toJSON(append([]int32{}, ranks...)))
	facts, decoder := make([]fact.Fact, len(rows)), newFactDecoder()
	for i := 0; i < len(rows) && err == nil; i++ {
		err = decoder.decode(&rows[i], &facts[i])
	}
	return facts, err
}
