package support

import (
	"strings"

	"espalier/internal/language"
	"espalier/internal/language/sense"
)

// minKinship is the similarity of two phrases' words from which a small overlap is no accident.
const minKinship = 0.5

var (
	leadsAway    = language.WordSet("from out off")
	leadsTowards = language.WordSet("to into onto toward towards")
)

// wordings compares the phrases of relations. Pairs of arguments alone cannot tell "enters" from "leaves".
type wordings struct {
	relations []Relation
	vectors   map[int32]*sense.Vector
}

func (w *wordings) vector(relation int32) *sense.Vector {
	if w.vectors[relation] == nil {
		var content []string
		for word := range strings.FieldsSeq(w.relations[relation].Phrase) {
			if !language.IsFunctionWord(word) || word == "has" || word == "have" {
				content = append(content, word)
			}
		}
		vector := sense.VectorOf(strings.Join(content, " "))
		w.vectors[relation] = &vector
	}
	return w.vectors[relation]
}

// akin reports whether two phrases are used alike in text.
func (w *wordings) akin(a, b int32) bool { return w.vector(a).Similarity(w.vector(b)) >= minKinship }

// opposed reports whether one phrase leads towards its object and the other away from it,
// or the premise is in the past and the conclusion is not.
func (w *wordings) opposed(a, b int32) bool {
	if strings.HasPrefix(w.relations[a].Tags, "VBD") && !strings.HasPrefix(w.relations[b].Tags, "VBD") {
		return true
	}
	direction := func(relation int32) (sign int) {
		for word := range strings.FieldsSeq(w.relations[relation].Phrase) {
			if leadsAway(word) {
				sign = -1
			} else if leadsTowards(word) {
				sign = 1
			}
		}
		return sign
	}
	return direction(a)*direction(b) < 0
}
