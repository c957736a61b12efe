// Package property finds an ontology's properties by their own words, and says whether two terms suit one.
package property

import (
	"slices"
	"strings"

	"espalier/internal/language/wordnet"
	"espalier/internal/ontology"
	"espalier/internal/ontology/lexicon"
)

// Match is a property that a phrase may stand for.
type Match struct {
	Property ontology.PropertyID
	// Turned says that the phrase's subject is the property's object.
	Turned bool
	// ByRange says that the phrase is only the start of the name, as "has" is of "has topping". It stands for the
	// property if its object is in the property's range.
	ByRange bool
}

// Index finds properties by phrase. It is read-only.
type Index struct {
	matches map[string][]Match
}

// New indexes the object properties under their labels and synonyms.
func New(ont *ontology.Ontology) *Index {
	x := &Index{matches: map[string][]Match{}}
	// Names that read in the property's own direction come first.
	for _, turned := range []bool{false, true} {
		for i := range ont.Properties {
			property := &ont.Properties[i]
			if property.Kind != ontology.ObjectProperty || property.Obsolete {
				continue
			}
			for _, name := range append([]string{property.Label}, property.Synonyms...) {
				for _, key := range keysOfName(name) {
					if key.Turned == turned {
						x.add(key, Match{Property: ontology.PropertyID(i)})
					}
				}
			}
		}
	}
	for i := range ont.Properties {
		if property := &ont.Properties[i]; property.Kind == ontology.ObjectProperty && !property.Obsolete && len(property.Range) > 0 {
			if key, found := keyBeforeNoun(property.Label); found {
				x.add(key, Match{Property: ontology.PropertyID(i), ByRange: true})
			}
		}
	}
	return x
}

// keysOfName gives the ways to say a property's name. A noun such as "capital" is said "has capital" or "is capital of".
func keysOfName(name string) []Key {
	key, negated := Fold(name)
	words := strings.Fields(strings.ToLower(strings.ReplaceAll(name, "_", " ")))
	if negated || len(words) == 0 {
		return nil
	}
	if isPreposition(words[len(words)-1]) || isBe(words[0]) {
		return []Key{key}
	}
	noun, had := strings.CutPrefix(key.Text, "have ")
	if !had {
		if noun = strings.Join(words, " "); verbBase(words[0]) != words[0] || !wordnet.Has(lexicon.LastWord(noun), wordnet.Noun) {
			return []Key{key}
		}
	}
	return []Key{{Text: "have " + noun}, {Text: "be " + noun + " of", Turned: true}}
}

// keyBeforeNoun gives "has" of "has topping", and "is made from" of "made from grape".
func keyBeforeNoun(name string) (Key, bool) {
	words := strings.Fields(strings.ToLower(strings.ReplaceAll(name, "_", " ")))
	if len(words) < 2 || isPreposition(words[len(words)-1]) {
		return Key{}, false
	}
	end := 1
	for i, word := range words {
		if isPreposition(word) {
			end = i + 1
		}
	}
	key, negated := Fold(strings.Join(words[:end], " "))
	return key, !negated && key.Text != "be" && (end > 1 || verbBase(words[0]) != words[0] && strings.HasSuffix(words[0], "s"))
}

func (x *Index) add(key Key, match Match) {
	match.Turned = match.Turned != key.Turned
	if !slices.ContainsFunc(x.matches[key.Text], func(m Match) bool { return m.Property == match.Property }) {
		x.matches[key.Text] = append(x.matches[key.Text], match)
	}
}

// Matches gives the properties that a phrase may stand for, best first.
func (x *Index) Matches(phrase string) []Match {
	if len(x.matches) == 0 {
		return nil
	}
	key, negated := Fold(phrase)
	if negated {
		return nil
	}
	for _, text := range readings(key.Text) {
		if matches := slices.Clone(x.matches[text]); len(matches) > 0 {
			for i := range matches {
				matches[i].Turned = matches[i].Turned != key.Turned
			}
			return matches
		}
	}
	return nil
}

// readings gives a key, and then the plainer keys that it implies.
func readings(text string) []string {
	all := []string{text}
	for _, helper := range []string{"be used to ", "be known to ", "be able to ", "tend to "} {
		if rest, found := strings.CutPrefix(text, helper); found {
			text = rest
			all = append(all, text)
		}
	}
	// A verb's synonym counts if each word means this before all else.
	if senses := wordnet.VerbSenses(text); len(senses) > 0 {
		for _, word := range senses[0].Words() {
			if others := wordnet.VerbSenses(word); word != text && len(others) > 0 && others[0] == senses[0] {
				all = append(all, word)
			}
		}
	}
	return all
}
