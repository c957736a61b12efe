package read

import (
	"slices"
	"strings"

	"espalier/internal/base/memo"
	"espalier/internal/language"
	"espalier/internal/language/wordnet"
	"espalier/internal/ontology/lexicon"
	"espalier/internal/read/phrase"
)

// filter finds the sentences that may speak of something in a narrowed scope, without parsing any.
type filter struct {
	*triggers
	lexicon *lexicon.Lexicon
	doc     *language.Doc
	// byForm remembers the trigger of each spelling, or nil.
	byForm *memo.Table[*trigger]
	// named marks the sentences that have a name in scope, or that one of those leans on.
	named []bool
	// introduced holds the last two words of the names that this document has put in scope. The first may be empty.
	introduced [][2]string
}

func newFilter(t *triggers, lex *lexicon.Lexicon) filter {
	find := func(form string) *trigger { return t.find(lexicon.LastWord(lexicon.Key(form))) }
	return filter{triggers: t, lexicon: lex, byForm: memo.New(find)}
}

func (f *filter) reset(doc *language.Doc) {
	if f.triggers == nil {
		return
	}
	f.doc, f.named, f.introduced = doc, f.named[:0], f.introduced[:0]
	doubtful := make([]classSet, len(doc.Sentences))
	var spokenOf classSet
	for i := range doc.Sentences {
		found := f.scan(doc.Sentences[i].Tokens)
		f.named = append(f.named, found.always)
		spokenOf, doubtful[i] = spokenOf|found.names, found.beside
	}
	for i, classes := range doubtful {
		f.named[i] = f.named[i] || classes&spokenOf != 0
	}
	for i := len(f.named) - 1; i > 0; i-- {
		f.named[i-1] = f.named[i-1] || f.named[i] && phrase.OpensWithPronoun(doc.Sentences[i].Tokens)
	}
	f.nameOpening()
}

// nameOpening marks the sentence that opens the document, if it tells a later one what "the species" or "the town" is.
func (f *filter) nameOpening() {
	sentences := f.doc.Sentences
	opening := slices.IndexFunc(sentences, func(sentence language.Sentence) bool { return sentence.Block == language.Prose })
	for i := opening + 1; opening >= 0 && i < len(sentences) && !f.named[opening]; i++ {
		if tokens := sentences[i].Tokens; f.named[i] && len(tokens) > 1 && phrase.MayPoint(tokens[0].Form) && tokens[1].Form[0] >= 'a' {
			f.named[opening] = tokens[1].Form == "species" ||
				slices.ContainsFunc(sentences[opening].Tokens, func(token language.Token) bool { return token.Form == tokens[1].Form })
		}
	}
}

// scan sums up the triggers in a sentence.
func (f *filter) scan(tokens []language.Token) trigger {
	var found trigger
	for i := range tokens {
		form := tokens[i].Form
		word := f.byForm.Of(form)
		if word == nil {
			continue
		}
		found.names, found.beside = found.names|word.names, found.beside|word.beside
		found.always = found.always || word.always || word.capitalised && form[0] < 'a' || word.lowerCase && (form[0] >= 'a' || i == 0) ||
			word.after != nil && word.after[wordBefore(tokens, i)] || word.akin && nearCue(tokens, i)
	}
	return found
}

func (t *triggers) find(key string) *trigger {
	if word := t.words[lexicon.Singular(key)]; word != nil && (word.always || t.words[key] == nil) {
		return word
	}
	return t.words[key]
}

func wordBefore(tokens []language.Token, i int) string {
	for i--; i >= 0; i-- {
		if key := lexicon.Key(tokens[i].Form); key != "" {
			return strings.ToLower(lexicon.LastWord(key))
		}
	}
	return ""
}

var isCue = language.WordSet(`is are such including include includes other called`)

// nearCue reports whether a word stands where a pattern has its class.
func nearCue(tokens []language.Token, i int) bool {
	const before, after = 9, 3
	return slices.ContainsFunc(tokens[max(i-before, 0):min(i+after, len(tokens))], func(token language.Token) bool {
		return isCue(token.Form)
	})
}

// wants reports whether a sentence may speak of something in scope: by its name, by a name that the document
// has put in scope, or by a pronoun or short name.
func (f *filter) wants(i int, document *phrase.Document) bool {
	if f.triggers == nil || f.named[i] {
		return true
	}
	tokens := f.doc.Sentences[i].Tokens
	for name := range document.Referents(tokens) {
		if f.holds(name) || f.follows(name) {
			return true
		}
	}
	for _, name := range f.introduced {
		for j := range tokens {
			if spells(tokens[j].Form, name[1]) && (name[0] == "" || j > 0 && spells(tokens[j-1].Form, name[0])) {
				return true
			}
		}
	}
	return false
}

// spells allows for a capital and a plural.
func spells(form, word string) bool {
	return form[0]|0x20 == word[0]|0x20 && (form[1:] == word[1:] || strings.TrimSuffix(form[1:], "s") == word[1:])
}

func lastWords(name string) (words [2]string) {
	last := strings.LastIndexAny(name, " -") + 1
	if words[1] = name[last:]; last > 0 && name[last-1] == ' ' && !strings.ContainsAny(lexicon.LastWord(name[:last-1]), "-'") {
		words[0] = lexicon.LastWord(name[:last-1])
	}
	return words
}

// maxIntroduced bounds the names that a document's sentences are searched for. The latest are kept.
const maxIntroduced = 64

// follow makes the rest of the document's sentences with a name count too.
func (f *filter) follow(name string) {
	words := lastWords(name)
	if f.triggers == nil || words[1] == "" || slices.Contains(f.introduced, words) {
		return
	}
	if word := f.byForm.Of(words[1]); word == nil || !word.always {
		f.introduced = append(f.introduced[max(len(f.introduced)-maxIntroduced+1, 0):], words)
	}
}

func (f *filter) follows(name *phrase.Name) bool {
	return slices.Contains(f.introduced, lastWords(name.Name))
}

// holds reports whether a name, in some sense or by its ending, lies under a chosen class.
func (f *filter) holds(name *phrase.Name) bool {
	if f.triggers == nil || slices.ContainsFunc(name.Senses, func(sense wordnet.Synset) bool { return f.senses[sense] }) {
		return true
	}
	for ending := range lexicon.Endings(lexicon.Key(name.Name)) {
		if id, found := f.lexicon.Term(ending); found {
			return f.terms[id]
		}
	}
	return false
}

// mayEndName reports whether a name in scope may end in a word, or in what it abbreviates.
func (f *filter) mayEndName(word *language.Token) bool {
	return f.triggers == nil || f.byForm.Of(word.Form) != nil || f.byForm.Of(word.Lemma) != nil || phrase.IsShortForm(word.Form)
}

// mayStandFor reports whether a class that is not in scope may still lead there: by being akin to one, or new.
func (f *filter) mayStandFor(class *phrase.Name) bool {
	word := f.find(lexicon.LastWord(lexicon.Key(class.Name)))
	return word != nil && word.akin || len(class.Senses) == 0
}
