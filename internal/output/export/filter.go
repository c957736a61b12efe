package export

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"espalier/internal/base/fault"
	"espalier/internal/fact"
	"espalier/internal/ontology"
)

// Filter chooses facts. Its zero value lets all through.
type Filter struct {
	Statuses []fact.Status
	// Classes holds IRIs. It keeps the facts that put a term under one of them, and all other facts of such terms.
	Classes        []string
	MinProbability float64
}

// ParseStatuses reads the names of statuses, or "all".
func ParseStatuses(names []string) ([]fact.Status, error) {
	all := fact.Statuses[:]
	var statuses []fact.Status
	for _, name := range names {
		switch status := fact.Status(strings.ToLower(strings.TrimSpace(name))); {
		case status == "all":
			statuses = append(statuses, all...)
		case slices.Contains(all, status):
			statuses = append(statuses, status)
		default:
			return nil, fmt.Errorf("there is no status %q; choose from added, known, candidate, rejected and all", name)
		}
	}
	return statuses, nil
}

// FindClasses gives the IRIs of the result's terms that have these labels, synonyms, CURIEs or IRIs.
func FindClasses(result *fact.Result, header ontology.Header, names []string) ([]string, error) {
	if len(names) == 0 {
		return nil, nil
	}
	known := ontology.Ontology{Prefixes: header.Prefixes, Terms: make([]ontology.Term, len(result.Terms))}
	labels := make([]string, len(result.Terms))
	for i, term := range result.Terms {
		known.Terms[i].IRI, labels[i] = term.IRI, term.Label
	}
	var iris []string
	for _, name := range names {
		if id, found := known.ByIRI(name); found {
			iris = append(iris, known.Terms[id].IRI)
			continue
		}
		var labelled, synonymous []string
		for _, term := range result.Terms {
			if strings.EqualFold(term.Label, name) {
				labelled = append(labelled, term.IRI)
			} else if slices.ContainsFunc(term.Synonyms, func(synonym string) bool { return strings.EqualFold(synonym, name) }) {
				synonymous = append(synonymous, term.IRI)
			}
		}
		if labelled == nil {
			labelled = synonymous
		}
		if labelled == nil {
			return nil, &fault.Error{
				Message: fmt.Sprintf("no fact of this run lies under a class %q", name),
				Remedy:  cmp.Or(fault.DidYouMean(name, slices.Values(labels)), "give a label, a CURIE or an IRI"),
			}
		}
		iris = append(iris, labelled...)
	}
	return iris, nil
}

// apply gives the chosen facts, best first.
// Apply lists the facts that pass, best first.
func (f Filter) Apply(result *fact.Result) []*fact.Fact {
	within := descendants(result.Terms, f.Classes)
	var chosen []*fact.Fact
	for i := range result.Facts {
		next := &result.Facts[i]
		if next.Probability >= f.MinProbability && (len(f.Statuses) == 0 || slices.Contains(f.Statuses, next.Status)) &&
			(len(f.Classes) == 0 || within[next.ObjectIRI] || !next.Kind.Places() && within[next.SubjectIRI]) {
			chosen = append(chosen, next)
		}
	}
	return chosen
}

func descendants(terms []fact.Term, roots []string) map[string]bool {
	if len(roots) == 0 {
		return nil
	}
	children := map[string][]string{}
	for _, term := range terms {
		for _, parent := range term.Parents {
			children[parent] = append(children[parent], term.IRI)
		}
	}
	within := map[string]bool{}
	for queue := slices.Clone(roots); len(queue) > 0; queue = queue[1:] {
		if iri := queue[0]; !within[iri] {
			within[iri] = true
			queue = append(queue, children[iri]...)
		}
	}
	return within
}
