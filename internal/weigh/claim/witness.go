package claim

import (
	"hash/fnv"
	"unicode"
	"unicode/utf8"

	"espalier/internal/fact"
	"espalier/internal/observation"
)

// MaxWitnesses is how many mentions a fact shows.
const MaxWitnesses = 3

// Source is a document. Number counts the documents in the order of their ids.
type Source struct {
	ID, Title, URL string
	Number         int32
}

// Sentence is what is kept of an observed sentence, shared by all the claims that it witnesses.
type Sentence struct {
	Source           *Source
	Text             string
	Start, End, Page int32
	// Wording is the same for copies of a sentence, which count once.
	Wording uint64
}

// NewSentence keeps a sentence of a document.
func NewSentence(source *Source, sentence *observation.Sentence) *Sentence {
	var scratch [512]byte
	letters := scratch[:0]
	for _, r := range sentence.Text {
		if unicode.IsLetter(r) {
			letters = utf8.AppendRune(letters, unicode.ToLower(r))
		}
	}
	wording := fnv.New64a()
	_, _ = wording.Write(letters) // a hash never fails
	return &Sentence{source, sentence.Text, int32(sentence.Start), int32(sentence.End), int32(sentence.Page), wording.Sum64()}
}

// Witness is one mention of a claim.
type Witness struct {
	Sentence *Sentence
	// Subject and Object count bytes in the sentence.
	Subject, Object [2]int32
}

// NewWitness points at two names in a sentence.
func NewWitness(sentence *Sentence, subject, object *observation.Mention) Witness {
	return Witness{sentence, [2]int32{subject.Start, subject.End}, [2]int32{object.Start, object.End}}
}

// Evidence gives the witness as a fact shows it.
func (w Witness) Evidence() fact.Evidence {
	s := w.Sentence
	return fact.Evidence{
		Document: s.Source.ID, Start: int(s.Start), End: int(s.End), Sentence: s.Text, URL: s.Source.URL, Page: int(s.Page),
		Subject: s.codePoints(w.Subject), Object: s.codePoints(w.Object),
	}
}

func (s *Sentence) codePoints(span [2]int32) [2]int32 {
	for i, offset := range span {
		span[i] = int32(utf8.RuneCountInString(s.Text[:min(max(int(offset), 0), len(s.Text))]))
	}
	return span
}
