package export

import (
	"cmp"
	"io"
	"slices"
	"strconv"
	"strings"

	"espalier/internal/base/table"
	"espalier/internal/fact"
	"espalier/internal/output/change"
)

// writeRequests lists the new terms that belong in an imported ontology, by that ontology and best first, for its editors.
func writeRequests(w io.Writer, result *fact.Result, facts []*fact.Fact) error {
	facts = slices.DeleteFunc(facts, func(f *fact.Fact) bool {
		return f.Placing == nil || f.Placing.RequestFor == "" || f.Status == fact.Rejected
	})
	slices.SortStableFunc(facts, func(a, b *fact.Fact) int { return strings.Compare(a.Placing.RequestFor, b.Placing.RequestFor) })
	synonyms, definitions := map[string][]string{}, map[string]string{}
	for i := range result.Facts {
		switch f := &result.Facts[i]; {
		case f.Status == fact.Rejected:
		case f.Kind == fact.Synonym:
			synonyms[f.SubjectIRI] = append(synonyms[f.SubjectIRI], f.Object)
		case f.Kind == fact.Definition:
			definitions[f.SubjectIRI] = cmp.Or(definitions[f.SubjectIRI], f.Object)
		}
	}
	out := table.NewWriter(w)
	out.Write("ontology", "term", "parent", "parent_id", "synonyms", "definition", "probability", "mentions", "sentences", "sources", "id")
	for _, f := range facts {
		sentences, sources := distinct(result.Evidence(f))
		out.Write(f.Placing.RequestFor, f.Subject, f.Object, change.OBOID(f.ObjectIRI), strings.Join(synonyms[f.SubjectIRI], " | "),
			definitions[f.SubjectIRI], confidence(f), strconv.Itoa(f.Mentions), strings.Join(sentences, " | "), strings.Join(sources, " | "), f.ID)
	}
	return out.Flush()
}
