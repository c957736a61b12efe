package scoretriples

import (
	"context"
	"slices"
	"strings"

	"espalier/internal/base/parallel"
	"espalier/internal/base/table"
	"espalier/internal/engine/logistic"
	"espalier/internal/language"
	"espalier/internal/language/openie"
	"espalier/internal/language/pipeline"
	"espalier/internal/language/stance"
	"espalier/internal/ontology/lexicon"
	"espalier/internal/weigh/property"
)

// reading is what a row's own sentence says of its triple. The kinds run from worst to best.
type reading struct {
	kind readingKind
	// confidence is the extractor's, where it relates the same two things.
	confidence float32
}

type readingKind uint8

const (
	noSentence readingKind = iota
	denied
	lacksArgument
	doubted
	unrelated
	otherwiseRelated
	confirmed
)

var readingNames = [...]string{
	"", "denies it", "lacks an argument", "doubts it", "does not relate them", "relates them otherwise", "states it",
}

func (r reading) describe(v *logistic.Vector) {
	v.FlagIf(r.kind != noSentence, "sentence ", readingNames[r.kind])
	v.Add(float64(r.confidence), "sentence confidence")
}

// readSentences parses the rows' sentences, and keeps each triple's best reading.
func (j *judging) readSentences(ctx context.Context, s *sheet) error {
	if s.sentence < 0 {
		return nil
	}
	j.readings = make([]reading, len(j.pool.Triples))
	const batch = 64
	newWorker := func() func([]table.Row) []reading {
		r := reader{sheet: s, analyzer: pipeline.New(), extractor: openie.New()}
		return func(rows []table.Row) []reading {
			readings := make([]reading, len(rows))
			for i, row := range rows {
				readings[i] = r.read(row)
			}
			return readings
		}
	}
	places := j.pool.rows
	for readings := range parallel.Map(j.Jobs, slices.Chunk(s.Rows, batch), newWorker) {
		for i, r := range readings {
			if best := &j.readings[places[i]]; r.kind > best.kind {
				*best = r
			}
		}
		places = places[len(readings):]
		if err := ctx.Err(); err != nil {
			return err
		}
	}
	return nil
}

// reader keeps the last sentence parsed, as the rows of one sentence tend to stand together.
type reader struct {
	sheet     *sheet
	analyzer  *pipeline.Analyzer
	extractor *openie.Extractor
	text      string
	tree      language.Tree
	triples   []openie.Triple
}

func (r *reader) read(row table.Row) reading {
	if text := row.Get(r.sheet.sentence); text != r.text || text == "" {
		sentences := r.analyzer.SplitLines(strings.Join(strings.Fields(text), " ")).Sentences
		if r.text = ""; len(sentences) == 0 {
			return reading{}
		}
		r.analyzer.Annotate(&sentences[0], openie.Layers)
		r.tree.Reset(sentences[0].Tokens)
		r.text, r.triples = text, r.extractor.Triples(&r.tree)
	}
	subject, object := r.matcher(row.Get(r.sheet.subject)), r.matcher(row.Get(r.sheet.object))
	if !slices.Contains(subject, true) || !slices.Contains(object, true) {
		return reading{kind: lacksArgument}
	}
	key, negated := property.Fold(spaced(row.Get(r.sheet.relation)))
	var best reading
	for _, t := range r.triples {
		forward := subject[t.Subject.Head] && slices.ContainsFunc(t.Object.Phrase, func(token int) bool { return object[token] })
		if !forward && (!subject[t.Object.Head] || !object[t.Subject.Head]) {
			continue
		}
		stated, _ := property.Fold(t.Relation.Text(&r.tree))
		found := reading{otherwiseRelated, float32(t.Confidence)}
		switch {
		case (t.Marks&stance.Negated != 0) != negated:
			found = reading{kind: denied}
		case t.Marks&^stance.Negated != 0:
			found = reading{kind: doubted}
		case stated.Text == key.Text && forward == (stated.Turned == key.Turned):
			found.kind = confirmed
		}
		if found.kind > best.kind {
			best = found
		}
	}
	if best.kind == noSentence {
		best.kind = unrelated
	}
	return best
}

// matcher marks the sentence's tokens that are words of a cell.
func (r *reader) matcher(cell string) []bool {
	words := strings.Fields(strings.ToLower(lexicon.Key(cell)))
	marks := make([]bool, len(r.tree.Tokens))
	for i, token := range r.tree.Tokens {
		word := r.tree.Word(i)
		marks[i] = !isDeterminer(word) && !endsHead(word) && (slices.Contains(words, word) || slices.Contains(words, token.Lemma) ||
			slices.Contains(words, word+"s") || len(word) > 3 && strings.Contains(strings.ToLower(cell), word))
	}
	return marks
}
