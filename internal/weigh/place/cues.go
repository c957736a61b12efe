package place

import (
	"slices"
	"strings"

	"espalier/internal/language"
	"espalier/internal/ontology"
)

// A cue is something that terms can have in common. Where those that have it went tells where a new one goes.
type cue struct {
	kind cueKind
	text string
}

type cueKind uint8

const (
	sameHead cueKind = iota
	sameEnding
	sameBeginning
	sameSuffix
	sameButOneWord
	sameWord
	sameOpening
	sameDefiningWord
	sameGenus
	sameGenusHead
	// citedBy is the cue of the terms whose definitions hold the name.
	citedBy
	cueKinds
)

var cueNames = [cueKinds]string{
	"head", "ending", "beginning", "suffix", "all but one word", "word", "opening", "defining word", "genus", "head of the genus",
	"name in the definition",
}

func cuesOf(name *phrase, definition *definition) []cue {
	count := len(name.words)
	if count == 0 {
		return nil
	}
	head := name.headWord()
	cues := []cue{{sameHead, head}}
	if len(head) > 5 {
		cues = append(cues, cue{sameSuffix, head[len(head)-4:]})
	}
	if count > 1 {
		cues = append(cues, cue{sameBeginning, name.words[0]}, cue{sameEnding, name.span(count-2, count)})
	}
	for i, word := range name.words {
		if count > 2 {
			cues = append(cues, cue{sameButOneWord, strings.Join(slices.Concat(name.words[:i], []string{"_"}, name.words[i+1:]), " ")})
		}
		if !language.IsFunctionWord(word) {
			cues = appendNew(cues, cue{sameWord, word})
		}
	}
	const firstDefiningWords = 5
	var defining []string
	for _, word := range definition.words {
		if len(defining) < firstDefiningWords && !language.IsFunctionWord(word) && !endsPhrase(word) {
			defining = append(defining, word)
			cues = appendNew(cues, cue{sameDefiningWord, word})
		}
	}
	if len(defining) > 1 {
		cues = append(cues, cue{sameOpening, defining[0] + " " + defining[1]})
	}
	if genus := &definition.genus; genus.key != "" {
		cues = append(cues, cue{sameGenus, genus.key}, cue{sameGenusHead, genus.headWord()})
	}
	return cues
}

// habits holds how this ontology's editors write, as shares of its terms.
type habits struct {
	endsInParent, definedByParent, genusIsParent, defined, parentsATerm float32
}

func (c *catalogue) indexCues() {
	c.cues = make(map[cue][]ontology.TermID, 2*len(c.live))
	var placed, ending, defined, citing, byGenus, parents float32
	for _, id := range c.live {
		if len(c.terms[id].Parents) == 0 {
			continue
		}
		label, definition := &c.label(id).phrase, &c.entries[id].definition
		for _, cue := range cuesOf(label, definition) {
			c.cues[cue] = append(c.cues[cue], id)
		}
		anyParent := func(has func(text, key string) bool, text string) float32 {
			return truth(slices.ContainsFunc(c.terms[id].Parents, func(p ontology.TermID) bool { return c.isLive(p) && has(text, c.label(p).key) }))
		}
		placed++
		parents += float32(len(c.terms[id].Parents))
		defined += truth(definition.key != "")
		ending += anyParent(strings.HasSuffix, label.key)
		citing += anyParent(strings.Contains, definition.key)
		byGenus += anyParent(strings.HasSuffix, definition.genus.key)
	}
	c.habits = habits{
		(ending + 1) / (placed + 4), (citing + 1) / (defined + 3), (byGenus + 0.5) / (defined + 3),
		defined / (placed + 1), (parents + 1) / (placed + 1),
	}
}

// followCues lets the terms that share a cue with the name vote for their parents.
func (q *query) followCues() {
	for _, cue := range cuesOf(&q.name, &q.definition) {
		q.poll(cue.kind, q.cues[cue])
	}
	const mostNominated = 4
	citing := q.termsCiting()
	for _, term := range citing {
		q.evidenceFor(term).cites = 1 / float32(len(citing))
	}
	q.nominate(citing[:min(len(citing), mostNominated)]...)
	q.poll(citedBy, citing)
}

// termsCiting gives terms whose definitions hold the name, the most alike first.
func (q *query) termsCiting() []ontology.TermID {
	const mostRead = 200
	var holders []int32
	for _, token := range q.wordingOf(&q.name, &phrase{}) {
		if others := q.wording.holders[token]; holders == nil || len(others) < len(holders) {
			holders = others
		}
	}
	var citing []ontology.TermID
	for _, number := range spread(holders, mostRead) {
		if term := q.live[number]; !q.isHidden(term) && q.entries[term].holds(&q.name) {
			citing = append(citing, term)
		}
	}
	sortByScore(citing, func(term ontology.TermID) float32 { return q.scores[byGist][q.numbers[term].live] })
	return citing
}

func (q *query) poll(kind cueKind, terms []ontology.TermID) {
	const mostVoters, mostNominated, leastShare = 80, 3, 0.02
	var voters float32
	var classes []*evidence
	for _, voter := range spread(terms, mostVoters) {
		if q.isHidden(voter) {
			continue
		}
		voters++
		for _, parent := range q.parentsOf(voter) {
			e := q.evidenceFor(parent)
			if e.votes++; e.votes == 1 {
				classes = append(classes, e)
			}
		}
	}
	q.cueVoters[kind] = max(q.cueVoters[kind], voters)
	for _, e := range bestOf(classes, mostNominated, func(e *evidence) float32 { return e.votes }) {
		if e.votes/(voters+1) > 0.1 {
			q.nominate(e.class)
		}
	}
	for _, e := range classes {
		if share := e.votes / (voters + 1); share >= leastShare {
			e.cueShares[kind] = max(e.cueShares[kind], share)
			e.cueSums[kind] += share
		}
		e.votes = 0
	}
}
