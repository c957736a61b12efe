package pattern

import (
	"slices"
	"sync"

	lang "espalier/internal/language"
	"espalier/internal/language/wordnet"
	"espalier/internal/read/phrase"
	bg "espalier/internal/read/predicate"
)

// findApposition tries the patterns in which two phrases stand side by side.
func (f *finder) findApposition(p phrase.Phrase) {
	next := p.Last + 1
	if f.IsQuote(next) && !f.Touches(p.Last) {
		next++
	}
	if second, found := f.At(next); found && second.Start == next && !f.Tag(p.Head).IsProper() && f.Determiner(second) == "" {
		// With no article, "pemphigus vulgaris" is one name that the tree has parted.
		if p.First == p.Head && f.Tag(p.Head) == lang.NN && f.Tokens[next].Form == f.Word(next) {
			return
		}
		members := one(second)
		if f.Tag(p.Head).IsPlural() {
			members = f.listFrom(second.First)
		}
		f.addList(bg.Introduced, members, f.classOf(p))
		return
	}
	if f.Word(next) == "of" && f.Determiner(p) == "the" && !f.Tag(p.Head).IsProper() {
		if name, found := f.startingAt(next + 1); found && f.Tag(name.Head).IsProper() && !f.ranks(p) && isSettledPlace(f.Name(p).Senses) {
			members := one(name)
			if f.Tag(p.Head).IsPlural() {
				members = f.listFrom(name.First)
			}
			// "The cities of Sumer" lie in it, and "the cities of Ur and Uruk" are them.
			if f.Tag(p.Head).IsPlural() == (len(members.members) > 1) {
				f.addList(bg.NameOf, members, Class{Phrase: p, Outer: p})
			}
		}
		return
	}
	if mark := f.SkipBrackets(next); f.Word(mark) == "," || isDash(f.Word(mark)) {
		f.findAside(p, mark)
	}
	if f.Word(next) == "(" {
		f.findAside(p, next)
		f.findScientificName(p, next)
	}
}

// findAside reads "X, a C," and "a C, X,", but not "a knife, a fruit, a map and a torch".
func (f *finder) findAside(p phrase.Phrase, mark int) {
	aside, carrier, found := f.predicateAt(mark + 1)
	if !found || f.Tag(f.after(aside)).IsFinite() && f.Tag(f.after(aside)) != lang.VBD || f.Word(mark) == "," && f.inList(p, aside) {
		return
	}
	if f.Word(mark) == "," && f.endsOpening(p) && f.hasOwnVerb(aside) {
		return
	}
	class := f.classOf(aside)
	if class.Carrier == "" {
		class.Carrier = carrier
	}
	describes := f.isIndefinite(aside) || carrier != "" || f.isSuperlative(aside) || f.Determiner(aside) == "another"
	switch {
	case describes && !f.Has(class.Outer, isNotGenuine) && (!f.isIndefinite(p) || class.Carrier != ""):
		f.addList(bg.Apposition, list{members: []Member{{Phrase: p, Detached: f.followsNoun(p)}}}, class)
	case !describes && !f.Tag(p.Head).IsProper() && f.Word(mark) != "(" && f.Tokens[aside.Head].Dep == lang.DepAppos &&
		(f.isIndefinite(p) || f.isSuperlative(p) || f.Name(p).Trimmed || f.Name(p).Possessed):
		members := one(aside)
		if f.Tag(p.Head).IsPlural() {
			members = f.listFrom(aside.First)
		}
		f.addList(bg.Reversed, members, f.classOf(p))
	}
}

// hasOwnVerb tells "In Orlan, a bus full of people was hit" from "In Orlan, a town, people were hit".
func (f *finder) hasOwnVerb(p phrase.Phrase) bool {
	return f.mainVerb(f.after(p), len(f.Tokens)) != lang.None
}

// inList reports whether two phrases with a comma between them are members of a longer list.
func (f *finder) inList(first, second phrase.Phrase) bool {
	if f.Tokens[second.Head].Dep == lang.DepAppos && !f.isIndefinite(first) {
		return false
	}
	all := f.listFrom(first.First)
	return all.closed && len(all.members) > 2
}

// findScientificName reads `the snowy owl ("Bubo scandiacus")`.
func (f *finder) findScientificName(p phrase.Phrase, bracket int) {
	inner, found := f.startingAt(bracket + 1)
	if found && inner.Last > inner.Start && f.Word(f.SkipBrackets(inner.Last+1)) == ")" && f.Name(inner).Latin && !f.Name(p).Trimmed &&
		!f.isIndefinite(p) {
		f.aliases = append(f.aliases, Alias{p, inner})
	}
}

// isSettledPlace is true of the nouns that English names with "of": the city of Ur, the island of Crete.
func isSettledPlace(senses []wordnet.Synset) bool {
	return slices.ContainsFunc(senses[:min(len(senses), 2)], func(sense wordnet.Synset) bool {
		places, seat := placeSenses()
		return slices.ContainsFunc(places, sense.IsA) && !sense.IsA(seat)
	})
}

var placeSenses = sync.OnceValues(func() (places []wordnet.Synset, seat wordnet.Synset) {
	return []wordnet.Synset{wordnet.ByName("district.n.01"), wordnet.ByName("island.n.01"), wordnet.ByName("settlement.n.06")},
		wordnet.ByName("seat.n.05")
})

// ranks is true of "the largest city" and "the second city", after which "of" gives the whole and not the name.
func (f *finder) ranks(p phrase.Phrase) bool {
	return f.isSuperlative(p) || f.Has(p, isSingling) || f.Has(p, isOrdinal)
}
