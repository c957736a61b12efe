package store

import (
	"context"
	"database/sql"
	"fmt"
	"runtime"
	"slices"

	"github.com/klauspost/compress/s2"

	"espalier/internal/base/codec"
	"espalier/internal/base/parallel"
	"espalier/internal/fact"
)

// The table parts repeats the terms and the heads of the facts, a thousand to a row. So they load many times as fast as from a row each.
const (
	termsPart    = "terms"
	headsPart    = "heads"
	itemsPerPart = 1024
)

func (s *Store) stageParts(ctx context.Context, result *fact.Result, jobs int) error {
	err := insertParts(ctx, s, jobs, termsPart, result.Terms, func(terms []fact.Term) []byte { return codec.Append(nil, terms, visitTerm) })
	if err != nil {
		return err
	}
	heads := headsOver(result.Terms)
	return insertParts(ctx, s, jobs, headsPart, result.Facts, func(facts []fact.Fact) []byte { return codec.Append(nil, heads(facts), visitHead) })
}

func insertParts[T any](ctx context.Context, s *Store, jobs int, kind string, items []T, encode func([]T) []byte) error {
	const partsPerTransaction = 128
	pack := func(items []T) []any { return []any{kind, s2.Encode(nil, encode(items))} }
	for batch := range slices.Chunk(items, partsPerTransaction*itemsPerPart) {
		rows := slices.Collect(parallel.Map(jobs, slices.Chunk(batch, itemsPerPart), func() func([]T) []any { return pack }))
		err := s.write(ctx, func(tx *sql.Tx) error {
			return execEach(tx, "INSERT INTO next_parts VALUES (?, ?)", rows, func(row *[]any) []any { return *row })
		})
		if err != nil {
			return err
		}
	}
	return nil
}

// eachPart unpacks the parts of one kind on all threads, and uses them in order.
func eachPart[T any](ctx context.Context, from querier, kind string, visit func(*codec.Coder, *T), use func([]T)) error {
	parts, err := selectAll(from, "SELECT packed FROM parts WHERE kind = ? ORDER BY rowid", func(packed *[]byte) []any { return []any{packed} }, kind)
	if err != nil {
		return err
	}
	// No part is empty, so nil stands for a damaged one.
	unpack := func(packed []byte) []T {
		data, err := expand(packed)
		if items, whole := codec.Parse(data, visit); whole && err == nil {
			return items
		}
		return nil
	}
	for items := range parallel.Map(runtime.GOMAXPROCS(0), slices.Values(parts), func() func([]byte) []T { return unpack }) {
		if items == nil {
			return fmt.Errorf("the stored %s are damaged; restore %s from a backup", kind, FileName)
		} else if ctx.Err() != nil {
			return ctx.Err()
		}
		use(items)
	}
	return nil
}

func selectTerms(ctx context.Context, from querier) (terms []fact.Term, err error) {
	var count int
	if err := from.QueryRow("SELECT coalesce(max(rowid), 0) FROM terms").Scan(&count); err != nil {
		return nil, err
	}
	terms = slices.Grow(terms, count)
	err = eachPart(ctx, from, termsPart, visitTerm, func(part []fact.Term) { terms = append(terms, part...) })
	return terms, err
}
