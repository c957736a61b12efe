package filling

import (
	"math"
	"slices"
	"strings"

	lang "espalier/internal/language"
	"espalier/internal/language/openie/listing"
	"espalier/internal/language/pipeline"
	"espalier/internal/ontology"
	"espalier/internal/ontology/scope"
	"espalier/internal/read/meaning"
	"espalier/internal/read/observation"
	"espalier/internal/read/phrase"
	"espalier/internal/read/statement"
)

// longestListed is the most tokens of a sentence that is listed. Longer ones are tables or lost punctuation.
const longestListed = 250

// LeastListed is the probability from which a reading is listed.
const LeastListed = 0.5

// ForListing prepares all of an ontology's properties, whatever its editors have used them for.
func ForListing(s *scope.Scope) *Reader {
	var all []ontology.PropertyID
	for i := range s.Ontology.Properties {
		if p := &s.Ontology.Properties[i]; !p.Obsolete && p.Kind != ontology.AnnotationProperty {
			all = append(all, ontology.PropertyID(i))
		}
	}
	r := newReader(s, all, meaning.Any)
	r.lists = true
	return r
}

// NewLister makes what lists texts on one thread.
func (r *Reader) NewLister() listing.Reader {
	finder, statements, analyzer, document := r.NewFinder(r.scope), statement.NewFinder(), pipeline.New(), phrase.NewDocument(r.scope)
	var sentence phrase.Sentence
	return func(text string) ([]listing.Row, int) {
		doc := analyzer.Split(text)
		document.Reset(doc, "")
		observed := observation.Document{Sentences: make([]observation.Sentence, len(doc.Sentences))}
		for i := range doc.Sentences {
			tokens, found := doc.Sentences[i].Tokens, &observed.Sentences[i]
			if len(tokens) > longestListed || doc.Sentences[i].Block == lang.Heading && len(doc.Sentences) > 1 {
				document.Skip()
				continue
			}
			analyzer.Annotate(&doc.Sentences[i], phrase.Layers)
			sentence.Reset(document, &doc.Sentences[i])
			found.Text, found.Triples = doc.Text[tokens[0].Start:tokens[len(tokens)-1].End], statements.Triples(&sentence)
			finder.Observe(&sentence, found)
			sentence.Finish()
		}
		finder.Finish(&observed)
		var rows []listing.Row
		for i := range observed.Sentences {
			rows = append(rows, r.rows(&observed.Sentences[i], i+1)...)
		}
		return rows, len(doc.Sentences)
	}
}

// isOfKinds reports whether a triple says what no filling could, as it is of no named thing and its object fills nothing.
func isOfKinds(t *observation.Triple, fillings []observation.Filling) bool {
	subject := &t.Subject
	if t.Reading.Turned {
		subject = &t.Object
	}
	return !subject.Proper && !slices.ContainsFunc(fillings, func(f observation.Filling) bool {
		return f.Object.End == t.Object.End || f.Object.End == t.Subject.End || f.Subject.End == subject.End
	})
}

func (r *Reader) rows(s *observation.Sentence, line int) (rows []listing.Row) {
	ont := r.scope.Ontology
	label := func(m *observation.Mention) string {
		if m.Term != 0 {
			return ont.Terms[m.Term-1].Label
		}
		return m.Name
	}
	add := func(subject, object *observation.Mention, reading observation.Reading) {
		if reading.Turned {
			subject, object = object, subject
		}
		row := listing.Row{
			Line: line, Subject: label(subject), Relation: ont.Properties[reading.Property-1].Label, Object: label(object),
			Confidence: math.Round(float64(reading.Probability)*1e4) / 1e4, Sentence: strings.Join(strings.Fields(s.Text), " "),
		}
		if at := slices.IndexFunc(rows, func(other listing.Row) bool {
			return other.Subject == row.Subject && other.Relation == row.Relation && other.Object == row.Object
		}); at >= 0 {
			rows[at].Confidence = max(rows[at].Confidence, row.Confidence)
		} else if row.Subject != row.Object && row.Confidence >= LeastListed {
			rows = append(rows, row)
		}
	}
	for i := range s.Fillings {
		add(&s.Fillings[i].Subject, &s.Fillings[i].Object, s.Fillings[i].Reading)
	}
	for i := range s.Triples {
		if t := &s.Triples[i]; t.Reading.Property != 0 && isOfKinds(t, s.Fillings) {
			add(&t.Subject, &t.Object, t.Reading)
		}
	}
	return rows
}
