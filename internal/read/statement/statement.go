// Package statement picks, from a sentence's open triples, those that relate two names, and notes how they are put.
package statement

import (
	"slices"

	lang "espalier/internal/language"
	"espalier/internal/language/openie"
	"espalier/internal/read/observation"
	"espalier/internal/read/phrase"
)

// Finder holds scratch space, so it serves one goroutine.
type Finder struct {
	extractor *openie.Extractor
	sentence  *phrase.Sentence
	wording   wording
}

// NewFinder makes a finder with the built-in extractor.
func NewFinder() *Finder { return &Finder{extractor: openie.New()} }

// Triples gives a sentence's relations. It leaves out those that cannot be general truths about their subjects.
func (f *Finder) Triples(sentence *phrase.Sentence) []observation.Triple {
	f.sentence = sentence
	var found []observation.Triple
	triples := f.extractor.Statements(&sentence.Tree, isCarrier)
	for i := range triples {
		triple, usable := f.observe(&triples[i])
		if usable && !slices.ContainsFunc(found, func(other observation.Triple) bool {
			return other.Relation == triple.Relation && other.Subject.Name == triple.Subject.Name && other.Object.Name == triple.Object.Name
		}) {
			found = append(found, triple)
		}
	}
	return found
}

func (f *Finder) observe(t *openie.Triple) (observation.Triple, bool) {
	triple := observation.Triple{Confidence: float32(t.Confidence), Marks: t.Marks}
	w := &f.wording
	if t.Construction == openie.Controlled || f.restricts(t) || f.isIncomplete(t) || f.isCutOff(t) || !w.normalise(&f.sentence.Tree, t) {
		return triple, false
	}
	var named bool
	if triple.Subject, triple.SubjectCues, named = f.argument(t, t.Subject); !named || !isGeneral(triple.SubjectCues) {
		return triple, false
	}
	if triple.Object, triple.ObjectCues, named = f.argument(t, t.Object); !named || triple.Object.Name == triple.Subject.Name {
		return triple, false
	}
	triple.Cues = w.cues | f.clauseCues(t)
	if triple.Cues&observation.PastTense != 0 && triple.SubjectCues&(observation.Definite|observation.Indefinite) != 0 &&
		triple.SubjectCues&(observation.Named|observation.Topical) == 0 {
		return triple, false
	}
	if w.cues&observation.Turned != 0 {
		triple.Subject, triple.Object = triple.Object, triple.Subject
		triple.SubjectCues, triple.ObjectCues = triple.ObjectCues, triple.SubjectCues
		if !isGeneral(triple.SubjectCues) {
			return triple, false
		}
	}
	triple.Relation, triple.Tags = w.spell()
	return triple, true
}

// isGeneral is false of a subject that is only some of what its name names.
func isGeneral(cues observation.ArgumentCues) bool {
	return cues&(observation.Quantified|observation.Owned|observation.CutOf|observation.CutClause) == 0
}

// restricts reports whether the clause picks out some of a kind, as in "birds that eat fish", and so says nothing of the kind.
func (f *Finder) restricts(t *openie.Triple) bool {
	s := f.sentence
	if t.Construction != openie.Relative && t.Construction != openie.Participle || t.Defining {
		return false
	}
	clause := t.Top
	for s.Tokens[clause].Dep == lang.DepConj && s.Head(clause) != lang.None {
		clause = s.Head(clause)
	}
	return !openie.IsSetOff(&s.Tree, clause)
}
