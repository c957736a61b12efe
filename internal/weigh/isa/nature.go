package isa

import (
	"slices"
	"strings"

	"espalier/internal/language/wordnet"
	"espalier/internal/ontology/lexicon"
	bg "espalier/internal/read/predicate"
)

// isOtherNature is true of a germ or an organ under an illness, and of a company or a chemical under people.
func (w *Weighing) isOtherNature(pair *Pair) bool {
	class, member := w.senseOfClass(pair), &w.members[pair.best.member]
	all := func(attribute bg.Attribute, values ...string) bool {
		return !slices.ContainsFunc(pair.Mentions, func(m *Mention) bool { return !slices.Contains(values, w.value(m, attribute)) })
	}
	switch {
	case class == wordnet.NoSynset:
		return false
	case sort(class) == "state":
		// An illness's Latin name has a capital only where it opens a sentence.
		if isGermName(member.mention.Name) || all(bg.MemberOrthography, "latin") && !all(bg.PreviousPOS, "none") && !w.isStated(pair) {
			return true
		}
		// "Pink eye" and "fatty liver" are illnesses, so an organ counts only as the whole name.
		condition := wordnet.ByName("condition.n.01")
		return len(member.senses) > 0 && !slices.ContainsFunc(member.senses, func(sense wordnet.Synset) bool {
			isFit := sense.IsA(condition) || (sort(sense) == "state" || sort(sense) == "abstract") && sort(member.senses[0]) != "stuff"
			return !lexicon.IsLiving(sense) && (isFit || !member.mention.Whole || w.isStated(pair))
		})
	case class.IsA(wordnet.ByName("person.n.01")) && pair.route == viaWordNet:
		return all(bg.MemberEntity, "organization", "location") && !w.isStated(pair) ||
			all(bg.MemberOrthography, "lowercase") && under(member.senses, wordnet.ByName("person.n.01")) == wordnet.NoSynset
	}
	return false
}

// isGermName is true of a name that ends in a species ("S. aureus") or in a word that is formed like a germ's.
func isGermName(name string) bool {
	words := strings.Fields(name)
	if n := len(words); n > 1 && len(words[n-2]) == len("S.") && strings.HasSuffix(words[n-2], ".") {
		return true
	}
	return slices.ContainsFunc([]string{"bacter", "bacterium", "coccus", "cocci", "monas", "myces", "phyton", "sporum", "virus"}, func(ending string) bool {
		return strings.HasSuffix(name, ending)
	})
}

// isStated reports whether an accepted sentence says outright that the one is the other.
func (w *Weighing) isStated(pair *Pair) bool {
	return slices.ContainsFunc(pair.Mentions, func(m *Mention) bool { return m.Accepted() && family(w.value(m, bg.Pattern)) == "statement" })
}

// isOtherPlace is true of "countries such as Sydney". It takes two kinds of place of which WordNet names very many,
// and gives way to a few sentences, as a place can be both.
func (w *Weighing) isOtherPlace(pair *Pair) bool {
	const fewMentions, many = 2, 50
	class, member := w.taxonSense(pair.Class), &w.members[pair.best.member]
	if class == wordnet.NoSynset || !member.mention.Whole || !member.mention.Proper || len(pair.Mentions) > fewMentions {
		return false
	}
	// A country is a place too, though its term may have been given the sense of its people.
	isLocation := func(sense wordnet.Synset) bool { return sense.Lexname() == "noun.location" }
	senses := w.classes[pair.best.class].senses
	if at := slices.IndexFunc(senses, isLocation); at >= 0 && sort(class) == "group" && slices.Contains(senses, class) {
		class = senses[at]
	}
	if !isLocation(class) {
		return false
	}
	isPlace := func(sense wordnet.Synset) bool { return sense.IsInstance() && isLocation(sense) }
	return slices.ContainsFunc(member.senses, isPlace) && countBelow(class, many) == many && !slices.ContainsFunc(member.senses, func(sense wordnet.Synset) bool {
		return isPlace(sense) && (sense.IsA(class) || !slices.ContainsFunc(sense.Parents(), func(kind wordnet.Synset) bool {
			return kind.Depth() >= class.Depth() && len(kind.Children()) >= many
		}))
	})
}

// isCollection is true of "the M81 Group is a group of galaxies". A kind may be a group of kinds, but one thing is not.
func (w *Weighing) isCollection(pair *Pair) bool {
	return w.members[pair.best.member].mention.Proper && !slices.ContainsFunc(pair.Mentions, func(m *Mention) bool {
		return w.value(m, bg.ClassCarrier) != "group" || w.value(m, bg.ClassDeterminer) != "a"
	}) && !w.namesKind(pair)
}
