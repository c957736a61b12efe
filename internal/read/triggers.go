package read

import (
	"slices"
	"strings"

	"espalier/internal/lexicon"
	"espalier/internal/ontology"
	"espalier/internal/scope"
	"espalier/internal/wordnet"
)

// triggers holds the words that can bring a sentence into a narrowed scope.
type triggers struct {
	// terms and senses mark what lies under the chosen classes, in the ontology and in WordNet.
	terms  []bool
	senses []bool
	// words is keyed by the last word of a name.
	words map[string]*trigger
}

// trigger says when a word names something in scope.
type trigger struct {
	// after holds the words that it follows in names of several words.
	after map[string]bool
	// always holds for "sparrow", and capitalised for "Turkey".
	always, capitalised bool
	// besideClass holds for "crane", which is a bird only in a document that speaks of birds.
	besideClass bool
	// isClass marks the names of the chosen classes themselves.
	isClass bool
	// akin marks a noun that may stand for a chosen class, as "disorder" does for disease.
	akin bool
}

func newTriggers(s *scope.Scope) *triggers {
	var roots []ontology.TermID
	for _, class := range s.Classes {
		roots = append(roots, class.Terms...)
	}
	t := &triggers{terms: s.Below(roots), senses: make([]bool, wordnet.Count()+1), words: map[string]*trigger{}}
	for key, id := range s.Lexicon.Keys {
		if t.terms[id] {
			if word := t.add(key); word != nil {
				word.always, word.isClass = true, word.isClass || slices.Contains(roots, id)
			}
		}
	}
	for id, below := range t.terms {
		if below {
			for _, sense := range s.Lexicon.Senses(ontology.TermID(id)) {
				t.markSenses(sense)
			}
		}
	}
	for sense, below := range t.senses {
		if below {
			t.addSense(wordnet.Synset(sense))
		}
	}
	for _, class := range s.Classes {
		if class.Noun != "" {
			word := t.word(lexicon.LastWord(class.Noun))
			word.always, word.isClass = word.always || !strings.Contains(class.Noun, " "), true
		}
		for _, id := range class.Terms {
			for _, sense := range s.Lexicon.Senses(id) {
				t.addAkin(sense, class.Noun == "")
			}
		}
	}
	return t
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

func (t *triggers) markSenses(sense wordnet.Synset) {
	if !t.senses[sense] {
		t.senses[sense] = true
		for _, child := range sense.Children() {
			t.markSenses(child)
		}
	}
}

func (t *triggers) addSense(sense wordnet.Synset) {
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
		case entry.TagCount(first) <= seldomTagged+2*entry.TagCount(sense):
			word.besideClass = true
		}
	}
}

// seldomTagged is the count up to which WordNet's first sense of a word is too little attested to rule out the others.
const seldomTagged = 8

// addAkin marks the nouns near a class in WordNet that are also used like it.
func (t *triggers) addAkin(class wordnet.Synset, isNamedBySense bool) {
	const stepsUp, stepsDown = 4, 2
	if isNamedBySense {
		t.word(lexicon.LastWord(lexicon.Key(class.Word()))).isClass = true
	}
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
