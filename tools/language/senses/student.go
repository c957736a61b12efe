package senses

import (
	"slices"

	"espalier/internal/language/kernel"
	"espalier/internal/language/sense"
	"espalier/internal/language/wordnet"
	"espalier/tools/language/f32"
)

// The learning rates: for a person's label, for the teacher's verdict, and for a prior.
const (
	labelRate    = 0.4
	verdictRate  = 0.15
	shiftRate    = 0.3
	ancestorRate = 0.5 // of the rate of the sense itself
	placeRate    = 2
	inertia      = 2
)

// knowledge is all that is fixed before the student learns.
type knowledge struct {
	vectors    topicVectors
	signatures signatures
	frames     frameModel
	lines      lineages
	usage      func(wordnet.Synset) []wordnet.Synset // labels such as "slang"
	heldOut    tally
	byDocument []tally // of SemCor
}

// student is the model that ships, in floating point. A sense's vector is what the blend makes of its signatures,
// plus a learned vector for each member of its lineage.
type student struct {
	*knowledge
	blend  blend
	base   f32.Matrix
	shared rows
	// places goes on learning the frame model's table.
	places rows
	// shifts move the priors from SemCor's to those of the corpus.
	shifts map[use]*shift

	// The example in hand.
	context    [sense.Width]float32
	candidates []sense.Candidate
	scores     []float32
	priors     map[priorKey]float32
}

type priorKey struct {
	use
	variant     sense.Variant
	isOwnPlural bool
}

// shift has a term for each variant, and last one for them all.
type shift struct {
	terms, squares [sense.VariantCount + 1]float32
}

func (s *shift) of(variant sense.Variant) float32 {
	if s == nil {
		return 0
	}
	return s.terms[variant] + s.terms[sense.VariantCount]
}

// frameScale brings a frame to about the length of a topic, so that one learning rate suits both.
const frameScale = 0.25

func newStudent(k *knowledge, b blend) *student {
	s := &student{
		knowledge: k, blend: b, base: f32.New(wordnet.Count()+1, sense.Width), shared: newRows(len(k.lines)+lexfileRows, sense.Width),
		places: rows{k.frames.Places, make([]float32, sense.FrameRows)}, shifts: map[use]*shift{}, priors: map[priorKey]float32{},
	}
	topics := b.mix(k.signatures, signatureWeights)
	for synset := 1; synset < s.base.Rows; synset++ {
		row := s.base.Row(synset)
		copy(row, topics.Row(synset))
		sumRows(row[sense.TopicWidth:], k.frames.Kinds, k.lines[synset])
		scale(row[sense.TopicWidth:], b[frameWeight]/frameScale)
	}
	return s
}

// read takes up an example, and sets scores to what its context says for each candidate.
func (s *student) read(set *exampleSet, e *example) {
	s.vectors.sentenceTopic(s.context[:sense.TopicWidth], set, e)
	frame := s.context[sense.TopicWidth:]
	clear(frame)
	sumRows(frame, s.frames.Places, e.Frame[:])
	scale(frame, frameScale)
	s.candidates, s.scores = e.candidates(s.candidates), s.scores[:0]
	for _, c := range s.candidates {
		score := f32.Dot(s.context[:], s.base.Row(int(c.Sense)))
		for _, row := range s.lines[c.Sense] {
			if s.shared.squares[row] > 0 {
				score += f32.Dot(s.context[:], s.shared.Row(int(row)))
			}
		}
		s.scores = append(s.scores, score)
	}
}

// semcorPrior is the blend's prior.
func (s *student) semcorPrior(c sense.Candidate, variant sense.Variant, isOwnPlural bool) float32 {
	key := priorKey{use{c.Entry, c.Sense}, variant, isOwnPlural}
	prior, known := s.priors[key]
	if !known {
		prior = s.blend.prior(c, variant, isOwnPlural, s.heldOut) + s.fixedPrior(c, variant)
		s.priors[key] = prior
	}
	return prior
}

// prior has the given share of the shift towards the corpus.
func (s *student) prior(c sense.Candidate, variant sense.Variant, isOwnPlural bool, share float32) float32 {
	return s.semcorPrior(c, variant, isOwnPlural) + share*s.shifts[use{c.Entry, c.Sense}].of(variant)
}

func (s *student) addPriors(e *example, share float32) {
	for i, c := range s.candidates {
		s.scores[i] += s.prior(c, e.Variant, c.Entry == e.Plural, share)
	}
}

// learnSemCor takes a step on an example of SemCor, whose own document's counts are kept from the prior.
func (s *student) learnSemCor(set *exampleSet, e *example) {
	s.read(set, e)
	for i, c := range s.candidates {
		s.scores[i] += s.blend.prior(c, e.Variant, c.Entry == e.Plural, s.heldOut, s.byDocument[e.Document])
	}
	s.learnVectors(e, misses(s.scores, s.candidates, e), labelRate)
}

// learnGloss takes a step on one of WordNet's examples, in which all senses are about equally likely.
func (s *student) learnGloss(set *exampleSet, e *example) {
	s.read(set, e)
	s.learnVectors(e, misses(s.scores, s.candidates, e), labelRate)
}

func (s *student) learnVectors(e *example, misses []float32, rate float32) {
	var change [sense.FrameWidth]float32
	for i, miss := range misses {
		if miss*miss < 1e-4 {
			continue
		}
		line := s.lines[s.candidates[i].Sense]
		f32.AddScaled(change[:], s.base.Row(int(s.candidates[i].Sense))[sense.TopicWidth:], miss)
		for depth, row := range line {
			f32.AddScaled(change[:], s.shared.Row(int(row))[sense.TopicWidth:], miss)
			weight := float32(1)
			if depth < len(line)-1 {
				weight = ancestorRate
			}
			s.shared.step(int(row), s.context[:], miss, miss*miss, rate*weight, inertia)
		}
	}
	size := f32.Dot(change[:], change[:])
	for _, row := range e.Frame {
		s.places.step(int(row), change[:], 1, size, rate*placeRate, inertia)
	}
}

func (s *student) learnShifts(e *example, misses []float32) {
	for i, miss := range misses {
		key := use{s.candidates[i].Entry, s.candidates[i].Sense}
		if s.shifts[key] == nil {
			s.shifts[key] = &shift{}
		}
		shift := s.shifts[key]
		for _, term := range [...]sense.Variant{e.Variant, sense.VariantCount} {
			shift.squares[term] += miss * miss
			shift.terms[term] += shiftRate * miss / sqrt(shift.squares[term]+1)
		}
	}
}

// isRight says whether the student chooses a right sense.
func (s *student) isRight(set *exampleSet, e *example, share float32) bool {
	s.read(set, e)
	s.addPriors(e, share)
	return slices.Contains(e.Right, s.candidates[kernel.Best(s.scores)].Sense)
}
