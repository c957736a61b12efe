package propose

import (
	"cmp"
	"context"
	"hash/crc32"
	"slices"

	"espalier/internal/engine/logistic"
	"espalier/internal/ontology"
	"espalier/internal/weigh/place"
	"espalier/internal/weigh/taxonomy"
)

// trial is what a run learns by hiding some of the ontology's terms, one at a time, and placing them again.
type trial struct {
	// byMeaning is about the likely parents that a name does not end in, and byEnding about those that it does.
	byMeaning, byEnding surprise
	// These are in order, and say of each term how near its nearest neighbour was, how sure its place, and how likely it seemed
	// to be another term.
	nearness, sureness, sameness []float64
}

// surprise compares some probabilities with what came true.
type surprise struct{ excess, variance float64 }

func (s *surprise) add(probability float64, cameTrue bool) {
	if s.excess, s.variance = s.excess-probability, s.variance+float64(probability*(1-probability)); cameTrue {
		s.excess++
	}
}

// shift gives the change of log-odds that would have made the probabilities right. It is near 0 while they are few.
func (s surprise) shift() float64 {
	const caution = 4
	return s.excess / (s.variance + caution)
}

func (p *Proposals) tryOwnTerms(ctx context.Context) error {
	const likely = 0.25
	t, hidden := &p.trial, p.termsToHide()
	requests := make([]place.Request, len(hidden))
	for i, node := range hidden {
		requests[i] = place.Request{Name: p.graph.Label(node), Hidden: []ontology.TermID{ontology.TermID(node)}, Quick: true}
	}
	answers, err := p.Placer.Place(ctx, requests)
	for i, answer := range answers {
		for _, parent := range answer.Parents {
			if parent.Probability < likely {
				continue
			}
			outcomes := &t.byMeaning
			if p.endsIn(hidden[i], taxonomy.Node(parent.Class)) {
				outcomes = &t.byEnding
			}
			outcomes.add(parent.Probability, slices.Contains(p.Scope.Ontology.Terms[hidden[i]].Parents, parent.Class))
		}
		if len(answer.SameAs) > 0 {
			t.sameness = append(t.sameness, answer.SameAs[0].Probability)
		}
		t.nearness, t.sureness = append(t.nearness, answer.Nearest), append(t.sureness, surenessOf(&answer))
	}
	slices.Sort(t.nearness)
	slices.Sort(t.sureness)
	slices.Sort(t.sameness)
	return err
}

// termsToHide prefers the terms that are most like a missing one: leaves that the corpus uses. It draws by the names alone,
// so that one more document hardly changes the sample. A short text is not worth the time.
func (p *Proposals) termsToHide() []taxonomy.Node {
	const fewestNames, fewest, most = 200, 20, 120
	if len(p.Terms) < fewestNames {
		return nil
	}
	var nodes []taxonomy.Node
	terms := p.Scope.Ontology.Terms
	lots := make([]uint64, len(terms))
	for id := range terms {
		if !terms[id].IsOwn() || len(terms[id].Parents) == 0 {
			continue
		}
		nodes, lots[id] = append(nodes, taxonomy.Node(id)), uint64(crc32.ChecksumIEEE([]byte(terms[id].Label)))
		if len(p.Scope.Children()[id]) > 0 {
			lots[id] += 1 << 32
		}
		if p.Names.Of(taxonomy.Node(id)) == nil {
			lots[id] += 1 << 33
		}
	}
	if len(nodes) < fewest {
		return nil
	}
	slices.SortStableFunc(nodes, func(a, b taxonomy.Node) int { return cmp.Compare(lots[a], lots[b]) })
	return nodes[:min(len(nodes), most)]
}

// describe measures a name's answer against those of the hidden terms.
func (t *trial) describe(answer *place.Answer, v *logistic.Vector) {
	v.Add(shareAbove(t.nearness, answer.Nearest), "like/own terms with a nearer neighbour")
	v.Add(shareAbove(t.sureness, surenessOf(answer)), "like/own terms with a surer place")
}

func surenessOf(answer *place.Answer) float64 {
	if len(answer.Parents) == 0 {
		return 0
	}
	return answer.Parents[0].Under
}

func shareAbove(sorted []float64, value float64) float64 {
	below, _ := slices.BinarySearch(sorted, value)
	return float64(len(sorted)-below) / float64(max(len(sorted), 1))
}
