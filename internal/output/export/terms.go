package export

import (
	"io"
	"strconv"
	"strings"

	"espalier/internal/base/table"
	"espalier/internal/fact"
)

// WriteTerms writes a row for each new term, best first. Its id and decision are those of the fact that places it.
func WriteTerms(w io.Writer, result *fact.Result) error {
	out := table.NewWriter(w)
	out.Write("term", "parent", "synonyms", "definition", "documents", "sources", "probability", "status", "id", "decision",
		"kind", "other_parents", "similar_terms", "sentence", "iri", "parent_iri")
	for _, term := range result.NewTerms() {
		f := term.Place
		var sentence string
		evidence := result.Evidence(f)
		if len(evidence) > 0 {
			sentence = evidence[0].Sentence
		}
		sources := fact.Sources(evidence)
		var parents, similar string
		if f.Placing != nil {
			parents, similar = labelsOf(f.Placing.Parents), labelsOf(f.Placing.Similar)
		}
		out.Write(f.Subject, f.Object, strings.Join(term.Synonyms, listSeparator), term.Definition,
			strconv.Itoa(max(int(f.Documents), len(sources))), strings.Join(sources, listSeparator),
			strconv.FormatFloat(f.Probability, 'f', 3, 64), string(f.Status), f.ID, string(f.Decision),
			string(f.Kind), parents, similar, sentence, f.SubjectIRI, f.ObjectIRI)
	}
	return out.Flush()
}

const listSeparator = " | "

func labelsOf(choices []fact.Choice) string {
	labels := make([]string, len(choices))
	for i, choice := range choices {
		labels[i] = choice.Label
	}
	return strings.Join(labels, listSeparator)
}
