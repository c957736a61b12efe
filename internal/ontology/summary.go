package ontology

import (
	"fmt"
	"slices"
	"strings"
)

// maxTop is how many top classes a summary names.
const maxTop = 10

// Summary is what was understood of an ontology.
type Summary struct {
	Counts
	// Top holds the labels of the classes without a parent that have the most children.
	Top            []string `json:"top_classes"`
	IRIs           []string `json:"iris"`
	Files          []File   `json:"files"`
	MissingImports []string `json:"missing_imports"`
}

// Summarise says what the ontology holds.
func (o *Ontology) Summarise() Summary {
	children := make([]int32, len(o.Terms))
	var roots []TermID
	for i := range o.Terms {
		term := &o.Terms[i]
		for _, parent := range term.Parents {
			children[parent]++
		}
		if len(term.Parents) == 0 && !term.Individual && !term.Obsolete {
			roots = append(roots, TermID(i))
		}
	}
	slices.SortStableFunc(roots, func(a, b TermID) int { return int(children[b] - children[a]) })
	// The lists are never nil, so that JSON shows them as empty.
	summary := Summary{
		Counts: o.Count(), Top: []string{}, IRIs: append([]string{}, o.IRIs...),
		Files: o.Files, MissingImports: append([]string{}, o.MissingImports...),
	}
	for _, root := range roots[:min(len(roots), maxTop)] {
		summary.Top = append(summary.Top, o.Terms[root].Label)
	}
	return summary
}

// Warnings tells the user what is lacking.
func (o *Ontology) Warnings() []string {
	var warnings []string
	for _, iri := range o.MissingImports {
		warnings = append(warnings, fmt.Sprintf("the import <%s> is missing, so its terms and axioms are unknown; "+
			"save it beside the ontology, or list it in catalog-v001.xml", iri))
	}
	if o.Untranslated > 0 {
		warnings = append(warnings, fmt.Sprintf("%d of the ontology's %d terms have no English label, so only the words of their IRIs "+
			"can find them in English text; add labels with @en", o.Untranslated, len(o.Terms)))
	}
	if strings.HasPrefix(o.Namespace, LocalNamespace) {
		warnings = append(warnings, "the ontology's IRIs are relative, so the exports write them under "+LocalNamespace+"; "+
			"give the file a base, such as @base <https://example.org/zoo>, for other tools to match them")
	}
	if !slices.ContainsFunc(o.Terms, func(t Term) bool { return !t.Individual && !t.Obsolete }) {
		warnings = append(warnings, "the ontology has no classes or concepts")
	}
	return warnings
}

// Counts says how much an ontology holds. Only Obsolete counts obsolete terms, and only Foreign foreign ones.
type Counts struct {
	Classes     int `json:"classes"`
	Individuals int `json:"individuals"`
	// Properties counts object and data properties.
	Properties  int `json:"properties"`
	Obsolete    int `json:"obsolete"`
	Foreign     int `json:"foreign"`
	Synonyms    int `json:"synonyms"`
	Definitions int `json:"definitions"`
	// Imported counts the classes and individuals of other ontologies, by their source.
	Imported map[string]int `json:"imported"`
	// IsA counts the links from a term to a parent.
	IsA       int `json:"is_a"`
	Disjoint  int `json:"disjoint_pairs"`
	Relations int `json:"relations"`
	Axioms    int `json:"other_axioms"`
}

// Count counts what the ontology holds.
func (o *Ontology) Count() Counts {
	counts := Counts{Relations: len(o.Assertions), Axioms: len(o.Axioms), Imported: map[string]int{}}
	for i := range o.Terms {
		term := &o.Terms[i]
		switch {
		case term.Obsolete:
			counts.Obsolete++
			continue
		case term.Foreign:
			counts.Foreign++
		case term.Individual:
			counts.Individuals++
		default:
			counts.Classes++
		}
		if term.Definition != "" || o.LinksBySense {
			counts.Definitions++
		}
		if term.Source != "" && !term.Foreign {
			counts.Imported[term.Source]++
		}
		counts.Synonyms += len(term.Synonyms)
		counts.IsA += len(term.Parents)
		earlier, _ := slices.BinarySearch(term.Disjoint, TermID(i))
		counts.Disjoint += earlier
	}
	for i := range o.Properties {
		if property := &o.Properties[i]; !property.Obsolete && property.Kind != AnnotationProperty {
			counts.Properties++
		}
	}
	return counts
}
