package export

import (
	"fmt"
	"slices"
	"strconv"

	"espalier/internal/fact"
	"espalier/internal/ontology"
	"espalier/internal/output/change"
)

const (
	confidenceProperty = ontology.VocabularyNamespace + "confidence"
	evidenceProperty   = ontology.VocabularyNamespace + "evidence"
	factProperty       = ontology.VocabularyNamespace + "fact"
	statusProperty     = ontology.VocabularyNamespace + "status"
	sourceProperty     = dcTerms + "source"
)

// confidence has few digits, so that a diff does not show every slight change of a probability.
func confidence(f *fact.Fact) string {
	if f.ID == "" {
		return ""
	}
	return strconv.FormatFloat(f.Probability, 'f', 3, 64)
}

// bestEvidence is for the formats that have room for one sentence.
func bestEvidence(result *fact.Result, f *fact.Fact) (sentence, source string) {
	if f.ID == "" {
		return "", ""
	}
	best := result.BestEvidence(f, 1)
	if len(best) == 0 {
		return "", ""
	}
	return best[0].Sentence, change.SourceOf(best[0])
}

// distinct gives the sentences and sources, each once.
func distinct(evidence []fact.Evidence) (sentences, sources []string) {
	for _, e := range evidence {
		if !slices.Contains(sentences, e.Sentence) {
			sentences = append(sentences, e.Sentence)
		}
		if source := change.SourceOf(e); source != "" && !slices.Contains(sources, source) {
			sources = append(sources, source)
		}
	}
	return sentences, sources
}

// note puts a fact and its evidence in one text, for formats that cannot annotate a statement.
func (m *module) note(f *fact.Fact) string {
	sentence, source := bestEvidence(m.Result, f)
	statement := fact.Statement(f.Subject, f.Predicate, f.Object)
	return fmt.Sprintf("%s (%s, confidence %s): %s [%s]", statement, f.Status, confidence(f), sentence, source)
}
