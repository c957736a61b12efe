package read

import (
	"strings"

	"espalier/internal/language"
	wordsense "espalier/internal/language/sense"
	"espalier/internal/language/wordnet"
	"espalier/internal/ontology"
	"espalier/internal/ontology/lexicon"
	"espalier/internal/ontology/scope"
)

// triggers holds the words that can bring a sentence into the scope of some of WordNet's classes.
type triggers struct {
	// terms and senses mark what lies under the chosen classes, in the ontology and in WordNet.
	terms  []bool
	senses []bool
	// words is keyed by the last word of a name.
	words map[string]*trigger
}

// classSet has a bit for each chosen class. Classes past the last bit share it.
type classSet uint64

func classBit(n int) classSet { return 1 << min(n, 63) }

// trigger says when a word names something in scope.
type trigger struct {
	// after holds the words that it follows in names of several words.
	after map[string]bool
	// always holds for "sparrow", capitalised for "Turkey", and lowerCase for "martin".
	always, capitalised, lowerCase bool
	// beside holds for "crane", which is a bird only in a document that speaks of birds.
	beside classSet
	// names marks the names of the chosen classes themselves.
	names classSet
	// akin marks a noun that may stand for a chosen class, as "disorder" does for disease.
	akin bool
}

func newTriggers(s *scope.Scope) *triggers {
	t := &triggers{terms: make([]bool, len(s.Ontology.Terms)), senses: make([]bool, wordnet.Count()+1), words: map[string]*trigger{}}
	for n, class := range s.Classes {
		below := s.Below(class.Terms)
		if class.Noun != "" {
			t.addClass(class.Noun, classBit(n))
		}
		var senses []wordnet.Synset
		for id, isBelow := range below {
			if isBelow {
				t.terms[id] = true
				senses = t.markSenses(senses, s.Lexicon.Senses(ontology.TermID(id)))
			}
		}
		for _, sense := range senses {
			t.addSense(sense, classBit(n))
		}
		for _, id := range class.Terms {
			for _, sense := range s.Lexicon.Senses(id) {
				t.word(lexicon.LastWord(lexicon.Key(sense.Word()))).names |= classBit(n)
				t.addAkin(sense)
			}
		}
	}
	return t
}

func (t *triggers) addClass(key string, class classSet) {
	if word := t.add(key); word != nil {
		word.always = true
	}
	t.word(lexicon.LastWord(key)).names |= class
}

func (t *triggers) word(last string) *trigger {
	if t.words[last] == nil {
		t.words[last] = &trigger{}
	}
	return t.words[last]
}

// add records a name. It gives the trigger of a name of one word, for the caller to qualify.
func (t *triggers) add(key string) *trigger {
	last := lexicon.LastWord(key)
	word := t.word(last)
	if last == key {
		return word
	}
	if word.after == nil {
		word.after = map[string]bool{}
	}
	word.after[lexicon.LastWord(key[:len(key)-len(last)-1])] = true
	return nil
}

// markSenses marks senses and all below them, and appends those that were not marked before.
func (t *triggers) markSenses(marked, senses []wordnet.Synset) []wordnet.Synset {
	for _, sense := range senses {
		if !t.senses[sense] {
			t.senses[sense] = true
			marked = t.markSenses(append(marked, sense), sense.Children())
		}
	}
	return marked
}

func (t *triggers) addSense(sense wordnet.Synset, class classSet) {
	for _, name := range sense.Words() {
		word := t.add(lexicon.Key(name))
		if word == nil {
			continue
		}
		entry := wordnet.Lookup(strings.ToLower(name))
		first := entry.Senses()[0]
		switch {
		case sense.Capitalises(entry):
			word.capitalised = true
		case t.senses[first] && (entry.TagCount(first) > 0 || !entry.Has(wordnet.Verb) && !entry.Has(wordnet.Adjective)):
			word.always = true
		case entry.TagCount(first) <= seldomTagged+2*entry.TagCount(sense) && !language.IsFunctionWord(name):
			word.beside |= class
		}
		if !sense.Capitalises(entry) && t.senses[wordsense.Usual(entry)] && !entry.Has(wordnet.Verb) && !language.IsFunctionWord(name) {
			word.lowerCase = true
		}
	}
}

// seldomTagged is the count up to which WordNet's first sense of a word is too little attested to rule out the others.
const seldomTagged = 8

// addAkin marks the nouns near a class in WordNet that are also used like it.
func (t *triggers) addAkin(class wordnet.Synset) {
	const stepsUp, stepsDown = 4, 2
	var descend func(sense wordnet.Synset, steps int)
	descend = func(sense wordnet.Synset, steps int) {
		if t.senses[sense] {
			return
		}
		for _, name := range sense.Words() {
			if !strings.Contains(name, " ") && usageSimilarity(name, lexicon.LastWord(class.Word())) >= usedAlike && !class.IsA(sense) {
				t.word(name).akin = true
			}
		}
		for _, child := range sense.Children() {
			if steps > 0 {
				descend(child, steps-1)
			}
		}
	}
	above := class
	for step := 0; step < stepsUp && len(above.Parents()) > 0; step++ {
		above = above.Parents()[0]
		descend(above, stepsDown)
	}
}

// usedAlike is the distributional similarity from which a noun may stand for a class.
const usedAlike = 0.6
