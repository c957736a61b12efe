package fact

import (
	"cmp"
	"slices"
)

// Unplaced is the constraint on a fact that waits for one of its terms.
func Unplaced(label string) string { return "“" + label + "” has no place in the ontology yet" }

// NewTerm is a term that the ontology lacks, as a curator judges it.
type NewTerm struct {
	// Place is its best is-a fact. The id, status and decision of that stand for the term's.
	Place *Fact
	// Synonyms and Definition are those that are added, or will be with the term.
	Synonyms   []string
	Definition string
}

// NewTerms lists the new terms for which a parent was proposed, best first.
func (r *Result) NewTerms() []NewTerm {
	proposed := map[string]*Term{}
	for i := range r.Terms {
		if r.Terms[i].New {
			proposed[r.Terms[i].IRI] = &r.Terms[i]
		}
	}
	rank := func(f *Fact) int { return slices.Index(Statuses[:], f.Status) }
	var terms []NewTerm
	at := make(map[string]int, len(proposed))
	for i := range r.Facts {
		f := &r.Facts[i]
		term := proposed[f.SubjectIRI]
		if !f.Kind.Places() || term == nil || f.Status == Known {
			continue
		}
		if n, listed := at[term.IRI]; !listed {
			at[term.IRI], terms = len(terms), append(terms, NewTerm{Place: f, Synonyms: slices.Clip(term.Synonyms)})
		} else if rank(f) < rank(terms[n].Place) {
			terms[n].Place = f
		}
	}
	for i := range r.Facts {
		f := &r.Facts[i]
		if !f.Kind.HasText() || f.Status != Added && !f.Reason.Waits {
			continue
		}
		if n, listed := at[f.SubjectIRI]; listed && f.Kind == Definition {
			terms[n].Definition = cmp.Or(terms[n].Definition, f.Object)
		} else if listed && f.Kind == Synonym && !slices.Contains(terms[n].Synonyms, f.Object) {
			terms[n].Synonyms = append(terms[n].Synonyms, f.Object)
		}
	}
	slices.SortStableFunc(terms, func(a, b NewTerm) int { return cmp.Compare(b.Place.Probability, a.Place.Probability) })
	return terms
}

// Sources lists the documents that some evidence is from, each once.
func Sources(evidence []Evidence) []string {
	sources := []string{}
	for _, e := range evidence {
		if e.Document != "" && !slices.Contains(sources, e.Document) {
			sources = append(sources, e.Document)
		}
	}
	return sources
}
