package place

import (
	"cmp"
	"maps"
	"slices"

	"github.com/cespare/xxhash/v2"

	"espalier/internal/language"
	"espalier/internal/language/encoder"
	"espalier/internal/ontology"
)

// A substitute is a word that stands for another in the names of some terms. The empty one says that the other is left out.
type substitute struct {
	word  string
	terms []ontology.TermID
}

// contentWords drops the words that serve grammar, but not letters such as the "a" of "hepatitis a".
// The slice may be shared.
func contentWords(words []string) []string {
	for i := len(words) - 1; i >= 0; i-- {
		if word := words[i]; language.IsFunctionWord(word) && (len(word) > 1 || i == 0) {
			words = slices.Concat(words[:i], words[i+1:])
		}
	}
	return words
}

// A bag is a hash of some words, whatever their order.
type bag uint64

func bagOf(words ...string) (b bag) {
	for _, word := range words {
		if word != "" {
			b += bag(xxhash.Sum64String(word))
		}
	}
	return b
}

// indexRewordings learns from the ontology's own synonyms which single words stand for which, and which may be left out.
func (c *catalogue) indexRewordings() {
	const mostSubstitutes = 8
	c.byBag = make(map[bag][]int32, len(c.names))
	for i := range c.names {
		key := bagOf(contentWords(c.names[i].words)...)
		c.byBag[key] = append(c.byBag[key], int32(i))
	}
	delete(c.byBag, 0)
	seen := map[string]map[string][]ontology.TermID{}
	note := func(word, other string, terms []ontology.TermID) {
		if word != "" {
			if seen[word] == nil {
				seen[word] = map[string][]ontology.TermID{}
			}
			seen[word][other] = append(seen[word][other], terms...)
		}
	}
	for s, terms := range c.swaps {
		if first, second, isSingle := s.singleWords(); isSingle {
			note(first, second, terms)
			note(second, first, terms)
		}
	}
	c.substitutes = make(map[string][]substitute, len(seen))
	for word, others := range seen {
		var all []substitute
		for _, other := range slices.Sorted(maps.Keys(others)) {
			slices.Sort(others[other])
			all = append(all, substitute{other, slices.Compact(others[other])})
		}
		slices.SortStableFunc(all, func(a, b substitute) int { return cmp.Compare(len(b.terms), len(a.terms)) })
		c.substitutes[word] = all[:min(len(all), mostSubstitutes)]
	}
}

// strength is from 0 to 1, by the number of terms that have the substitute, other than the one in question.
func (q *query) strength(s *substitute, term ontology.TermID) float32 {
	count := len(s.terms)
	for _, other := range appendNew([]ontology.TermID{term}, q.Hidden...) {
		if _, found := slices.BinarySearch(s.terms, other); found {
			count--
		}
	}
	return float32(count) / float32(count+2)
}

// reworded gives the terms that have the name's words in any order, with at most two of them substituted.
func (q *query) reworded() []ontology.TermID {
	const longest, most = 8, 6
	words := contentWords(q.name.words)
	if len(words) > longest {
		return nil
	}
	var found [3][]int32
	var search func(key bag, from, changes int)
	search = func(key bag, from, changes int) {
		found[changes] = append(found[changes], q.byBag[key]...)
		for i := from; i < len(words) && changes+1 < len(found); i++ {
			for _, s := range q.substitutes[words[i]] {
				if len(s.terms) > 1 {
					search(key-bagOf(words[i])+bagOf(s.word), i+1, changes+1)
				}
			}
		}
	}
	search(bagOf(words...), 0, 0)
	terms := q.termsNamed(slices.Concat(found[:]...))
	return terms[:min(len(terms), most)]
}

// alignment says what is left of two names when each word is matched with its like in the other.
type alignment struct {
	// extra and missing sum the rarity of what the request's name and the term's have unmatched, and worst is the worst match.
	extra, missing, worst float32
	name                  int32
}

func (a alignment) cost() float32 { return a.extra + a.missing }

// align finds the term's name that leaves least.
func (q *query) align(term ontology.TermID) alignment {
	const mostNames = 6
	e := q.numbers[term]
	var names []int32
	for number := e.label; number < e.end; number++ {
		if q.sees(&q.names[number]) {
			names = append(names, number)
		}
	}
	best := alignment{extra: 3, missing: 3, name: e.label}
	for _, number := range bestOf(names, mostNames, func(n int32) float32 { return q.scores[byQuick][n] + q.scores[bySpelling][n] }) {
		other := &q.names[number].phrase
		extra, missing := contentWords(q.name.without(other)), contentWords(other.without(&q.name))
		a := alignment{worst: 1, name: number}
		a.extra, a.missing = q.unmatched(extra, missing, term, &a.worst), q.unmatched(missing, extra, term, &a.worst)
		if a.cost() < best.cost() {
			best = a
		}
	}
	return best
}

func (q *query) unmatched(words, others []string, term ontology.TermID, worst *float32) (sum float32) {
	for _, word := range words {
		var match float32
		known := q.vocabulary.Of(word)
		for i := range known.substitutes {
			if s := &known.substitutes[i]; slices.Contains(others, s.word) {
				match = max(match, q.strength(s, term))
			} else if s.word == "" {
				match = max(match, q.strength(s, term)/2)
			}
		}
		for _, other := range others {
			likeness := max(sharedStem(word, other), encoder.Dot(known.quick, q.vocabulary.Of(other).quick))
			match = max(match, likeness*likeness)
		}
		sum, *worst = sum+float32((1-match)*(0.5+known.rarity/q.unknownRarity)), min(*worst, match)
	}
	return min(sum, 3)
}
