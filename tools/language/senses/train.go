package senses

import (
	"log"
	"math/rand/v2"
	"path/filepath"
	"sync"

	"espalier/tools/language/f32"
)

const (
	// heldOutEvery sets aside one document of SemCor in so many, for tuning.
	heldOutEvery   = 10
	labelledEpochs = 2
	// verdictsPerLabel keeps SemCor in the student's mind while it learns from the teacher.
	verdictsPerLabel = 12
	// corpusShare is how far the shipped priors lean from SemCor's, which is mostly fiction and news, to the corpus's.
	corpusShare = 0.5
)

// material is what the slow steps prepare.
type material struct {
	dictionary *dictionary
	glosses    *taggedText
	vocabulary *vocabulary
	vectors    f32.Matrix
	corpus     *exampleSet
	semcor     *exampleSet
}

func prepare(o Options) *material {
	m := &material{dictionary: must(readDictionary(o.WordNet))}
	corpus := sync.OnceValue(func() *taggedText {
		return once(o.Work, "corpus", func() *taggedText { return tagTexts(must(o.Data.Corpus())) })
	})
	m.glosses = once(o.Work, "glosses", func() *taggedText { return tagTexts(m.dictionary.texts()) })
	m.vocabulary = once(o.Work, "vocabulary", func() *vocabulary { return newVocabulary(corpus(), m.glosses) })
	m.vectors = once(o.Work, "vectors", func() f32.Matrix { return trainVectors(m.vocabulary, corpus(), m.glosses) })
	m.corpus = once(o.Work, "examples", func() *exampleSet { return corpusExamples(corpus(), m.vocabulary) })
	m.semcor = once(o.Work, "semcor", func() *exampleSet { return labelledExamples(readConcordance(o.Data, "wsd-semcor"), m.vocabulary) })
	return m
}

func isHeldOut(e *example) bool { return e.Document%heldOutEvery == heldOutEvery/2 }

func newKnowledge(m *material, work string) *knowledge {
	k := &knowledge{
		vectors: newTopicVectors(m.vectors, m.vocabulary), lines: newLineages(), usage: m.dictionary.linked(";u"), heldOut: tally{},
	}
	plain := m.corpus.subset(func(e *example) bool { return e.Right != nil })
	k.signatures = newSignatures(m.dictionary, m.glosses, plain, m.vocabulary, k.vectors)
	k.frames = once(work, "frames", func() frameModel { return trainFrames(plain, k.lines) })
	for range m.semcor.DocumentStarts {
		k.byDocument = append(k.byDocument, tally{})
	}
	for i := range m.semcor.Examples {
		if e := &m.semcor.Examples[i]; isHeldOut(e) {
			k.heldOut.add(e)
		} else {
			k.byDocument[e.Document].add(e)
		}
	}
	return k
}

// Train writes the model.
func Train(o Options) {
	m := prepare(o)
	k := newKnowledge(m, o.Work)
	semcor := m.semcor.subset(func(e *example) bool { return !isHeldOut(e) && isAmbiguous(e) })
	illustrations := glossExamples(m.glosses, m.vocabulary).subset(isAmbiguous)
	corpus := m.corpus.subset(func(e *example) bool { return e.Right == nil })
	heldOut, sample := m.semcor.subset(isHeldOut), labelledExamples(readSample(o.Data, filepath.Join(labelledFolder, "dev.tsv")), m.vocabulary)

	alone, inPassage := k.fitBlends(semcor)
	s := newStudent(k, alone)
	report := func(stage string, share float32) {
		log.Printf("%s: %.1f%% of held-out SemCor, %.1f%% of the tuning sample", stage, s.accuracy(heldOut, share), s.accuracy(sample, share))
	}
	report("signatures and frames", 0)

	random := rand.New(rand.NewPCG(5, 5))
	for range labelledEpochs {
		for _, i := range random.Perm(len(semcor.Examples) + len(illustrations.Examples)) {
			if i < len(semcor.Examples) {
				s.learnSemCor(semcor, &semcor.Examples[i])
			} else {
				s.learnGloss(illustrations, &illustrations.Examples[i-len(semcor.Examples)])
			}
		}
	}
	report("with SemCor's contexts", 0)

	verdicts := teach(s, inPassage, corpus)
	readShares(filepath.Join(labelledFolder, "shares.tsv")).impose(corpus, verdicts)
	for step, i := range random.Perm(len(corpus.Examples))[:len(corpus.Examples)*2/3] {
		s.learnVerdict(corpus, &corpus.Examples[i], verdicts.of(i))
		if step%verdictsPerLabel == 0 {
			s.learnSemCor(semcor, &semcor.Examples[random.IntN(len(semcor.Examples))])
		}
	}
	report("with the corpus", corpusShare)
	writeModel(o.Model, s, m, corpusShare)
}

// accuracy is the percentage of examples that get a right sense.
func (s *student) accuracy(set *exampleSet, share float32) float64 {
	right := set.subset(func(e *example) bool { return s.isRight(set, e, share) })
	return 100 * float64(len(right.Examples)) / float64(len(set.Examples))
}
