// Package reading runs the per-document stage on all threads, in bounded memory, for both grow and read.
package reading

import (
	"context"
	"fmt"
	"slices"
	"sync"

	"espalier/internal/base/digest"
	"espalier/internal/base/fault"
	"espalier/internal/base/parallel"
	"espalier/internal/document"
	"espalier/internal/ontology"
	"espalier/internal/ontology/load"
	"espalier/internal/ontology/scope"
	"espalier/internal/read"
	"espalier/internal/read/observation"
)

// partBytes is the most text that is analysed at once.
const partBytes = 1 << 20

// Stage reads documents for one ontology and choice of classes. It is safe for concurrent use.
type Stage struct {
	Scope *scope.Scope
	// Classes is sorted, so that the order in which they were named counts for nothing.
	Classes  []string
	Identity Identity
	Jobs     int
	// reader is made on first use, which a run with nothing new never comes to.
	reader func() *read.Reader
	// workers holds one place for each thread, nil until it is needed.
	workers chan *read.Worker
}

// NewStage finds the classes in the ontology.
func NewStage(ont *ontology.Ontology, classes []string, jobs int) (_ *Stage, err error) {
	s := &Stage{Classes: slices.Compact(slices.Sorted(slices.Values(classes))), Jobs: jobs, workers: make(chan *read.Worker, jobs)}
	if s.Scope, err = scope.Resolve(ont, s.Classes); err != nil {
		return nil, err
	}
	s.reader = sync.OnceValue(func() *read.Reader { return read.New(s.Scope) })
	for range jobs {
		s.workers <- nil
	}
	s.Identity, err = identify(s.Scope)
	return s, err
}

// LoadOntology loads the ontology to grow, which is WordNet if there are no files.
func LoadOntology(paths []string) (*ontology.Ontology, error) {
	ont, err := load.FilesOrWordNet(paths)
	if err == nil && len(paths) > 0 && ont.Count().Classes == 0 {
		err = &fault.Error{
			File: paths[0], Message: "the ontology has no classes to grow", Remedy: "'espalier ontology' shows what was understood of it",
		}
	}
	return ont, err
}

// Since compares an earlier stage's ontology with this one's. It gives nil if every document must be read again.
func (s *Stage) Since(earlier *Stage) *read.Release { return s.reader().Since(earlier.reader()) }

// ReadingHash is the same for documents of which Read finds the same.
func (s *Stage) ReadingHash(doc document.Document) digest.Sum {
	hasher := digest.New().Strings(s.Identity.String(), doc.Title, doc.Text)
	for _, start := range doc.PageStarts {
		hasher.Number(start)
	}
	for _, mark := range doc.Marks {
		hasher.Strings(string(mark.Kind)).Number(mark.Start).Number(mark.End).Number(mark.Level)
	}
	return hasher.Sum()
}

// Reading is what a text says, whatever its document is called.
type Reading struct {
	Words     int                    `json:"words"`
	Sentences []observation.Sentence `json:"sentences,omitempty"`
	// Asked stays out of shards, which are for one release.
	Asked read.Asked `json:"-"`
}

type partReading struct {
	Reading
	err error
}

// Read reads a document. A long one is read in parts, on all threads.
func (s *Stage) Read(ctx context.Context, doc document.Document) (Reading, error) {
	doc.ID, doc.URL = "", ""
	if len(doc.Text) <= partBytes {
		whole := s.readPart(document.Part{Document: doc})
		return whole.Reading, whole.err
	}
	var whole Reading
	var asked []read.Asked
	for part := range parallel.Map(s.Jobs, doc.Parts(partBytes), func() func(document.Part) partReading { return s.readPart }) {
		if part.err != nil {
			return Reading{}, part.err
		}
		if ctx.Err() != nil {
			return Reading{}, ctx.Err()
		}
		whole.Words += part.Words
		whole.Sentences, asked = append(whole.Sentences, part.Sentences...), append(asked, part.Asked)
	}
	whole.Asked = read.Joined(asked)
	return whole, nil
}

func (s *Stage) readPart(part document.Part) (result partReading) {
	worker := <-s.workers
	defer func() {
		// A fault of ours costs one document, not hours of reading.
		if cause := recover(); cause != nil {
			worker, result.err = nil, fmt.Errorf("espalier failed on this text (%v); please report it", cause)
		}
		s.workers <- worker
	}()
	if worker == nil {
		worker = s.reader().NewWorker()
	}
	observed := worker.Read(part.Document)
	for i := range observed.Sentences {
		observed.Sentences[i].Start += part.Offset
		observed.Sentences[i].End += part.Offset
	}
	return partReading{Reading: Reading{observed.Words, observed.Sentences, worker.Asked()}}
}
