// Package observation holds what reading one document finds. Weighing sees nothing else of the document.
package observation

import "espalier/internal/language/wordnet"

// Document is what one document says, given one ontology and one choice of classes.
type Document struct {
	ID    string `json:"id"`
	Title string `json:"title,omitempty"`
	URL   string `json:"url,omitempty"`
	Words int    `json:"words"`
	// Sentences holds only those that say something, or were too long to read.
	Sentences []Sentence `json:"sentences,omitempty"`
}

// Sentence is a stretch of a document and what it states.
type Sentence struct {
	Text string `json:"text"`
	// Start and End count code points in the document's text.
	Start int `json:"start"`
	End   int `json:"end"`
	Page  int `json:"page,omitempty"`
	// Part numbers its paragraph in a document as long as a book, where each counts as a witness of its own. Otherwise it is 0.
	Part    int32    `json:"part,omitempty"`
	IsA     []IsA    `json:"is_a,omitempty"`
	Triples []Triple `json:"triples,omitempty"`
	Aliases []Alias  `json:"aliases,omitempty"`
	// Fillings are in the ontology's own properties.
	Fillings []Filling `json:"fillings,omitempty"`
	Uses     []Use     `json:"uses,omitempty"`
	// Paths is kept only if the ontology has object properties.
	Paths *Paths `json:"paths,omitempty"`
	// Definitions holds at most one for each name.
	Definitions []Definition `json:"definitions,omitempty"`
	// TooLong marks a sentence that was not read. Its Text is only its first words.
	TooLong bool `json:"too_long,omitempty"`
}

// Mention is a name in a sentence.
type Mention struct {
	// Name is as a curator would write it: singular, no determiner, natural case, the long form of an abbreviation.
	Name string `json:"name"`
	// Term is one more than the id of the ontology's term of that name, or 0.
	Term int32 `json:"term,omitempty"`
	// Sense is WordNet's sense of the longest ending of the name that it has.
	Sense wordnet.Synset `json:"sense,omitempty"`
	// Whole says that this ending is the whole name.
	Whole  bool `json:"whole,omitempty"`
	Proper bool `json:"proper,omitempty"`
	// Start and End count bytes in Sentence.Text.
	Start int32 `json:"start,omitempty"`
	End   int32 `json:"end,omitempty"`
}

// Alias is another name that a sentence gives to a thing: its abbreviation, or what it is also called.
type Alias struct {
	Of    string `json:"of"`
	Other string `json:"other"`
	// Abbreviation says that Other is made of the letters of Of.
	Abbreviation bool `json:"abbreviation,omitempty"`
}

// EachTerm visits each field that holds one more than the id of a term, or 0.
func (s *Sentence) EachTerm(visit func(*int32)) {
	all := func(numbers ...*int32) {
		for _, number := range numbers {
			visit(number)
		}
	}
	for i := range s.IsA {
		all(&s.IsA[i].Member.Term, &s.IsA[i].Class.Term)
	}
	for i := range s.Triples {
		all(&s.Triples[i].Subject.Term, &s.Triples[i].Object.Term)
	}
	for i := range s.Fillings {
		f := &s.Fillings[i]
		all(&f.Subject.Term, &f.Object.Term, &f.SubjectClass, &f.ObjectClass)
	}
	for i := range s.Uses {
		all(&s.Uses[i].Term, &s.Uses[i].Beside)
	}
	for i := range s.Definitions {
		all(&s.Definitions[i].Term.Term)
	}
	for i := 0; s.Paths != nil && i < len(s.Paths.Names); i++ {
		all(&s.Paths.Names[i].Term)
	}
}

// Empty reports whether a sentence states and shows nothing.
func (s *Sentence) Empty() bool {
	return len(s.IsA)+len(s.Triples)+len(s.Fillings)+len(s.Aliases)+len(s.Definitions)+len(s.Uses) == 0 && s.Paths == nil
}
