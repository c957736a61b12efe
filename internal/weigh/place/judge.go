package place

import (
	"context"
	"encoding/binary"
	"slices"
	"strings"

	"espalier/internal/language/encoder"
	"espalier/internal/ontology"
)

// The wording of a pair is that on which tools/encoder trains the network.
const definitionWords, classDefinitionWords, contextWords = 18, 10, 8

// A relation is one answer of the network to a name beside a class.
type relation int

const (
	same relation = iota
	direct
	under
	unrelated
)

var relationNames = [...]string{same: "same", direct: "direct", under: "under", unrelated: "unrelated"}

// verdict holds the probability of each relation.
type verdict [len(relationNames)]float32

func (v verdict) logOdds(r relation) float32 { return logOf((v[r] + 1e-4) / (1 - v[r] + 1e-4)) }

// AppendBinary appends the probabilities.
func (v *verdict) AppendBinary(data []byte) ([]byte, error) {
	return binary.Append(data, binary.LittleEndian, v[:])
}

// UnmarshalBinary reads what AppendBinary wrote.
func (v *verdict) UnmarshalBinary(data []byte) error {
	_, err := binary.Decode(data, binary.LittleEndian, v[:])
	return err
}

// asked words the request for the network.
func (q *query) asked() string {
	switch {
	case q.Definition != "":
		return q.Name + ": " + opening(q.Definition, definitionWords)
	case strings.TrimSpace(q.Sentence) != "":
		return q.Name + " | " + around(q.Name, q.Sentence)
	}
	return q.Name
}

// around gives the words of a sentence that stand near a name, or its first words if the name is not found.
func around(name, sentence string) string {
	words, nameWords := strings.Fields(sentence), strings.Fields(strings.ToLower(name))
	start, longest := 0, 0
	for i := range words {
		matched := 0
		for matched < min(len(nameWords), len(words)-i) && strings.Contains(strings.ToLower(words[i+matched]), nameWords[matched]) {
			matched++
		}
		if matched > longest {
			start, longest = i, matched
		}
	}
	start = max(0, start-contextWords)
	return strings.Join(words[start:min(len(words), start+2*contextWords+len(nameWords))], " ")
}

// shown words a class for the network: "label < parent < grandparent > child, child".
func (q *query) shown(c *candidate) string {
	text, above := c.name.text, c.term
	for range 2 {
		if parents := q.parentsOf(above); len(parents) > 0 {
			above = parents[0]
			text += " < " + q.label(above).text
		}
	}
	if children := q.nearestChildren(c.term); len(children) > 0 {
		return text + " > " + strings.Join(children, ", ")
	}
	if definition := predicateOf(q.label(c.term).text, q.ontology.Definition(c.term)); definition != "" {
		text += " = " + opening(definition, classDefinitionWords)
	}
	return text
}

// nearestChildren gives the labels of the two children that are most like the name.
func (q *query) nearestChildren(class ontology.TermID) []string {
	all := q.childrenOf(class)
	children := slices.Clone(spread(all, mostChildren))
	for _, neighbour := range q.neighbours {
		if _, found := slices.BinarySearch(all, neighbour.term); found {
			children = appendNew(children, neighbour.term)
		}
	}
	var labels []string
	for _, child := range bestOf(children, 2, q.nearness) {
		labels = append(labels, q.label(child).text)
	}
	return labels
}

// nearness orders terms by the best likeness that is at hand.
func (q *query) nearness(term ontology.TermID) float32 {
	if e := q.known(term); e != nil && e.likeness != nil {
		return e.likeness.by[byName]
	}
	if len(q.scores[byQuick]) > 0 {
		return q.scores[byQuick][q.numbers[term].label] - 1
	}
	return encoder.Dot(q.quick, q.quickOf(q.label(term).text))
}

func (q *query) judge(asked string, candidates []*candidate) []verdict {
	pairs := make([]string, len(candidates))
	for i, c := range candidates {
		pairs[i] = q.pair(asked, c)
	}
	return q.verdictsOn(pairs)
}

// pair gives the network's two texts, a line each.
func (q *query) pair(asked string, c *candidate) string { return asked + "\n" + q.shown(c) }

func (w *worker) verdictsOn(pairs []string) []verdict {
	return w.memory.verdicts.Of(pairs, w.newVerdicts)
}

func (w *worker) newVerdicts(texts []string) []verdict {
	pairs := make([]encoder.Pair, len(texts))
	for i, text := range texts {
		pairs[i].First, pairs[i].Second, _ = strings.Cut(text, "\n")
	}
	verdicts := make([]verdict, len(pairs))
	for i, logits := range w.network.Judge("relation", pairs) {
		var sum float32
		for _, logit := range logits {
			sum += expOf(logit)
		}
		for r, logit := range logits {
			verdicts[i][r] = expOf(logit) / sum
		}
	}
	return verdicts
}

// addJudgements adds to the finalists' features the first ranker's result, and the network's on those that it judges.
func (q *query) addJudgements(finalists, judged []*candidate, asked string, wanted relation) {
	verdicts := q.judge(asked, judged)
	var mean, weights float32
	for i, v := range verdicts {
		mean, weights = mean+float32(v.logOdds(wanted)*judged[i].prior), weights+judged[i].prior
	}
	mean /= weights + 1e-9
	for _, c := range finalists {
		c.add(logOddsOf(c.prior), "first ranker's log odds")
		c.add(c.prior, "first ranker's probability")
		c.add(finalists[0].prior, "first ranker's best")
		i := slices.Index(judged, c)
		var logOdds verdict
		var lead float32
		if i >= 0 {
			for r := range logOdds {
				logOdds[r] = verdicts[i].logOdds(relation(r))
			}
			lead = logOdds[wanted] - mean
		}
		c.flag(i >= 0, "judged")
		for r, name := range relationNames {
			c.add(logOdds[r], "judged", name)
		}
		c.add(lead, "judged better than the others")
		c.add(mean, "judgement of the best")
	}
}

// Use is a word in a sentence, and a class that it may stand for.
type Use struct {
	Word, Sentence string
	Class          ontology.TermID
}

// Meaning holds the network's probabilities, from even odds, that a word means a class or something below it.
type Meaning struct{ Same, Under float64 }

// Means judges each use.
func (p *Placer) Means(ctx context.Context, uses []Use) ([]Meaning, error) {
	meanings := make([]Meaning, len(uses))
	err := p.eachBlock(ctx, len(uses), func(w *worker, first, last int) {
		var pairs []string
		var places []int
		for i := first; i < last; i++ {
			use := uses[i]
			if !w.isLive(use.Class) {
				continue
			}
			q := w.newQuery(Request{Name: use.Word, Sentence: use.Sentence})
			c := &candidate{term: use.Class, name: q.label(use.Class)}
			for _, number := range q.byKey[q.name.key] {
				if q.names[number].term == use.Class {
					c.name = &q.names[number]
				}
			}
			pairs, places = append(pairs, q.pair(q.asked(), c)), append(places, i)
		}
		for i, v := range w.verdictsOn(pairs) {
			meanings[places[i]] = Meaning{Same: float64(v[same]), Under: float64(v[direct] + v[under])}
		}
	})
	return meanings, err
}
