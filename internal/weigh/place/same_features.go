package place

import (
	"slices"
	"strings"
	"unicode"

	"espalier/internal/language/encoder"
	"espalier/internal/language/wordnet"
	"espalier/internal/ontology"
	"espalier/internal/ontology/lexicon"
)

// describeDifference looks at the words in which two names differ.
func (q *query) describeDifference(r *row, other *name) {
	extra, missing := q.name.without(&other.phrase), other.without(&q.name)
	r.add(q.covered(&q.name, &other.phrase), "its words in the term")
	r.add(q.covered(&other.phrase, &q.name), "the term's words in it")
	r.add(q.unsharedLikeness(&q.name, &other.phrase), "likeness of the other words")
	r.flag(len(extra)+len(missing) == 0, "same words")
	r.flag(strings.ReplaceAll(q.name.key, " ", "") == strings.ReplaceAll(other.key, " ", ""), "same letters")
	r.flag(bagOf(contentWords(q.name.words)...) == bagOf(contentWords(other.words)...), "same words of content")
	r.flag(len(contentWords(extra)) == 0 && len(contentWords(missing)) > 0, "the term adds words")
	r.flag(len(contentWords(extra)) > 0 && len(contentWords(missing)) == 0, "it adds words")
	r.flag(q.name.headWord() == other.headWord(), "same head")
	r.flag(strings.HasSuffix(q.name.key, " "+other.key), "ends in the term")
	r.flag(strings.HasSuffix(other.key, " "+q.name.key), "the term ends in it")
	r.flag(q.name.key == other.initials() || other.key == q.name.initials(), "initials")
	r.flag(lexicon.IsAbbreviation(q.Name), "abbreviation")
	r.flag(other.scope != ontology.Exact, "inexact synonym")
	r.flag(areSynonyms(q.senses(strings.Join(extra, " ")), q.senses(strings.Join(missing, " "))), "the other words are synonyms")
	r.count(len(q.name.words), "words")
	r.count(len(other.words), "the term's words")
	r.count(q.timesSwapped(extra, missing, other.term), "terms with this swap")
	r.count(q.timesContrasted(extra, missing)+q.timesContrasted(missing, extra), "terms that this swap tells apart")
	q.describeLeftOver(r, extra, missing, "extra")
	q.describeLeftOver(r, missing, extra, "missing")
}

// describeLeftOver says how much the words that one name has alone matter, and whether the other has their like.
func (q *query) describeLeftOver(r *row, words, others []string, kind string) {
	var rarest, unmatched float32
	worstCosine, worstStem := float32(1), float32(1)
	var numbered, negated bool
	for _, word := range words {
		var cosine, stem float32
		known := q.vocabulary.Of(word)
		for _, other := range others {
			cosine, stem = max(cosine, encoder.Dot(known.quick, q.vocabulary.Of(other).quick)), max(stem, sharedStem(word, other))
		}
		rarity := known.rarity / q.unknownRarity
		rarest, unmatched = max(rarest, rarity), unmatched+float32(rarity*(1-max(cosine, stem)))
		worstCosine, worstStem = min(worstCosine, cosine), min(worstStem, stem)
		numbered = numbered || len(word) == 1 || strings.ContainsFunc(word, unicode.IsDigit)
		negated = negated || lexicon.IsPrivative(word)
	}
	r.count(len(words), kind, "words")
	r.flag(len(words) == 0, "no", kind, "word")
	r.add(rarest, "rarest", kind, "word")
	r.add(min(unmatched, 3), "unmatched", kind, "words")
	r.add(worstCosine, "worst cosine of", kind, "words")
	r.add(worstStem, "worst stem of", kind, "words")
	r.flag(numbered, kind, "number")
	r.flag(negated, kind, "negation")
}

func sharedStem(a, b string) float32 {
	n := 0
	for n < min(len(a), len(b)) && a[n] == b[n] {
		n++
	}
	return share(n, max(len(a), len(b)))
}

func areSynonyms(a, b []wordnet.Synset) bool {
	return slices.ContainsFunc(a, func(sense wordnet.Synset) bool { return slices.Contains(b, sense) })
}

// describeNames looks at all the term's names, and at its kin among the nearest terms.
func (q *query) describeNames(r *row, like *likeness, nearest []*likeness) {
	var all phrase
	var seen, children, siblings int
	var synonym, spelled bool
	senses := q.senses(q.name.key)
	names := q.namesOf(like.term)
	for i := range names {
		if n := &names[i]; q.sees(n) {
			seen++
			all.words, all.marks = append(all.words, n.words...), all.marks|n.marks
			synonym = synonym || len(senses) > 0 && areSynonyms(senses, q.senses(n.key))
			spelled = spelled || n.key == q.name.key
		}
	}
	parents := q.parentsOf(like.term)
	for _, other := range nearest {
		above := q.parentsOf(other.term)
		children += int(truth(slices.Contains(above, like.term)))
		siblings += int(truth(other != like && len(parents) > 0 && slices.Contains(above, parents[0])))
	}
	r.add(q.covered(&q.name, &all), "its words in any name")
	r.add(q.scores[byQuick][like.names[0]], "quick likeness of the label")
	r.add(q.covered(&q.name, &q.entries[like.term].phrase), "its words in the definition")
	r.flag(q.label(like.term).holds(&q.name), "the label holds it")
	r.flag(seen > 1, "has synonyms")
	r.flag(synonym, "synonyms in WordNet")
	r.flag(spelled, "an inexact synonym is the name")
	r.flag(len(senses) > 0, "in WordNet")
	r.count(children, "children among the nearest")
	r.count(siblings, "siblings among the nearest")
	r.count(min(len(q.live), 1000), "terms")
}
