// Package language holds a text's sentences and words, which the stages in its subpackages annotate in place.
package language

import "espalier/internal/language/wordnet"

// Doc is a text cut into sentences. The sentences' tokens are slices of one flat array.
type Doc struct {
	Text      string
	Sentences []Sentence
}

// Block is the kind of layout that a sentence stands in.
type Block uint8

// The kinds of block.
const (
	Prose Block = iota
	Heading
	ListItem
)

// Sentence is a run of one or more tokens.
type Sentence struct {
	Tokens    []Token
	Paragraph int32
	Block     Block
}

// Root is the Head of the token that depends on no other.
const Root = -1

// Token is a word or a mark. Tokenising sets Form, Start and End; later stages set the rest.
type Token struct {
	// Form is Doc.Text[Start:End], except that a word split at a line's end is joined again.
	Form string
	// Lemma is in lower case, except for proper names, their adjectives and acronyms.
	Lemma      string
	Start, End int32 // bytes
	Head       int32 // index within the sentence, or Root
	// Sense stands on the last word of a noun that is SenseWords tokens long.
	Sense        wordnet.Synset
	SenseWords   uint8
	Tag          Tag
	Dep          Dep
	Entity       Entity
	BeginsEntity bool
	// Margin is by how much, in log-odds, a noun beat verb and adjective, or one of those beat noun. Parsing sets it.
	Margin uint8
}

// Layers is a set of annotations.
type Layers uint8

// The layers. Tags include lemmas.
const (
	Tags Layers = 1 << iota
	Parse
	Entities
	Senses
	AllLayers = Tags | Parse | Entities | Senses
)
