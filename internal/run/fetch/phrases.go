package fetch

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"espalier/internal/language"
	"espalier/internal/language/wordnet"
	"espalier/internal/ontology"
	"espalier/internal/ontology/lexicon"
	"espalier/internal/ontology/scope"
)

// pluralPatterns are the method's patterns P2 to P7. P1 takes the singular.
var pluralPatterns = []string{"%s such as", "such %s as", "%s especially", "%s including", "and other %s", "or other %s"}

// namesOf gives each class's label and exact synonyms.
func namesOf(classes *scope.Scope) (names []string) {
	for _, class := range classes.Classes {
		id := class.Terms[0]
		term := &classes.Ontology.Terms[id]
		if classes.Lexicon.LinksBySense() {
			names = append(names, cmp.Or(class.Noun, term.Label))
			// A synonym that usually means something else, as "land" does beside "country", would find other things.
			sense := ontology.SenseOf(id)
			for _, word := range sense.Words() {
				if wordnet.Senses(strings.ToLower(word))[0] == sense {
					names = append(names, word)
				}
			}
			continue
		}
		names = append(names, term.Label)
		for _, synonym := range term.Synonyms {
			if synonym.Scope == ontology.Exact {
				names = append(names, synonym.Text)
			}
		}
	}
	return names
}

// phrasesFor fills each name of a class into the seven patterns.
func phrasesFor(names []string) []string {
	var phrases []string
	// A qualifier, as in "bass (fish)", is not said in a sentence, and quotes would end the quoted query.
	unspoken := regexp.MustCompile(`\s\(.*?\)|["“”\\]`)
	for _, name := range names {
		words := strings.Fields(unspoken.ReplaceAllString(name, ""))
		if len(words) == 0 {
			continue
		}
		head := len(words) - 1
		if preposition := slices.IndexFunc(words[1:], isPreposition); preposition >= 0 { // "birds of prey"
			head = preposition
		}
		// A thesaurus gives its labels in the plural.
		if !isSingular(words[head]) {
			words[head] = language.InCaseOf(words[head], lexicon.Singular(strings.ToLower(words[head])))
		}
		singular := strings.Join(words, " ")
		phrases = appendNew(phrases, "is "+language.Article(singular)+" "+singular)
		words[head] = lexicon.Plural(words[head])
		for _, pattern := range pluralPatterns {
			phrases = appendNew(phrases, fmt.Sprintf(pattern, strings.Join(words, " ")))
		}
	}
	return phrases
}

func isSingular(word string) bool {
	lower := strings.ToLower(word)
	return word == strings.ToUpper(word) || wordnet.Has(lower, wordnet.Noun) || len(wordnet.Bases(lower, wordnet.Noun)) == 0
}

func isPreposition(word string) bool {
	return slices.Contains([]string{"of", "in", "for", "by", "with", "from", "on"}, word)
}

func appendNew(phrases []string, phrase string) []string {
	if slices.ContainsFunc(phrases, func(known string) bool { return strings.EqualFold(known, phrase) }) {
		return phrases
	}
	return append(phrases, phrase)
}

// holds finds a phrase as a search engine does: by whole words, whatever the case and punctuation.
func holds(text, phrase string) bool {
	return phrase == "" || strings.Contains(bareWords(text), bareWords(phrase))
}

func bareWords(text string) string {
	words := strings.FieldsFunc(strings.ToLower(text), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
	return " " + strings.Join(words, " ") + " "
}
