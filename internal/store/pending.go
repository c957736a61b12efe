package store

import (
	"cmp"
	"context"
	"database/sql"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/klauspost/compress/s2"

	"espalier/internal/base/codec"
	"espalier/internal/fact"
)

// SQLite takes a second to enter 15,000 accepted facts in its tables. So a large step is packed into the table pending,
// which is as durable, and is entered a batch at a time after a pause, or sooner if anything reads those tables.
const (
	itemsPerBatch = 256
	enteringPause = time.Second
)

// changes is what a step changes, or a batch of that.
type changes struct {
	decisions []fact.Decision
	ranked    []Ranked
	held      []entry[bool]
	minted    []entry[string]
}

type entry[V any] struct {
	key   string
	value V
}

func entriesOf[V any](m map[string]V) []entry[V] {
	entries := make([]entry[V], 0, len(m))
	for key, value := range m {
		entries = append(entries, entry[V]{key, value})
	}
	return entries
}

// visitChanges is the format of the table pending, so a change to it needs a new Version.
func visitChanges(c *codec.Coder, b *changes) {
	codec.List(c, &b.decisions, func(c *codec.Coder, d *fact.Decision) {
		fields := decisionFields(d)
		c.Text(fields[:]...)
	})
	codec.List(c, &b.ranked, func(c *codec.Coder, r *Ranked) { codec.Numbers(c, &r.Rank, &r.Subject, &r.Object) })
	codec.List(c, &b.held, func(c *codec.Coder, e *entry[bool]) {
		c.Text(&e.key)
		c.Flags(&e.value)
	})
	codec.List(c, &b.minted, func(c *codec.Coder, e *entry[string]) { c.Text(&e.key, &e.value) })
}

func (b *changes) enter(tx *sql.Tx) error {
	return cmp.Or(hold(tx, b.held), putDecisions(tx, b.decisions), keepRanked(tx, b.ranked), putMinted(tx, b.minted))
}

// split leaves the held facts together, as they are one setting.
func (b *changes) split() []changes {
	batches := []changes{{held: b.held}}
	for decisions := range slices.Chunk(b.decisions, itemsPerBatch) {
		batches = append(batches, changes{decisions: decisions})
	}
	for ranked := range slices.Chunk(b.ranked, itemsPerBatch) {
		batches = append(batches, changes{ranked: ranked})
	}
	for minted := range slices.Chunk(b.minted, 2*itemsPerBatch) {
		batches = append(batches, changes{minted: minted})
	}
	return batches
}

// record enters a small change at once, unless earlier ones are pending.
func (s *Store) record(tx *sql.Tx, change changes) error {
	waits, err := hasPending(tx)
	if err != nil {
		return err
	} else if !waits && max(len(change.decisions), len(change.ranked), len(change.minted)) <= itemsPerBatch {
		return change.enter(tx)
	}
	s.pendingSteps.Add(1)
	s.entering.Reset(enteringPause)
	var plain, packed []byte
	return execEach(tx, "INSERT INTO pending VALUES (NULL, ?)", change.split(), func(b *changes) []any {
		plain = codec.Append(plain[:0], []changes{*b}, visitChanges)
		packed = s2.Encode(packed[:cap(packed)], plain)
		return []any{packed}
	})
}

// preparePending gives an older store the table, and enters what a killed command has left in it.
func (s *Store) preparePending() error {
	ctx, exists := context.Background(), false
	if err := s.db.QueryRow("SELECT EXISTS (SELECT 1 FROM sqlite_schema WHERE name = 'pending')").Scan(&exists); err != nil {
		return s.explain(err)
	} else if exists {
		return s.enterPending(ctx)
	}
	return s.write(ctx, func(tx *sql.Tx) error {
		_, err := tx.Exec(createTable("pending", "IF NOT EXISTS pending"))
		return err
	})
}

func hasPending(from querier) (has bool, err error) {
	err = from.QueryRow("SELECT EXISTS (SELECT 1 FROM pending)").Scan(&has)
	return has, err
}

// enterNext enters the first pending batch, and reports whether there was one.
func enterNext(tx *sql.Tx) (entered bool, err error) {
	var packed []byte
	err = tx.QueryRow("DELETE FROM pending WHERE number = (SELECT min(number) FROM pending) RETURNING packed").Scan(&packed)
	if errors.Is(err, sql.ErrNoRows) {
		return false, nil
	} else if err != nil {
		return false, err
	}
	data, err := asText(s2.Decode(nil, packed))
	batches, whole := codec.Parse(data, visitChanges)
	if err != nil || !whole || len(batches) != 1 {
		return false, fmt.Errorf("the latest decisions are damaged; restore %s from a backup", FileName)
	}
	return true, batches[0].enter(tx)
}

// enterPending enters each batch in a transaction of its own, so that no decision waits for more than one.
func (s *Store) enterPending(ctx context.Context) error {
	return s.enterWhile(ctx, func() bool { return true })
}

// enterInPause stops at the next step, which starts a new pause. After a failure the next reader tries again, and reports it.
func (s *Store) enterInPause() {
	steps := s.pendingSteps.Load()
	_ = s.enterWhile(context.Background(), func() bool { return s.pendingSteps.Load() == steps })
}

func (s *Store) enterWhile(ctx context.Context, goOn func() bool) error {
	for goOn() {
		if waits, err := hasPending(s.db); err != nil || !waits {
			return s.explain(err)
		}
		if err := s.write(ctx, func(tx *sql.Tx) error {
			_, err := enterNext(tx)
			return err
		}); err != nil {
			return err
		}
	}
	return nil
}

// writeAfterPending is write for a change that must follow all steps.
func (s *Store) writeAfterPending(ctx context.Context, change func(*sql.Tx) error) error {
	if err := s.enterPending(ctx); err != nil {
		return err
	}
	return s.write(ctx, func(tx *sql.Tx) (err error) {
		for entered := true; entered; {
			if entered, err = enterNext(tx); err != nil {
				return err
			}
		}
		return change(tx)
	})
}

// snapshotAfterPending is snapshot for queries that must see all steps.
func (s *Store) snapshotAfterPending(ctx context.Context, queries func(*sql.Tx) error) error {
	for {
		var waits bool
		err := s.snapshot(ctx, func(tx *sql.Tx) (err error) {
			if waits, err = hasPending(tx); err != nil || waits {
				return err
			}
			return queries(tx)
		})
		if err != nil || !waits {
			return err
		} else if err := s.enterPending(ctx); err != nil {
			return err
		}
	}
}

func selectAfterPending[T any](s *Store, query string, fields func(*T) []any, args ...any) (all []T, err error) {
	err = s.snapshotAfterPending(context.Background(), func(tx *sql.Tx) (err error) {
		all, err = selectAll(tx, query, fields, args...)
		return err
	})
	return all, err
}
