package senses

import (
	"slices"

	"espalier/internal/language/sense"
	"espalier/internal/language/wordnet"
	"espalier/tools/language/f32"
)

// verdicts holds, for each example of a set, a probability for each of its candidates.
type verdicts struct {
	starts []int32
	values []float32
}

func (v *verdicts) of(example int) []float32 { return v.values[v.starts[example]:v.starts[example+1]] }

// teach labels the corpus with more than the student will ever have: the passage around each sentence,
// the other mentions of the noun in its document, and how common each sense turns out to be in the whole corpus.
func teach(s *student, inPassage blend, corpus *exampleSet) *verdicts {
	evidence, priors := &verdicts{starts: []int32{0}}, []float32{}
	passageOf, passages := s.vectors.passageTopics(corpus), inPassage.mix(s.signatures, passageWeights)
	// The sentence's signatures count for less once the passage is there.
	sentences := inPassage.mix(s.signatures, signatureWeights)
	f32.AddScaled(sentences.Data, s.blend.mix(s.signatures, signatureWeights).Data, -1)
	for i := range corpus.Examples {
		e := &corpus.Examples[i]
		s.read(corpus, e)
		passage := passageOf(e)
		for j, c := range s.candidates {
			evidence.values = append(evidence.values,
				s.scores[j]+f32.Dot(passage, passages.Row(int(c.Sense)))+f32.Dot(s.context[:sense.TopicWidth], sentences.Row(int(c.Sense))))
			priors = append(priors, s.semcorPrior(c, e.Variant, c.Entry == e.Plural))
		}
		evidence.starts = append(evidence.starts, int32(len(evidence.values)))
	}
	return settle(corpus, evidence, &verdicts{evidence.starts, priors})
}

// nounKey names examples that have the same candidates and priors, within a document or, with -1, anywhere.
type nounKey struct {
	entry, plural wordnet.Entry
	variant       sense.Variant
	document      int32
}

// groupExamples lists the examples that have each key, in the order of their first.
func groupExamples(set *exampleSet, key func(*example) nounKey) (groups [][]int) {
	numbers := map[nounKey]int{}
	for i := range set.Examples {
		k := key(&set.Examples[i])
		number, known := numbers[k]
		if !known {
			number, numbers[k], groups = len(groups), len(groups), append(groups, nil)
		}
		groups[number] = append(groups[number], i)
	}
	return groups
}

// settle pools the evidence within documents, since a word tends to keep one sense in a discourse (Gale et al. 1992),
// and then fits each noun's prior to the corpus by expectation maximisation (Saerens et al. 2002).
func settle(corpus *exampleSet, evidence, priors *verdicts) *verdicts {
	const (
		pooling      = 0.5
		rounds       = 3
		stubbornness = 5 // how many mentions SemCor's prior counts for
	)
	for _, group := range groupExamples(corpus, func(e *example) nounKey { return nounKey{e.Entry, e.Plural, e.Variant, e.Document} }) {
		if len(group) == 1 {
			continue
		}
		mean := make([]float32, len(evidence.of(group[0])))
		for _, i := range group {
			addTo(mean, evidence.of(i), 1/float32(len(group)))
		}
		weight := pooling * (1 - 1/float32(len(group)))
		for _, i := range group {
			scale(evidence.of(i), 1-weight/2)
			addTo(evidence.of(i), mean, weight)
		}
	}
	result := &verdicts{evidence.starts, make([]float32, len(evidence.values))}
	for _, group := range groupExamples(corpus, func(e *example) nounKey { return nounKey{e.Entry, e.Plural, e.Variant, -1} }) {
		first := priors.of(group[0])
		softmax(first)
		prior := slices.Clone(first)
		for _, i := range group {
			softmax(evidence.of(i))
		}
		for range rounds + 1 {
			next := make([]float32, len(prior))
			addTo(next, first, stubbornness)
			for _, i := range group {
				verdict, sum := result.of(i), float32(1e-30)
				for j, likelihood := range evidence.of(i) {
					verdict[j] = likelihood*prior[j] + 1e-9
					sum += verdict[j]
				}
				scale(verdict, 1/sum)
				addTo(next, verdict, 1)
			}
			scale(next, 1/(stubbornness+float32(len(group))))
			prior = next
		}
	}
	return result
}

// addTo is f32.AddScaled for short vectors of any length.
func addTo(sum, values []float32, factor float32) {
	for i, value := range values {
		sum[i] += value * factor
	}
}

// learnVerdict takes a step towards the teacher's probabilities.
func (s *student) learnVerdict(set *exampleSet, e *example, verdict []float32) {
	s.read(set, e)
	s.addPriors(e, 1)
	softmax(s.scores)
	for i := range s.scores {
		s.scores[i] = verdict[i] - s.scores[i]
	}
	s.learnVectors(e, s.scores, verdictRate)
	s.learnShifts(e, s.scores)
}
