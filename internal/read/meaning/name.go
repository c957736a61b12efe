package meaning

import (
	"regexp"
	"slices"
	"strings"

	lang "espalier/internal/language"
	"espalier/internal/language/encoder"
	"espalier/internal/language/wordnet"
	"espalier/internal/ontology/lexicon"
	"espalier/internal/read/value"
)

// Shape is the grammar of a property's name, which tells its direction.
type Shape uint8

// The shapes.
const (
	Noun       Shape = iota // capital, has capital
	NounOf                  // is capital of, adjacent to
	Verb                    // causes, founded
	Passive                 // founded by
	Participle              // located in
	VerbWith                // works for
	shapeCount
)

// name is what a property is called.
type name struct {
	words       []word
	vector      encoder.Vector
	shape       Shape
	preposition string
	// head is the word that the name is built on.
	head int
	unit *value.Unit
}

var (
	isPreposition = lang.WordSet(`of in on at to for from with by into as within against over under near through during about after before
		above below upon between`)
	isFiller  = lang.WordSet(`is are was were be been has have had a an the or and its`)
	wordBreak = regexp.MustCompile(`(\p{Ll})(\p{Lu}|\d)|(\p{Lu})(\p{Lu}\p{Ll})`)
	bracketed = regexp.MustCompile(`\s*\(([^)]*)\)`)
)

// Words gives the words of a property's name in lower case, however they were joined, and without a remark in brackets.
func Words(label string) []string {
	spaced := wordBreak.ReplaceAllString(bracketed.ReplaceAllString(label, ""), "$1$3 $2$4")
	return strings.FieldsFunc(strings.ToLower(spaced), func(r rune) bool { return strings.ContainsRune(" _-/,", r) })
}

// ShapeOf tells how a name's words are put together.
func ShapeOf(words []string) Shape {
	opener := words[0]
	for len(words) > 1 && isFiller(words[0]) {
		words = words[1:]
	}
	first, last := words[0], words[len(words)-1]
	isInflected := func(w string) bool {
		return slices.ContainsFunc(wordnet.Bases(w, wordnet.Verb), func(b string) bool { return b != w })
	}
	isPast := func(w string) bool {
		return isInflected(w) && !strings.HasSuffix(w, "s") && !strings.HasSuffix(w, "ing")
	}
	if len(words) > 2 && strings.HasSuffix(first, "ly") {
		first = words[1]
	}
	isFinite := !isFiller(opener) && isInflected(first) && strings.HasSuffix(first, "s")
	switch {
	case len(words) > 1 && last == "by":
		return Passive
	case isPast(first) && slices.ContainsFunc(words[1:], isPreposition):
		return Participle
	case isFinite && last != "of" && slices.ContainsFunc(words[1:min(2, len(words))], isPreposition) && words[1] != "of":
		return VerbWith
	case len(words) > 1 && isPreposition(last):
		return NounOf
	case isFinite, len(words) == 1 && isPast(first), len(words) == 2 && strings.HasSuffix(first, "ly") && isInflected(last):
		return Verb
	}
	return Noun
}

func newName(label string) name {
	words := Words(label)
	if len(words) == 0 {
		return name{}
	}
	n := name{shape: ShapeOf(words), head: -1}
	if remark := bracketed.FindStringSubmatch(label); remark != nil {
		n.unit = value.UnitNamed(strings.ToLower(remark[1]))
	}
	if last := len(words) - 1; last > 0 && n.unit == nil {
		// In "runtime in days" the last word is a unit, and in "founding year" it is not.
		if unit := value.UnitNamed(words[last]); unit != nil && (unit.Measures != "duration" || words[last-1] == "in") {
			n.unit = unit
		}
	}
	var kept []string
	for _, text := range words {
		switch {
		case isPreposition(text) && len(kept) > 0:
			if n.preposition = text; n.head < 0 {
				n.head = len(kept) - 1
			}
		case !isFiller(text):
			text = familiar(text)
			kept, n.words = append(kept, text), append(n.words, newWord(text))
		}
	}
	switch {
	case n.shape == Verb:
		n.head = 0
	case n.head < 0:
		n.head = len(kept) - 1
	}
	if n.shape == Noun {
		n.preposition = ""
	}
	n.vector = encoder.Default().Quick(strings.Join(kept, " "))
	return n
}

// familiar gives a word in the number that the encoder has whole. It knows "headquarters", and only pieces of "headquarter".
func familiar(word string) string {
	isWhole := func(form string) bool { return len(encoder.Default().Pieces(nil, form)) == 1 }
	for _, form := range [...]string{word, word + "s", lexicon.Singular(word)} {
		if isWhole(form) && (form == word || lexicon.IsEnglish(word) || lexicon.IsEnglish(form) && len(word) > 4) {
			return form
		}
	}
	return word
}

func (n *name) endsIn(suffixes ...string) bool {
	return slices.ContainsFunc(suffixes, func(suffix string) bool { return strings.HasSuffix(n.words[n.head].text, suffix) })
}

func (n *name) isAgent() bool { return n.endsIn("er", "or", "ist", "ers", "ors") }

// against compares the grammar of two names whose words are alike. It gives how much that lessens their likeness,
// and whether they run in opposite directions, as "owner" and "owns" do.
func (n *name) against(other *name) (loss float32, opposite bool) {
	const slight, some, much = 0.03, 0.12, 0.2
	a, b := n, other
	if a.shape > b.shape {
		a, b = b, a
	}
	switch pair := [2]Shape{a.shape, b.shape}; {
	case a.shape == b.shape && a.preposition == b.preposition:
		return 0, false
	case pair == [2]Shape{Noun, NounOf}, pair == [2]Shape{Verb, Passive}:
		return slight, true
	case pair == [2]Shape{Noun, Verb}:
		return some, a.isAgent()
	case pair == [2]Shape{NounOf, Passive}:
		return some, a.isAgent()
	case a.shape == b.shape, pair == [2]Shape{Noun, Passive} && a.isAgent():
		return some, false
	}
	return much, false
}
