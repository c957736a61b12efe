package definition

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"espalier/internal/language"
	"espalier/internal/ontology"
	"espalier/internal/ontology/lexicon"
)

// style is how most of an ontology's own definitions open and close.
type style struct{ capital, article, stop bool }

var isArticle = language.WordSet(`a an the`)

// styleOf gives, where there are no definitions to follow, the style of "A cell that wraps vessels."
func styleOf(ont *ontology.Ontology) style {
	var all, capitals, articles, stops int
	for i := range ont.Terms {
		term := &ont.Terms[i]
		if term.Definition == "" || term.Source != "" || term.Obsolete {
			continue
		}
		all++
		if language.IsCapitalised(term.Definition) {
			capitals++
		}
		if first, _, _ := strings.Cut(term.Definition, " "); isArticle(strings.ToLower(first)) || strings.EqualFold(first, "any") {
			articles++
		}
		if strings.HasSuffix(term.Definition, ".") {
			stops++
		}
	}
	// Even where articles are the rule, definitions by a mass noun or a plural have none.
	return style{capital: 2*capitals >= all, article: 4*articles >= all, stop: 2*stops >= all}
}

// apply writes defining words in the style. It changes no word but the article.
func (s style) apply(text, genus string) string {
	first, rest, _ := strings.Cut(text, " ")
	switch {
	case !s.article && isArticle(first) && rest != "":
		text = rest
	case s.article && lacksArticle(text, genus):
		text = language.Article(text) + " " + text
	}
	// "mRNA" and "p53" keep their case.
	first, _, _ = strings.Cut(text, " ")
	isPlain := !strings.ContainsFunc(first, func(r rune) bool { return unicode.IsUpper(r) || unicode.IsDigit(r) })
	if initial, size := utf8.DecodeRuneInString(text); s.capital && isPlain && unicode.Is(unicode.Latin, initial) {
		text = string(unicode.ToUpper(initial)) + text[size:]
	}
	if s.stop && !strings.HasSuffix(text, ".") {
		text += "."
	}
	return text
}

var isCountable = language.WordSet(`noun.artifact noun.animal noun.person noun.plant noun.body noun.location noun.shape`)

// lacksArticle is true of a glossary's "organ that stores bile": one thing that can be counted, with no determiner.
func lacksArticle(text, genus string) bool {
	senses := lexicon.WordNetSenses(genus)
	if len(senses) == 0 || !isCountable(senses[0].Lexname()) {
		return false
	}
	for word := range strings.FieldsSeq(text) {
		if word == genus {
			return !isUncounted(genus)
		}
		if language.IsFunctionWord(word) || isQuantifier(word) || strings.ContainsAny(word, "'’,") {
			break
		}
	}
	return false
}

var (
	isQuantifier = language.WordSet(`any each every all some that such`)
	isUncounted  = language.WordSet(`equipment machinery furniture clothing hardware tissue blood skin bone muscle cartilage vegetation`)
)
