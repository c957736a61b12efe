package filled

import (
	"fmt"
	"iter"
	"slices"
	"strconv"
	"strings"

	"espalier/internal/ontology"
	"espalier/internal/read/observation"
	"espalier/internal/read/value"
)

// Documents is the observations of a run.
type Documents = iter.Seq2[observation.Document, error]

// yearsApart is how far two sources may differ on a date of one thing.
const yearsApart = 5

// PartNamesakes keeps apart the things of one name to which documents give far different dates for a property that allows one,
// as two people's births. The first keeps the name. In the other's documents it becomes "John Smith (1951)".
func PartNamesakes(ont *ontology.Ontology, documents Documents, threshold float64) Documents {
	isOneDate := func(p ontology.Property) bool {
		return p.Functional && p.Kind == ontology.DataProperty && value.NewSlot(p.Datatypes, nil).TakesDate()
	}
	if !slices.ContainsFunc(ont.Properties, isOneDate) {
		return documents
	}
	return func(yield func(observation.Document, error) bool) {
		years := map[said][]int{}
		for document, err := range documents {
			renamed := map[string]string{}
			for f := range fillingsOf(&document) {
				if float64(f.Probability) < threshold || f.Subject.Term != 0 || !isOneDate(ont.Properties[f.Property-1]) {
					continue
				}
				year, notDate := strconv.Atoi(f.Object.Name[:min(len(f.Object.Name), len("1951"))])
				if _, settled := renamed[f.Subject.Name]; settled || notDate != nil {
					continue
				}
				key := said{subject: strings.Clone(f.Subject.Name), property: f.Property}
				at := slices.IndexFunc(years[key], func(other int) bool { return max(year-other, other-year) <= yearsApart })
				if at < 0 {
					at, years[key] = len(years[key]), append(years[key], year)
				}
				if renamed[key.subject] = key.subject; at > 0 {
					renamed[key.subject] = fmt.Sprintf("%s (%d)", key.subject, years[key][at])
				}
			}
			rename(&document, renamed)
			if !yield(document, err) {
				return
			}
		}
	}
}

func fillingsOf(document *observation.Document) iter.Seq[*observation.Filling] {
	return func(yield func(*observation.Filling) bool) {
		for i := range document.Sentences {
			for j := range document.Sentences[i].Fillings {
				if !yield(&document.Sentences[i].Fillings[j]) {
					return
				}
			}
		}
	}
}

func rename(document *observation.Document, renamed map[string]string) {
	if len(renamed) == 0 {
		return
	}
	for name := range document.Names {
		if other, found := renamed[name.Name]; found {
			name.Name = other
		}
	}
}
