package espalier

import (
	"cmp"
	"context"
	"iter"

	"espalier/internal/curate"
	"espalier/internal/fact"
)

// Term is one that the ontology lacks: a row of terms.tsv. Its JSON is what 'espalier terms' prints.
type Term struct {
	// ID is that of the fact that gives it its parent, and so are Probability, Status and Decision.
	ID         string   `json:"id"`
	Label      string   `json:"term"`
	IRI        string   `json:"iri"`
	Parent     string   `json:"parent"`
	ParentIRI  string   `json:"parent_iri"`
	Synonyms   []string `json:"synonyms"`
	Definition string   `json:"definition"`
	// Documents counts those that mention it, and Sources names the best few.
	Documents   int      `json:"documents"`
	Sources     []string `json:"sources"`
	Probability float64  `json:"probability"`
	Status      Status   `json:"status"`
	Decision    Verdict  `json:"decision"`
}

// Terms yields the new terms of the last run, best first. An error ends them.
func (f *Folder) Terms(ctx context.Context) iter.Seq2[Term, error] {
	return func(yield func(Term, error) bool) {
		result, _, err := curate.Load(ctx, f.store)
		if err != nil {
			yield(Term{}, err)
			return
		}
		for _, found := range result.NewTerms() {
			place := found.Place
			sources := fact.Sources(result.Evidence(place))
			if err := cmp.Or(ctx.Err(), result.Err()); err != nil {
				yield(Term{}, err)
				return
			}
			term := Term{
				ID: place.ID, Label: place.Subject, IRI: place.SubjectIRI, Parent: place.Object, ParentIRI: place.ObjectIRI,
				Synonyms: append([]string{}, found.Synonyms...), Definition: found.Definition,
				Documents: max(int(place.Documents), len(sources)), Sources: sources,
				Probability: place.Probability, Status: Status(place.Status), Decision: Verdict(place.Decision),
			}
			if !yield(term, nil) {
				return
			}
		}
	}
}
