package claim

import "espalier/internal/read/observation"

// MaxWitnesses is how many mentions a fact shows.
const MaxWitnesses = 3

// Sentence is what weighing knows of an observed sentence. Its text is in the Quotes.
type Sentence struct {
	// Wording is the same for copies of a sentence, which count once.
	Wording uint64
	// Source numbers its document, or its part of a long one, in the order of the documents' ids.
	Source int32
	// Length counts the bytes of its text.
	Length int32
	at     int64
}

// Witness is one mention of a claim.
type Witness struct {
	Sentence Sentence
	// Subject and Object count bytes in the sentence.
	Subject, Object [2]int32
}

// NewWitness points at two names in a sentence.
func NewWitness(sentence Sentence, subject, object *observation.Mention) Witness {
	return Witness{sentence, [2]int32{subject.Start, subject.End}, [2]int32{object.Start, object.End}}
}
