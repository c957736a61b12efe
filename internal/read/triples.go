package read

import (
	"espalier/internal/observation"
	"espalier/internal/read/phrase"
)

func (w *Worker) triples(*phrase.Sentence) []observation.Triple { return nil }
