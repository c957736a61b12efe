package place

import (
	"context"
	"slices"

	"espalier/internal/base/parallel"
	"espalier/internal/language/encoder"
	"espalier/internal/ontology"
)

// mostEmbedded is the number of terms up to which every label gets the network's vector. Beyond it, only those retrieved do.
const mostEmbedded = 25_000

// name is a label or a synonym.
type name struct {
	phrase
	text  string
	term  ontology.TermID
	scope ontology.Scope
	// quick is its static vector, until it is indexed.
	quick encoder.Vector
}

// numbers says where a term is in the indexes. One that is obsolete or has no name in words has no names.
type numbers struct {
	// The term's names are those from label up to end, and live is its place among the live terms.
	label, end, live int32
}

// entry is what is worked out about a term.
type entry struct {
	definition
	// gist is the static vector of the label and the definition, until it is indexed.
	gist encoder.Vector
}

// catalogue is the ontology, indexed.
type catalogue struct {
	terms   []ontology.Term
	numbers []numbers
	entries []entry
	links   [2][]links
	names   []name
	live    []ontology.TermID
	byKey   map[string][]int32
	// quickNames and spelling are numbered as names is; gists, labels, labelVectors and wording are numbered as live is.
	quickNames, gists, labels encoder.Index
	labelVectors              []encoder.Vector
	spelling, wording         *overlapIndex
	wordings                  map[wording]int32
	wordCounts                map[string]float32
	unknownRarity             float32
	cues                      map[cue][]ontology.TermID
	swaps                     map[swap][]ontology.TermID
	substitutes               map[string][]substitute
	byBag                     map[bag][]int32
	nameBags                  bagFilter
	labelBags                 []bag
	habits                    habits
	// field is the mean of all gists.
	field encoder.Vector
}

func newCatalogue(ctx context.Context, p *Placer) (*catalogue, error) {
	terms := p.ontology.Terms
	c := &catalogue{terms: terms, numbers: make([]numbers, len(terms)), entries: make([]entry, len(terms))}
	c.listNames(p.thorough)
	c.noteLiveLinks()
	err := parallel.For(ctx, p.jobs, len(c.live), func(i int) { c.describe(c.live[i], p.model) })
	if err != nil {
		return nil, err
	}
	parallel.Do(p.jobs,
		func() { c.indexWords(); c.indexCues() },
		c.indexSpelling,
		c.indexWording,
		func() { c.indexSwaps(); c.indexRewordings(); c.indexBags() },
		func() { c.indexQuickVectors(p.model) })
	if len(c.live) > mostEmbedded {
		return c, nil
	}
	labels := make([]string, len(c.live))
	for i, id := range c.live {
		labels[i] = c.label(id).text
	}
	c.labelVectors, err = p.embedAll(ctx, labels)
	for _, vector := range c.labelVectors {
		c.labels.Add(vector)
	}
	return c, err
}

// listNames numbers the live terms. A class of a missing import has only an id for a name, but its children may speak for it.
func (c *catalogue) listNames(withNameless bool) {
	parents, children := make([]links, len(c.terms)), make([]links, len(c.terms))
	c.links = [...][]links{upwards: parents, downwards: children}
	for i := range c.terms {
		parents[i].terms = c.terms[i].Parents
		for _, parent := range c.terms[i].Parents {
			children[parent].terms = append(children[parent].terms, ontology.TermID(i))
		}
	}
	for i := range c.terms {
		term, id := &c.terms[i], ontology.TermID(i)
		isKnownByChildren := withNameless && !term.Obsolete && len(children[id].terms) > 0
		if !isLive(term) && !isKnownByChildren {
			continue
		}
		c.numbers[id] = numbers{label: int32(len(c.names)), live: int32(len(c.live))}
		c.live = append(c.live, id)
		c.names = append(c.names, name{text: term.Label, term: id})
		for _, synonym := range term.Synonyms {
			c.names = append(c.names, name{text: synonym.Text, term: id, scope: synonym.Scope})
		}
		c.numbers[id].end = int32(len(c.names))
	}
}

func isLive(term *ontology.Term) bool {
	return !term.Obsolete && (!term.Unlabelled || !isIdentifier(term.Label))
}

func (c *catalogue) describe(id ontology.TermID, model *encoder.Model) {
	names := c.namesOf(id)
	for i := range names {
		text := readable(names[i].text)
		names[i].text, names[i].phrase, names[i].quick = text, newPhrase(text), model.Quick(text)
	}
	e := &c.entries[id]
	e.gist = names[0].quick
	if definition := predicateOf(names[0].text, c.terms[id].Definition); definition != "" {
		e.definition, e.gist = newDefinition(definition), gistOf(model, names[0].quick, definition)
	}
}

func gistOf(model *encoder.Model, name encoder.Vector, definition string) encoder.Vector {
	sum := make([]float32, len(name.Levels))
	name.AddTo(sum, 0.5)
	model.Quick(definition).AddTo(sum, 1)
	return encoder.NewVector(sum)
}

func (c *catalogue) indexWords() {
	c.byKey, c.wordCounts = make(map[string][]int32, len(c.names)), map[string]float32{}
	for i := range c.names {
		n := &c.names[i]
		c.byKey[n.key] = append(c.byKey[n.key], int32(i))
		for _, word := range n.words {
			c.wordCounts[word]++
		}
	}
	delete(c.byKey, "")
	c.unknownRarity = c.rarity("")
}

func (c *catalogue) indexSpelling() {
	sets := make([][]int32, len(c.names))
	for i := range c.names {
		sets[i] = trigramsOf(c.names[i].key)
	}
	c.spelling = newOverlapIndex(sets, trigrams)
}

func (c *catalogue) indexQuickVectors(model *encoder.Model) {
	for i := range c.names {
		c.quickNames.Add(c.names[i].quick)
		c.names[i].quick = encoder.Vector{}
	}
	sum := make([]float32, len(model.Quick("").Levels))
	for _, id := range c.live {
		c.gists.Add(c.entries[id].gist)
		c.entries[id].gist.AddTo(sum, 1)
		c.entries[id].gist = encoder.Vector{}
	}
	c.field = encoder.NewVector(sum)
}

func (c *catalogue) isLive(id ontology.TermID) bool { return c.numbers[id].end > 0 }

func (c *catalogue) label(id ontology.TermID) *name { return &c.names[c.numbers[id].label] }

func (c *catalogue) namesOf(id ontology.TermID) []name {
	return c.names[c.numbers[id].label:c.numbers[id].end]
}

// rarity is the weight of a word among the ontology's names.
func (c *catalogue) rarity(word string) float32 {
	return logOf(float32(len(c.names)+20) / (c.wordCounts[word] + 2))
}

// mention is a run of a phrase's words that is a name in the ontology.
type mention struct {
	first, last int
	names       []int32
}

// mentions lists a phrase's mentions from left to right, and of those that start together the longest first.
func (c *catalogue) mentions(p *phrase) []mention {
	const longest = 7
	var found []mention
	for first := range p.words {
		for last := min(len(p.words), first+longest); last > first; last-- {
			if key := p.span(first, last); len(key) > 2 && c.byKey[key] != nil {
				found = append(found, mention{first, last, c.byKey[key]})
			}
		}
	}
	return found
}

// spread gives at most count of the terms, evenly spaced, so that a huge family costs no more than a large one.
func spread[T any](terms []T, count int) []T {
	if len(terms) <= count {
		return terms
	}
	sample := make([]T, count)
	for i := range sample {
		sample[i] = terms[i*len(terms)/count]
	}
	return sample
}

func appendNew[T comparable](list []T, items ...T) []T {
	for _, item := range items {
		if !slices.Contains(list, item) {
			list = append(list, item)
		}
	}
	return list
}
