package grow

import (
	"cmp"
	"context"
	"iter"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"espalier/internal/base/digest"
	"espalier/internal/document/source"
	"espalier/internal/run/reading"
	"espalier/internal/run/shard"
	"espalier/internal/store"
)

// A batch is committed when it is this large or this old, which is all the reading that a crash can lose.
const (
	batchBytes = 2 << 20
	batchAge   = 2 * time.Second
)

// gatherer brings the store up to date with the inputs, and reads only what it has not seen.
type gatherer struct {
	stage *reading.Stage
	// known holds the stored documents by source hash. Finished holds those that a finished run read, by reading hash.
	// Neither changes while workers run.
	known, finished map[digest.Sum]*store.Document
	earlier         func() *earlier

	lock     sync.Mutex
	readings map[digest.Sum]*textRead
	// textsRead counts the texts that had to be analysed.
	textsRead atomic.Int64
}

// textRead is what one text says. The first of the documents with that text reads it; the others wait.
type textRead struct {
	once    sync.Once
	words   int
	packed  store.Packed // until it is stored
	number  int64        // once it is stored
	problem string
}

// arrival is a document on its way from a worker to the store.
type arrival struct {
	document *store.Document
	// unread stands for the part of it that was skipped, such as scanned pages, or is nil.
	unread   *store.Document
	reading  *textRead
	progress int64
	err      error
}

func newGatherer(st *store.Store, stage *reading.Stage, stored []*store.Document) *gatherer {
	g := &gatherer{
		stage: stage, known: make(map[digest.Sum]*store.Document, len(stored)), readings: make(map[digest.Sum]*textRead, len(stored)),
		finished: make(map[digest.Sum]*store.Document, len(stored)), earlier: findEarlier(st, stage),
	}
	for _, document := range stored {
		g.known[document.SourceHash] = document
		// A pending document may be from a shard that its checksum then proved damaged.
		if document.Problem == "" && document.State != store.StatePending {
			done := &textRead{words: document.Words, number: document.Observations}
			done.once.Do(func() {})
			g.readings[document.ReadingHash], g.finished[document.ReadingHash] = done, document
		}
	}
	return g
}

// gather gives the entries' documents, all of them in the store.
func (g *gatherer) gather(
	ctx context.Context, st *store.Store, entries iter.Seq[source.Entry], progress func(bytes int64),
) ([]*store.Document, error) {
	appender, err := st.NewAppender()
	if err != nil {
		return nil, err
	}
	var documents []*store.Document
	seen := make(map[digest.Sum]bool, len(g.known))
	flushed := time.Now()
	for next := range reading.Map(ctx, g.stage.Jobs, entries, g.take) {
		if err = cmp.Or(ctx.Err(), next.err); err != nil {
			break
		}
		progress(next.progress)
		if seen[next.document.SourceHash] {
			continue
		}
		seen[next.document.SourceHash] = true
		documents = append(documents, next.document)
		if next.document.Number == 0 {
			next.addTo(appender)
		}
		if next.unread != nil {
			if documents = append(documents, next.unread); next.unread.Number == 0 {
				appender.AddDocument(next.unread)
			}
		}
		if appender.Bytes > batchBytes || time.Since(flushed) > batchAge {
			if err, flushed = appender.Flush(context.WithoutCancel(ctx)), time.Now(); err != nil {
				break
			}
		}
	}
	// What was read before an interruption is kept for the next run.
	return documents, cmp.Or(err, appender.Flush(context.WithoutCancel(ctx)), ctx.Err())
}

func (a arrival) addTo(appender *store.Appender) {
	if r := a.reading; r != nil {
		if r.packed != nil {
			r.number, r.packed = appender.AddObservations(r.packed), nil
		}
		a.document.Words, a.document.Observations, a.document.Problem = r.words, r.number, r.problem
	}
	appender.AddDocument(a.document)
}

// take does a worker's share for one entry: as little as hashing it, as much as reading it.
func (g *gatherer) take(ctx context.Context, entry source.Entry) arrival {
	next := arrival{progress: entry.Progress}
	if next.err = ctx.Err(); next.err != nil {
		return next
	}
	hash := g.sourceHash(entry)
	unreadHash := digest.New().Bytes(hash[:]).Sum()
	if next.document, next.unread = g.known[hash], g.known[unreadHash]; next.document != nil {
		return next
	}
	record, read, err := g.describe(ctx, entry)
	next.err, next.document = err, &store.Document{
		ID: record.ID, Source: record.Source, Title: record.Title, URL: record.URL, Problem: record.Problem,
		SourceHash: hash, ReadingHash: record.ReadingHash, TextHash: record.TextHash,
	}
	if err != nil || record.Problem != "" {
		return next
	}
	if record.Unread != "" {
		next.unread = &store.Document{ID: record.ID, Source: record.Source, Problem: record.Unread, SourceHash: unreadHash}
	}
	// A shard's line is not checked until the shard ends, so no other document may share what it says.
	if entry.Format != shard.Format {
		hash = record.ReadingHash
	}
	r := g.readingOf(hash)
	r.once.Do(func() {
		found, err := read()
		if err != nil {
			r.problem = err.Error()
		}
		r.words = found.Words
		r.packed = store.Pack(found.Sentences, found.Asked)
	})
	next.reading = r
	return next
}

func (g *gatherer) sourceHash(entry source.Entry) digest.Sum {
	hasher := digest.New().Strings(g.stage.Identity.String(), string(entry.Format)).Bytes(entry.Data)
	// A shard's line names its own source, and counts once in whatever files it stands.
	if entry.Format != shard.Format {
		hasher.Strings(entry.Name(), entry.MediaType)
	}
	if entry.Err != nil {
		hasher.Strings(entry.Err.Error())
	}
	return hasher.Sum()
}

func (g *gatherer) describe(ctx context.Context, entry source.Entry) (reading.Record, func() (reading.Reading, error), error) {
	if entry.Format != shard.Format {
		record, doc := g.stage.Describe(ctx, entry)
		return record, func() (reading.Reading, error) {
			if found, holds := g.carryOver(doc); holds {
				return found, nil
			}
			g.textsRead.Add(1)
			return g.stage.Read(ctx, *doc)
		}, nil
	}
	if entry.Err != nil {
		return reading.Record{}, nil, entry.Err
	}
	record, err := shard.Parse(entry, g.stage)
	return record, func() (reading.Reading, error) {
		g.textsRead.Add(1)
		return record.Reading, nil
	}, err
}

func (g *gatherer) readingOf(hash digest.Sum) *textRead {
	g.lock.Lock()
	defer g.lock.Unlock()
	if g.readings[hash] == nil {
		g.readings[hash] = &textRead{}
	}
	return g.readings[hash]
}

// classify sorts documents into a corpus. Of those with one text, the first by id counts.
func classify(documents []*store.Document) store.Corpus {
	var corpus store.Corpus
	versions := newVersions(documents)
	texts := make(map[digest.Sum]bool, len(documents))
	for _, document := range slices.SortedFunc(slices.Values(documents), store.CompareDocuments) {
		switch {
		case versions.idle(document):
		case versions.outdated(document):
			corpus.Duplicates = append(corpus.Duplicates, document)
		case document.Problem != "":
			corpus.Skipped = append(corpus.Skipped, document)
		case texts[document.TextHash]:
			corpus.Duplicates = append(corpus.Duplicates, document)
		default:
			texts[document.TextHash] = true
			corpus.Read = append(corpus.Read, document)
		}
	}
	return corpus
}
