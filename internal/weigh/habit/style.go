package habit

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"espalier/internal/language"
	"espalier/internal/ontology"
	"espalier/internal/ontology/lexicon"
)

// Style is a way of writing the labels of classes. The zero value leaves a name as text has it.
type Style struct {
	Casing Casing
	// Plural says that what can be counted is named in the plural, as in a thesaurus.
	Plural bool
	// plurals and acronyms lead from a word in lower case to the form that the ontology's labels give it: "nebulae", "FTP".
	plurals, acronyms map[string]string
}

// Casing says which words of a label get a capital that text would not give them.
type Casing uint8

// The casings.
const (
	Natural  Casing = iota // "snowy owl"
	Sentence               // "Snowy owl"
	Title                  // "Snowy Owl"
	Upper                  // "SNOWY OWL"
)

// styleOf goes by the labels that consist of everyday words, as only their capitals can be style.
func styleOf(ont *ontology.Ontology) (style Style) {
	const fewest = 20
	style.plurals, style.acronyms = map[string]string{}, map[string]string{}
	var casings [Upper + 1]int
	labels, plurals, telling := 0, 0, 0
	for i := range ont.Terms {
		term := &ont.Terms[i]
		if !term.IsOwn() || term.Individual || term.Unlabelled {
			continue
		}
		first, _, isLong := strings.Cut(term.Label, " ")
		last := lexicon.LastWord(term.Label)
		if labels++; lexicon.IsPlural(term.Label) {
			plurals, style.plurals[lexicon.Singular(strings.ToLower(last))] = plurals+1, strings.ToLower(last)
		}
		for word := range strings.FieldsSeq(term.Label) {
			if lower := strings.ToLower(word); len(word) > 2 && lexicon.IsAbbreviation(word) && !lexicon.IsCommonWord(lower) {
				style.acronyms[lower] = word
			}
		}
		if !isLong || !lexicon.IsCommonWord(strings.ToLower(first)) || !lexicon.IsCommonWord(lexicon.Singular(strings.ToLower(last))) {
			continue
		}
		telling++
		switch {
		case !language.IsCapitalised(first):
			casings[Natural]++
		case term.Label == strings.ToUpper(term.Label):
			casings[Upper]++
		case !language.IsCapitalised(last):
			casings[Sentence]++
		default:
			casings[Title]++
		}
	}
	if most := slices.Max(casings[:]); telling >= fewest && 3*most >= 2*telling {
		style.Casing = Casing(slices.Index(casings[:], most))
	}
	// Many things cannot be counted, so even a thesaurus has only about half its labels in the plural.
	style.Plural = labels >= fewest && 3*plurals >= labels
	return style
}

// Label writes the name of a class in the style. A name with a capital may be one thing's, so only text can show it to be countable.
func (s Style) Label(name string, countable bool) string {
	if head := lexicon.BeforeLink(name); s.Plural && !lexicon.IsPlural(head) {
		if last := lexicon.LastWord(head); s.plurals[last] != "" && (countable || name == strings.ToLower(name)) {
			name = strings.TrimSuffix(head, last) + s.plurals[last] + name[len(head):]
		} else if countable {
			name = lexicon.Plural(head) + name[len(head):]
		}
	}
	if s.Casing == Upper {
		return strings.ToUpper(name)
	}
	words := strings.Split(name, " ")
	for i, word := range words {
		opens := i == 0 && s.Casing != Natural
		// A capital inside a word, as in "mRNA", is part of its spelling.
		start, _, _ := strings.Cut(word, "-")
		if acronym := s.acronyms[word]; acronym != "" {
			words[i] = acronym
		} else if (opens || s.Casing == Title && !language.IsFunctionWord(word)) && start == strings.ToLower(start) {
			if first, size := utf8.DecodeRuneInString(word); unicode.Is(unicode.Latin, first) {
				words[i] = string(unicode.ToUpper(first)) + word[size:]
			}
		}
	}
	return strings.Join(words, " ")
}
