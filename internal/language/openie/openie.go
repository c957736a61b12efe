// Package openie reads open relations off a sentence's dependency tree.
//
// Each predicate is first analysed into a clause. A clause gives one whole tuple, which keeps all that it says, and
// any number of compact triples, each of which states one thing about two short arguments.
package openie

import (
	"espalier/internal/engine/logistic"
	lang "espalier/internal/language"
	"espalier/internal/language/stance"
)

// Layers is the annotation that extraction reads.
const Layers = lang.Tags | lang.Parse | lang.Entities

// maxTriples bounds what one sentence gives, as two long lists multiply.
const maxTriples = 256

// Construction is the piece of grammar that states a relation.
type Construction uint8

// The constructions.
const (
	Finite     Construction = iota // bees make honey
	Shared                         // bees sting and make honey
	Relative                       // bees, which make honey
	Participle                     // honey made by bees
	Adverbial                      // bees visit flowers, making honey
	Controlled                     // nectar lets bees make honey
	Apposition                     // Paris, the capital of France
	Title                          // the physicist Marie Curie
	Example                        // insects such as bees
	Possessive                     // the bee's sting
	Place                          // a bridge in Paris
)

var constructionNames = [...]string{
	"finite", "shared", "relative", "participle", "adverbial", "controlled", "apposition", "title", "example", "possessive", "place",
}

func (c Construction) String() string { return constructionNames[c] }

// IsVerbal is false where the relation's words are implied.
func (c Construction) IsVerbal() bool { return c <= Controlled }

// Tuple is all that one clause says. The first argument is the subject.
type Tuple struct {
	Relation   Phrase
	Arguments  []Phrase
	Marks      stance.Marks
	Confidence float64
}

// Argument is one end of a triple.
type Argument struct {
	Phrase Phrase
	Head   int
	// Stated is the token that stands in the clause: the first of a list, a pronoun, or the class that Head is an example of.
	Stated int
	// Carrier is the noun that was looked through, or None.
	Carrier int
	// Collective says that Phrase is a list whose members are not meant one by one.
	Collective bool
}

// Triple is one statement about two things.
type Triple struct {
	Subject, Object Argument
	Relation        Phrase
	// Top heads the clause, and Predicate is the end of its chain: "used" and "treat" in "is used to treat".
	Top, Predicate int
	// Defining says that the clause describes a class that the subject is put in: "a disease that ticks spread".
	Defining     bool
	Construction Construction
	Marks        stance.Marks
	Confidence   float64
}

// Extractor holds scratch space, so it serves one goroutine. What it returns is valid until its next call.
type Extractor struct {
	// Model gives the confidences.
	Model logistic.Model
	// MinConfidence is that below which a compact triple is more often a fragment than a fact, and is left out.
	MinConfidence float64
	// Observe, if set, is shown the features of each tuple or triple, in order, for training.
	Observe func(*logistic.Vector)

	tree        *lang.Tree
	isCarrier   func(lemma string) bool
	words       []int // backs every phrase
	complements []complement
	phrases     []Phrase
	clauses     []clause
	tuples      []Tuple
	triples     []Triple
	subjects    []Argument
	objects     []Argument
	features    logistic.Vector
}

// New gives an extractor with the built-in confidence model.
func New() *Extractor { return &Extractor{Model: builtInModel(), MinConfidence: 0.15} }

func (x *Extractor) reset(tree *lang.Tree) {
	x.tree, x.isCarrier = tree, nil
	x.words, x.complements, x.phrases = x.words[:0], x.complements[:0], x.phrases[:0]
	x.clauses, x.tuples, x.triples = x.clauses[:0], x.tuples[:0], x.triples[:0]
}

func (x *Extractor) dep(token int) lang.Dep { return x.tree.Tokens[token].Dep }

func (x *Extractor) lemma(token int) string { return x.tree.Tokens[token].Lemma }

func (x *Extractor) has(token int, deps ...lang.Dep) bool {
	return x.tree.Child(token, deps...) != lang.None
}

// firstConjunct gives the token that heads the list which this one is in, or itself.
func (x *Extractor) firstConjunct(token int) int {
	for x.dep(token) == lang.DepConj && x.tree.Head(token) != lang.None {
		token = x.tree.Head(token)
	}
	return token
}
