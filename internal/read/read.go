// Package read turns one document into observations: is-a candidates and triples.
// It is a pure function of the document and the scope, which gives threads, incremental runs and shards alike.
package read

import (
	"fmt"
	"slices"
	"unicode/utf8"

	"espalier/internal/document"
	"espalier/internal/language"
	"espalier/internal/language/pipeline"
	"espalier/internal/ontology/lexicon"
	"espalier/internal/ontology/scope"
	"espalier/internal/read/definition"
	"espalier/internal/read/filling"
	"espalier/internal/read/observation"
	"espalier/internal/read/phrase"
	"espalier/internal/read/statement"
)

// Reader holds what all threads share.
type Reader struct {
	scope *scope.Scope
	// triggers is nil when every sentence is read.
	triggers   *triggers
	keepsPaths bool
	properties *filling.Reader
	keepsUses  bool
}

// New prepares to read for a scope.
func New(s *scope.Scope) *Reader {
	r := &Reader{scope: s, keepsPaths: hasObjectProperties(s.Ontology), properties: filling.New(s)}
	r.keepsUses = !s.Ontology.IsGeneral
	// A term's use anywhere bears on it, so only a run that keeps no uses can skip sentences.
	if s.Narrowed() && !r.keepsUses {
		r.triggers = newTriggers(s)
	}
	return r
}

// Worker reads on one thread.
type Worker struct {
	*Reader
	// scope is the reader's, but for its lexicon, which notes a document's questions. All look-ups go through it.
	scope      *scope.Scope
	questions  []lexicon.Question
	analyzer   *pipeline.Analyzer
	statements *statement.Finder
	fillings   *filling.Finder
	document   *phrase.Document
	sentence   phrase.Sentence
	filter     filter
	bullets    bullets
	meanings   definition.Finder
	uses       uses
}

// NewWorker makes a worker with its own scratch space.
func (r *Reader) NewWorker() *Worker {
	w := &Worker{Reader: r, scope: new(*r.scope), analyzer: pipeline.New()}
	if !r.scope.Ontology.IsGeneral {
		w.scope.Lexicon = r.scope.Lexicon.Noting(&w.questions)
	}
	w.document, w.filter, w.fillings = phrase.NewDocument(w.scope), newFilter(r.triggers, w.scope.Lexicon), r.properties.NewFinder(w.scope)
	return w
}

// MaxTokens is the longest sentence that is read. Longer ones are tables or lost punctuation, and no evidence to show.
const MaxTokens = 250

// bookWords is the length from which a document is a book or a collection. That it repeats a name then says as much as
// several documents would, so its paragraphs are counted apart.
const bookWords = 20_000

// Read observes a document.
func (w *Worker) Read(source document.Document) observation.Document {
	w.questions = w.questions[:0]
	prose := source.Prose()
	doc := w.analyzer.Split(prose)
	w.document.Reset(doc, source.Title)
	w.meanings.Reset(&source, doc, w.scope.Lexicon.LinksBySense())
	w.filter.reset(doc)
	w.bullets = bullets{}
	w.uses.reset(&source)
	observed := observation.Document{ID: source.ID, Title: source.Title, URL: source.URL, Words: countWords(doc)}
	position := codePoints{text: source.Text}
	for i := range doc.Sentences {
		sentence := &doc.Sentences[i]
		if observed.Words >= bookWords && (i == 0 || sentence.Paragraph != position.part) {
			position.part = sentence.Paragraph
			w.document.EnterParagraph(i)
			clear(w.uses.byKey)
		}
		wanted := w.filter.wants(i, w.document) || w.bullets.expects(sentence)
		if !wanted || len(sentence.Tokens) > MaxTokens {
			if wanted {
				observed.Sentences = append(observed.Sentences, position.placeUnread(sentence, source.PageStarts))
			}
			w.document.Skip()
			w.bullets = bullets{}
			continue
		}
		w.analyzer.Annotate(sentence, phrase.Layers)
		w.sentence.Reset(w.document, sentence)
		start, end := int(sentence.Tokens[0].Start), int(sentence.Tokens[len(sentence.Tokens)-1].End)

		found := w.observe(sentence)
		found.Definitions = w.meanings.Find(&w.sentence, i)
		if items, from := w.listItem(sentence, start); len(items) > 0 {
			observed.Sentences = append(observed.Sentences, position.place(observation.Sentence{IsA: items}, from, end, source.PageStarts))
		}
		if shows := w.keepsUses && w.uses.add(&w.sentence, sentence.Block, len(observed.Sentences)); shows || !found.Empty() {
			observed.Sentences = append(observed.Sentences, position.place(found, start, end, source.PageStarts))
		}
		w.sentence.Finish()
	}
	observed.Sentences = w.uses.handOut(observed.Sentences)
	observed.Sentences = w.withOutline(observed.Sentences, source, prose)
	w.fillings.Finish(&observed)
	return observed
}

func (w *Worker) observe(sentence *language.Sentence) observation.Sentence {
	var found observation.Sentence
	if w.uses.doubted = nil; sentence.Block == language.Heading {
		return found
	}
	found.IsA, found.Aliases = w.candidates()
	found.Triples = w.triples(&w.sentence)
	w.fillings.Observe(&w.sentence, &found)
	if w.keepsPaths {
		found.Paths = paths(&w.sentence)
	}
	return found
}

// countWords counts as wc does, by white space.
func countWords(doc *language.Doc) int {
	words, end := 0, int32(-1)
	for i := range doc.Sentences {
		for j := range doc.Sentences[i].Tokens {
			token := &doc.Sentences[i].Tokens[j]
			if token.Start != end {
				words++
			}
			end = token.End
		}
	}
	return words
}

// codePoints turns byte offsets into code points. It keeps its place, so a pass over a text takes linear time.
type codePoints struct {
	text         string
	bytes, runes int
	part         int32
}

func (c *codePoints) at(offset int) int {
	if offset >= c.bytes {
		c.runes += utf8.RuneCountInString(c.text[c.bytes:offset])
	} else {
		c.runes -= utf8.RuneCountInString(c.text[offset:c.bytes])
	}
	c.bytes = offset
	return c.runes
}

// place gives a sentence its text and its place in the document.
func (c *codePoints) place(sentence observation.Sentence, start, end int, pageStarts []int) observation.Sentence {
	sentence.Text, sentence.Start, sentence.End = c.text[start:end], c.at(start), c.at(end)
	sentence.Page, _ = slices.BinarySearch(pageStarts, start+1)
	sentence.Part = c.part
	return sentence
}

// placeUnread records where a sentence that is too long stands, and enough of it to search for.
func (c *codePoints) placeUnread(sentence *language.Sentence, pageStarts []int) observation.Sentence {
	placed := c.place(observation.Sentence{TooLong: true}, int(sentence.Tokens[0].Start), int(sentence.Tokens[len(sentence.Tokens)-1].End),
		pageStarts)
	placed.Text = fmt.Sprintf("%.30s", placed.Text)
	return placed
}
