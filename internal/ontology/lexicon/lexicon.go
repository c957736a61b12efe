// Package lexicon finds an ontology's terms by name, and says which WordNet senses they stand for.
package lexicon

import (
	"slices"
	"strings"

	"espalier/internal/language/wordnet"
	"espalier/internal/ontology"
)

// Lexicon is read-only, and safe to share between threads.
type Lexicon struct {
	ontology *ontology.Ontology
	terms    map[string]ontology.TermID
	// kinds holds the classes whose key one thing has taken in terms.
	kinds     map[string]ontology.TermID
	namesakes map[ontology.TermID]bool
	senses    map[ontology.TermID][]wordnet.Synset
	bySense   map[wordnet.Synset]ontology.TermID
	// asked is set by Noting.
	asked *[]Question
}

// New indexes an ontology's names. WordNet needs no index, as it has its own.
func New(ont *ontology.Ontology) *Lexicon {
	l := &Lexicon{ontology: ont}
	if !l.LinksBySense() {
		l.indexNames()
		l.indexSwappedHeads()
		l.alignSenses()
	}
	return l
}

// indexNames goes from the surest kind of name to the least sure, and the first term to claim a key keeps it.
// A synonym that is broader, narrower or only related names nothing: "beta cell" is not always a pituitary basophil.
func (l *Lexicon) indexNames() {
	l.terms = make(map[string]ontology.TermID, len(l.ontology.Terms))
	l.kinds = map[string]ontology.TermID{}
	labels := func(term *ontology.Term) []string { return []string{term.Label} }
	exact := func(term *ontology.Term) []string { return synonyms(term, ontology.Exact) }
	invertedKey := func(name string) string {
		if name = uninverted(name); name == "" {
			return ""
		}
		return SingularKey(name)
	}
	for _, obsolete := range []bool{false, true} {
		for _, names := range []func(*ontology.Term) []string{labels, exact} {
			for _, key := range []func(string) string{Key, SingularKey} {
				l.claimKeys(obsolete, names, key)
			}
		}
		l.claimKeys(obsolete, labels, invertedKey)
		l.claimKeys(obsolete, exact, invertedKey)
		l.claimKeys(obsolete, labels, latinPluralKey)
		l.claimKeys(obsolete, exact, latinPluralKey)
	}
}

// claimKeys gives an obsolete term's names to the term that replaces it.
func (l *Lexicon) claimKeys(obsolete bool, names func(*ontology.Term) []string, keyOf func(string) string) {
	for i := range l.ontology.Terms {
		term, id := &l.ontology.Terms[i], ontology.TermID(i)
		if term.Obsolete != obsolete || term.Foreign {
			continue
		}
		if term.Obsolete {
			if len(term.ReplacedBy) != 1 || l.ontology.Terms[term.ReplacedBy[0]].Obsolete {
				continue
			}
			id = term.ReplacedBy[0]
		}
		id = l.ownTwin(id)
		for _, name := range names(term) {
			if term.Obsolete {
				name = strings.TrimPrefix(name, "obsolete ")
			}
			key := keyOf(name)
			owner, taken := l.terms[key]
			_, hasKind := l.kinds[key]
			switch {
			case !taken && key != "" && (name == term.Label || !namesCause(term.Label, name)):
				l.terms[key] = id
			case taken && owner != id && !hasKind && isOneThing(&l.ontology.Terms[owner]) && !isOneThing(&l.ontology.Terms[id]):
				l.kinds[key] = id
			}
		}
	}
}

func synonyms(term *ontology.Term, scope ontology.Scope) []string {
	var names []string
	for _, synonym := range term.Synonyms {
		if synonym.Scope == scope {
			names = append(names, synonym.Text)
		}
	}
	return names
}

// SingularKey is the key of a label as text would have it: thesauri use plurals, and qualifiers in brackets.
func SingularKey(name string) string {
	bare, _ := splitQualifier(name)
	key := Key(bare)
	last := LastWord(key)
	return key[:len(key)-len(last)] + Singular(last)
}

// Singular gives the singular of a lower-case noun that may be a plural.
func Singular(noun string) string {
	if HasOneForm(noun) {
		return noun
	}
	var buffer [4]wordnet.Entry
	bases := wordnet.AppendBases(buffer[:0], noun, wordnet.Noun)
	// "Synapses" and "ellipses" are seldom the plurals of "synapsis" and "ellipsis".
	if strings.HasSuffix(noun, "pses") && wordnet.Has(noun[:len(noun)-1], wordnet.Noun) {
		return noun[:len(noun)-1]
	}
	for _, base := range bases {
		if base.String() != noun {
			return base.String()
		}
	}
	// WordNet has "bacteria" and "bacterium" as synonyms.
	if stem, found := strings.CutSuffix(noun, "ia"); found && len(bases) > 0 {
		if slices.Contains(wordnet.Senses(stem+"ium"), bases[0].Senses()[0]) {
			return stem + "ium"
		}
	}
	if stem, found := strings.CutSuffix(noun, "ses"); found && len(bases) == 0 {
		switch {
		case strings.HasSuffix(stem, "viru"):
			return stem + "s"
		case strings.HasSuffix(stem, "o") && !strings.HasSuffix(stem, "lo"), strings.HasSuffix(stem, "ia"),
			wordnet.Has(stem+"sis", wordnet.Noun):
			return stem + "sis"
		}
	}
	stem, plural := strings.CutSuffix(noun, "s")
	if len(bases) > 0 || !plural || len(stem) < len("bat") || strings.ContainsAny(stem[len(stem)-1:], "siu") {
		return noun
	}
	return stem
}

// HasOneForm is true of the Latin nouns that are the same in both numbers, though "specie" is a word.
func HasOneForm(noun string) bool {
	return strings.HasSuffix(noun, "species") || strings.HasSuffix(noun, "series") || strings.HasSuffix(noun, "facies")
}

// Term finds the term that has a key. With WordNet, that takes a sense, so it finds none.
func (l *Lexicon) Term(key string) (ontology.TermID, bool) {
	if l.asked != nil {
		*l.asked = append(*l.asked, questionOfKey(key))
	}
	id, found := l.terms[key]
	return id, found
}

// Keys yields every key with its term, in no order.
func (l *Lexicon) Keys(yield func(string, ontology.TermID) bool) {
	for key, id := range l.terms {
		if !yield(key, id) {
			return
		}
	}
}

// LinksBySense is the ontology's trait of that name.
func (l *Lexicon) LinksBySense() bool { return l.ontology.LinksBySense }

// Senses gives the WordNet senses that a term stands for, best first.
func (l *Lexicon) Senses(id ontology.TermID) []wordnet.Synset {
	if l.LinksBySense() {
		return []wordnet.Synset{ontology.SenseOf(id)}
	}
	return l.senses[id]
}

// TermOfSense finds the term that stands for a WordNet sense.
func (l *Lexicon) TermOfSense(sense wordnet.Synset) (ontology.TermID, bool) {
	if l.LinksBySense() {
		return ontology.TermOf(sense), sense != wordnet.NoSynset
	}
	if l.asked != nil {
		*l.asked = append(*l.asked, questionOfSense(sense))
	}
	id, found := l.bySense[sense]
	return id, found
}

// WordNetSenses gives WordNet's senses of a name, as it is spelled, as its key, or with a hyphen between its two words.
func WordNetSenses(name string) []wordnet.Synset {
	lower := strings.ToLower(name)
	if senses := wordnet.Senses(lower); len(senses) > 0 {
		return senses
	}
	key := lower
	if !isPlain(lower) {
		key = strings.ToLower(Key(name))
		if senses := wordnet.Senses(key); len(senses) > 0 {
			return senses
		}
	}
	if strings.Count(key, " ") != 1 {
		return nil
	}
	return wordnet.Senses(strings.Replace(key, " ", "-", 1))
}

// ClassAbove finds the nearest class of the ontology at or above a sense, and how many steps up it is.
// It does not climb to what says nothing ("entity"), nor to another sort of thing, as from people to organisms,
// or from beer to drugs.
func (l *Lexicon) ClassAbove(sense wordnet.Synset) (class ontology.TermID, steps int, found bool) {
	const shallowest = 3
	start := sense
	for level := []wordnet.Synset{sense}; len(level) > 0 && sense != wordnet.NoSynset; steps++ {
		var above []wordnet.Synset
		for _, sense := range level {
			if id, aligned := l.TermOfSense(sense); aligned && l.IsClass(id) && (steps == 0 || sense.Depth() >= shallowest) {
				return id, steps, true
			}
			for _, parent := range sense.Parents() {
				sameSort := parent.Lexfile() == start.Lexfile() || isMaterial(start) && isMaterial(parent)
				if sense.Word() != "person" && (sameSort || parent.Lexname() == "noun.Tops") {
					above = append(above, parent)
				}
			}
		}
		level = above
	}
	return 0, 0, false
}

// isMaterial joins the two files between which WordNet parts the body's chemicals.
func isMaterial(sense wordnet.Synset) bool {
	return sense.Lexname() == "noun.substance" || sense.Lexname() == "noun.body"
}
