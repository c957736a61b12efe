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

// The table parts repeats the terms and the heads of the facts, a thousand to a row.
// So they load many times as fast as from a row each.
const (
	termsPart    = "terms"
	headsPart    = "heads"
	itemsPerPart = 1024
)

func (s *Store) stageParts(ctx context.Context, result *fact.Result, jobs int) error {
	const partsPerTransaction = 128
	for parts := range slices.Chunk(packParts(result, jobs), partsPerTransaction) {
		if err := s.write(ctx, func(tx *sql.Tx) error { return insertParts(tx, "next_parts", parts) }); err != nil {
			return err
		}
	}
	return nil
}

func insertParts(tx *sql.Tx, table string, parts [][]any) error {
	return execEach(tx, "INSERT INTO "+table+" VALUES (?, ?)", parts, func(row *[]any) []any { return *row })
}

// packParts gives the rows of the table parts.
func packParts(result *fact.Result, jobs int) [][]any {
	heads := HeadsOver(result.Terms)
	return append(
		packItems(jobs, termsPart, result.Terms, func(terms []fact.Term) []byte { return codec.Append(nil, terms, visitTerm) }),
		packItems(jobs, headsPart, result.Facts, func(facts []fact.Fact) []byte { return codec.Append(nil, heads(facts), visitHead) })...)
}

func packItems[T any](jobs int, kind string, items []T, encode func([]T) []byte) [][]any {
	pack := func(items []T) []any { return []any{kind, s2.Encode(nil, encode(items))} }
	return slices.Collect(parallel.Map(jobs, slices.Chunk(items, itemsPerPart), func() func([]T) []any { return pack }))
}

// eachPart unpacks the parts of one kind on all threads, and uses them in order.
func eachPart[T any](ctx context.Context, from querier, kind string, visit func(*codec.Coder, *T), use func([]T)) error {
	const query = "SELECT packed FROM parts WHERE kind = ? ORDER BY rowid"
	parts, err := selectAll(from, query, func(packed *[]byte) []any { return []any{packed} }, kind)
	if err != nil {
		return err
	}
	// No part is empty, so nil stands for a damaged one.
	unpack := func(packed []byte) []T {
		data, err := asText(s2.Decode(nil, packed))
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
