package read

import (
	"encoding/binary"
	"slices"

	"espalier/internal/ontology"
	"espalier/internal/ontology/lexicon"
	"espalier/internal/read/observation"
)

// Asked is what reading looked up in the ontology: the steps between its sorted questions, as varints.
// It is nil where that is not known.
type Asked []byte

// Asked gives what the last Read looked up. WordNet has no releases, so nothing is noted of it.
func (w *Worker) Asked() Asked {
	if w.scope.Ontology.IsGeneral {
		return nil
	}
	return packQuestions(w.questions)
}

func packQuestions(questions []lexicon.Question) Asked {
	slices.Sort(questions)
	asked, last := Asked{}, lexicon.Question(0)
	for _, question := range slices.Compact(questions) {
		asked, last = binary.AppendUvarint(asked, uint64(question-last)), question
	}
	return asked
}

func (a Asked) questions(yield func(lexicon.Question) bool) {
	var question lexicon.Question
	for step, size := binary.Uvarint(a); size > 0; step, size = binary.Uvarint(a) {
		if question, a = question+lexicon.Question(step), a[size:]; !yield(question) {
			return
		}
	}
}

// Joined gives what was asked for some parts of a document together.
func Joined(parts []Asked) Asked {
	var questions []lexicon.Question
	for _, part := range parts {
		if part == nil {
			return nil
		}
		questions = slices.AppendSeq(questions, part.questions)
	}
	return packQuestions(questions)
}

// A Release is how an ontology differs from an earlier one, as far as reading can tell. Threads may share it.
type Release struct {
	changed map[lexicon.Question]bool
	// numbers holds one more than each earlier term's present id, by one more than its earlier one. That of a lost term is 0.
	numbers []int32
}

// Since compares two readers. It gives nil if they may differ on any document.
func (r *Reader) Since(earlier *Reader) *Release {
	before, now := earlier.scope.Ontology, r.scope.Ontology
	if before.IsGeneral || now.IsGeneral || r.keepsPaths != earlier.keepsPaths || !r.properties.Resembles(earlier.properties) {
		return nil
	}
	numbers := make([]int32, 1+len(before.Terms))
	isAlike := make([]bool, len(before.Terms))
	for old := range before.Terms {
		if id, found := now.ByIRI(before.Terms[old].IRI); found && now.Terms[id].IRI == before.Terms[old].IRI {
			numbers[1+old], isAlike[old] = 1+int32(id), r.properties.SuitsAlike(earlier.properties, ontology.TermID(old), id)
		}
	}
	alike := func(old, id ontology.TermID) bool { return isAlike[old] && numbers[1+old] == 1+int32(id) }
	return &Release{r.scope.Lexicon.Changes(earlier.scope.Lexicon, alike), numbers}
}

// Spares reports whether reading a document again would find the same, but for the numbers of the terms.
func (r *Release) Spares(asked Asked) bool {
	for question := range asked.questions {
		if r.changed[question] {
			return false
		}
	}
	return asked != nil
}

// Renumber gives the terms of a spared document's sentences their present numbers.
func (r *Release) Renumber(sentences []observation.Sentence) {
	for i := range sentences {
		sentences[i].EachTerm(func(number *int32) { *number = r.numbers[*number] })
	}
}
