package scoretriples

import (
	"slices"
	"strings"

	"espalier/internal/language"
	"espalier/internal/language/wordnet"
	"espalier/internal/ontology/lexicon"
	"espalier/internal/ontology/scope"
	"espalier/internal/read/phrase"
	"espalier/internal/weigh/support"
)

var (
	isDeterminer = language.WordSet("a an the")
	// endsHead is true of the words after which a phrase only describes its head.
	endsHead = language.WordSet("of in on at for with from to that which who by")
)

// terms numbers the arguments of a table. Spellings of one name share a number.
type terms struct {
	document *phrase.Document
	names    []phrase.Name
	byCell   map[string]int32
	byKey    map[string]int32
}

func newTerms(s *scope.Scope) *terms {
	return &terms{document: phrase.NewDocument(s), byCell: map[string]int32{}, byKey: map[string]int32{}}
}

func (t *terms) number(cell string) int32 {
	if id, known := t.byCell[cell]; known {
		return id
	}
	name := t.name(cell)
	key := lexicon.Key(name.Name)
	id, known := t.byKey[key]
	if !known {
		id = int32(len(t.names))
		t.names, t.byKey[key] = append(t.names, name), id
	}
	t.byCell[cell] = id
	return id
}

// name reads a cell as a noun phrase: without its article, in the singular, and linked by its head.
func (t *terms) name(cell string) phrase.Name {
	words := strings.Fields(strings.ReplaceAll(cell, "_", " "))
	if len(words) == 0 {
		words = []string{cell}
	}
	if len(words) > 1 && isDeterminer(strings.ToLower(words[0])) {
		words = words[1:]
	}
	name := t.link(words)
	end := 1 + slices.IndexFunc(words[1:], endsHead)
	if name.Whole || name.Term != 0 || end == 0 {
		return name
	}
	name = t.link(words[:end])
	name.Name, name.Whole, name.Term = name.Name+" "+strings.Join(words[end:], " "), false, 0
	return name
}

func (t *terms) link(words []string) phrase.Name {
	var name phrase.Name
	name.Name = strings.Join(words, " ")
	if !lexicon.IsAbbreviation(name.Name) {
		// A table's capitals are no sign of a proper name, and its lower case is none of a common one.
		name.Name = strings.ToLower(name.Name)
	}
	last := lexicon.LastWord(name.Name)
	if singular := lexicon.Singular(last); singular != last && timesTagged(wordnet.Lookup(singular)) >= timesTagged(wordnet.Lookup(last)) &&
		(len(words) == 1 || !wordnet.Has(name.Name, wordnet.Noun)) {
		name.Name = strings.TrimSuffix(name.Name, last) + singular
	}
	if senses := wordnet.Senses(name.Name); len(senses) > 0 && senses[0].IsInstance() {
		name.Name = strings.ToUpper(name.Name[:1]) + name.Name[1:]
	}
	t.document.Link(&name, func() wordnet.Synset { return wordnet.NoSynset })
	return name
}

// timesTagged says how common a noun is, or is -1 if WordNet lacks it.
func timesTagged(entry wordnet.Entry) int {
	times := -1
	for _, sense := range entry.Senses() {
		times = max(times, 0) + entry.TagCount(sense)
	}
	return times
}

// chooseSenses gives each name the sense that the pool votes for. A rarer sense has to win clearly.
func (t *terms) chooseSenses(triples []support.Triple) {
	senses := make([][]wordnet.Synset, len(t.names))
	for i := range t.names {
		senses[i] = t.names[i].Senses
	}
	for i, votes := range support.SenseVotes(triples, senses) {
		best, bestScore := 0, float32(0)
		for rank, vote := range votes {
			const benefitOfDoubt, rankPenalty = 0.1, 0.5
			if score := (vote + benefitOfDoubt) / (1 + rankPenalty*float32(rank)); score > bestScore {
				best, bestScore = rank, score
			}
		}
		if best > 0 {
			t.document.Link(&t.names[i], func() wordnet.Synset { return senses[i][best] })
		}
	}
}
