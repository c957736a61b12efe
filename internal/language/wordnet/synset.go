// Package wordnet is WordNet 3.0, embedded: senses, their hierarchy, morphology and similarity.
//
// Words are looked up in lower case, with spaces. Slices of senses point into the embedded tables,
// which are read-only: clone one before sorting or changing it.
package wordnet

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// Synset is a noun sense. Senses are numbered densely from 1, in the order of their offsets.
type Synset int32

// NoSynset stands for no sense at all.
const NoSynset Synset = 0

// Count is the number of noun senses, which run from 1 to Count.
func Count() int { return len(load().offsets) - 1 }

// ByOffset finds the sense at an offset of Princeton's data.noun, or gives NoSynset.
func ByOffset(offset int) Synset {
	if i, found := slices.BinarySearch(load().offsets, int32(offset)); found && offset == int(int32(offset)) {
		return Synset(i)
	}
	return NoSynset
}

// ByName finds a sense such as "bass.n.07" or "barn_owl.n.01", or gives NoSynset.
func ByName(name string) Synset {
	name = strings.ToLower(name)
	split := strings.LastIndex(name, ".n.")
	if split < 0 {
		return NoSynset
	}
	senses := Senses(strings.ReplaceAll(name[:split], "_", " "))
	rank, err := strconv.Atoi(name[split+len(".n."):])
	if err != nil || rank < 1 || rank > len(senses) {
		return NoSynset
	}
	return senses[rank-1]
}

// AnyIsA reports whether one of some senses is or lies under one of some classes.
func AnyIsA(senses, classes []Synset) bool {
	return slices.ContainsFunc(senses, func(sense Synset) bool { return slices.ContainsFunc(classes, sense.IsA) })
}

// Offset is the sense's place in Princeton's data.noun.
func (s Synset) Offset() int { return int(load().offsets[s]) }

// String has the form "02084071-n".
func (s Synset) String() string { return fmt.Sprintf("%08d-n", s.Offset()) }

// Name has the form "dog.n.01". That of NoSynset is empty.
func (s Synset) Name() string {
	if s == NoSynset {
		return ""
	}
	entry := entryOf(load().nounWords.words.At(int(s))[0])
	return fmt.Sprintf("%s.n.%02d", strings.ReplaceAll(entry.String(), " ", "_"), slices.Index(entry.Senses(), s)+1)
}

// Words gives the sense's synonyms in their natural case, with spaces; the usual one is first.
func (s Synset) Words() []string { return load().nounWords.all(int(s)) }

// Word is the first of Words. That of NoSynset is empty.
func (s Synset) Word() string {
	if s == NoSynset {
		return ""
	}
	words := &load().nounWords
	return words.spell(words.words.At(int(s))[0])
}

// Capitalises says whether the sense always writes the entry with a capital, as the country does "turkey".
func (s Synset) Capitalises(entry Entry) bool {
	words := load().nounWords.words.At(int(s))
	return !slices.Contains(words, uint32(entry)) &&
		slices.ContainsFunc(words, func(word uint32) bool { return entryOf(word) == entry })
}

// IsInstance is true of an individual, such as France, and false of a class.
func (s Synset) IsInstance() bool { return load().kinds[s]&InstanceFlag != 0 }

// Lexfile is the number of the sense's lexicographer file, from 3 to 28.
func (s Synset) Lexfile() int { return int(load().kinds[s] &^ (InstanceFlag | TangledFlag)) }

// Lexname is the name of the sense's lexicographer file, such as "noun.animal".
func (s Synset) Lexname() string { return lexnames[s.Lexfile()] }

var lexnames = [...]string{
	3: "noun.Tops", "noun.act", "noun.animal", "noun.artifact", "noun.attribute", "noun.body", "noun.cognition",
	"noun.communication", "noun.event", "noun.feeling", "noun.food", "noun.group", "noun.location", "noun.motive",
	"noun.object", "noun.person", "noun.phenomenon", "noun.plant", "noun.possession", "noun.process",
	"noun.quantity", "noun.relation", "noun.shape", "noun.state", "noun.substance", "noun.time",
}
