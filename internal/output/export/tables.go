package export

import (
	"bytes"
	"encoding/json"
	"io"
	"slices"
	"strconv"

	"espalier/internal/base/lazy"
	"espalier/internal/base/parallel"
	"espalier/internal/base/table"
	"espalier/internal/fact"
)

// factsPerBatch is how many facts a thread encodes at a time.
const factsPerBatch = 256

var jsonLinesOpening = lazy.Pattern(`\A\{"id":"f\w{11}",("kind":"\w+","subject":|"term":)`)

func writeJSONLines(w io.Writer, result *fact.Result, facts []*fact.Fact, jobs int) error {
	type batch struct {
		lines []byte
		err   error
	}
	newWorker := func() func([]*fact.Fact) batch {
		var lines bytes.Buffer
		var whole fact.Fact
		encoder := json.NewEncoder(&lines)
		encoder.SetEscapeHTML(false)
		return func(facts []*fact.Fact) batch {
			lines.Reset()
			for _, f := range facts {
				whole = result.Whole(f)
				if err := encoder.Encode(&whole); err != nil {
					return batch{err: err}
				}
			}
			return batch{lines: bytes.Clone(lines.Bytes())}
		}
	}
	for encoded := range parallel.Map(jobs, slices.Chunk(facts, factsPerBatch), newWorker) {
		if encoded.err != nil {
			return encoded.err
		}
		if _, err := w.Write(encoded.lines); err != nil {
			return err
		}
	}
	return nil
}

// writeTSV has the column "decision" second, for a curator to fill in.
func writeTSV(w io.Writer, result *fact.Result, facts []*fact.Fact) error {
	out := table.NewWriter(w)
	out.Write("id", "decision", "status", "probability", "kind", "subject", "predicate", "object", "mentions",
		"sentence", "document", "reason", "subject_iri", "predicate_iri", "object_iri", "scope", "datatype")
	for _, f := range facts {
		sentence, source := bestEvidence(result, f)
		out.Write(f.ID, string(f.Decision), string(f.Status), confidence(f), string(f.Kind), f.Subject, f.Predicate, f.Object,
			strconv.Itoa(f.Mentions), sentence, source, f.Reason.Summary, f.SubjectIRI, f.PredicateIRI, f.ObjectIRI, string(f.Scope), f.Datatype)
	}
	return out.Flush()
}
