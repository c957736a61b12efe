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
	cueKinds
)

var cueNames = [cueKinds]string{"head", "ending", "beginning", "suffix", "all but one word", "word", "opening", "defining word"}

func cuesOf(name, definition *phrase) []cue {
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
		if len(defining) < firstDefiningWords && !language.IsFunctionWord(word) {
			defining = append(defining, word)
			cues = appendNew(cues, cue{sameDefiningWord, word})
		}
	}
	if len(defining) > 1 {
		cues = append(cues, cue{sameOpening, defining[0] + " " + defining[1]})
	}
	return cues
}

// habits holds how this ontology's editors write, as shares of its terms.
type habits struct {
	endsInParent, definedByParent, defined, parentsATerm float32
}

func (c *catalogue) indexCues() {
	c.cues = make(map[cue][]ontology.TermID, 2*len(c.live))
	var placed, ending, defined, citing, parents float32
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
	}
	c.habits = habits{(ending + 1) / (placed + 4), (citing + 1) / (defined + 3), defined / (placed + 1), (parents + 1) / (placed + 1)}
}

// followCues lets the terms that share a cue with the name vote for their parents.
func (q *query) followCues() {
	const mostVoters, mostNominated = 120, 3
	votes := map[ontology.TermID]float32{}
	for _, cue := range cuesOf(&q.name, &q.definition) {
		clear(votes)
		var voters float32
		var classes []ontology.TermID
		for _, voter := range spread(q.cues[cue], mostVoters) {
			if q.isHidden(voter) {
				continue
			}
			voters++
			for _, parent := range q.parentsOf(voter) {
				if votes[parent]++; votes[parent] == 1 {
					classes = append(classes, parent)
				}
			}
		}
		sortByScore(classes, func(class ontology.TermID) float32 { return votes[class] })
		q.cueVoters[cue.kind] = max(q.cueVoters[cue.kind], voters)
		for rank, class := range classes {
			share := votes[class] / (voters + 1)
			if share < 0.02 {
				break
			}
			e := q.evidenceFor(class)
			e.cueShares[cue.kind] = max(e.cueShares[cue.kind], share)
			e.cueSums[cue.kind] += share
			if rank < mostNominated && share > 0.1 {
				q.nominate(class)
			}
		}
	}
}
