package read

import (
	"espalier/internal/read/observation"
	"espalier/internal/read/phrase"
	"espalier/internal/read/statement"
)

// triples gives the relations that a sentence states between names.
func (w *Worker) triples(sentence *phrase.Sentence) []observation.Triple {
	if w.statements == nil {
		w.statements = statement.NewFinder()
	}
	return w.statements.Triples(sentence)
}
