// Package idranges reads the files in which OBO ontologies allot each editor a range of numbers for new terms.
package idranges

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"espalier/internal/ontology/rdf"
)

// The annotation properties of such a file.
const (
	digitsProperty = rdf.OBONamespace + "IAO_0000596"
	editorProperty = rdf.OBONamespace + "IAO_0000597"
	prefixProperty = rdf.OBONamespace + "IAO_0000599"

	usualDigits = 7
)

// Range is the numbers of one editor.
type Range struct {
	Editor string
	// Prefix is the IRI before the number. It is empty if the file does not say.
	Prefix           string
	From, To, Digits int
}

// AreIn says whether some triples are those of an id-ranges file: they allot numbers, and declare no class.
func AreIn(graph *rdf.Graph, triples []rdf.Triple) bool {
	editor := graph.Known(editorProperty)
	return editor != rdf.None && slices.ContainsFunc(triples, func(t rdf.Triple) bool { return t.Predicate == editor }) &&
		!slices.ContainsFunc(triples, func(t rdf.Triple) bool { return t.Object == rdf.Class })
}

// Read gives the ranges that a graph allots, lowest first.
func Read(graph *rdf.Graph) []Range {
	index := rdf.NewIndex(graph)
	var ranges []Range
	prefix, digits := "", usualDigits
	for _, t := range graph.Triples {
		switch graph.Name(t.Predicate) {
		case prefixProperty:
			prefix = graph.Text(t.Object)
		case digitsProperty:
			if stated, err := strconv.Atoi(graph.Text(t.Object)); err == nil && stated > 0 && stated < 20 {
				digits = stated
			}
		case editorProperty:
			if from, to := bounds(index, index.Value(t.Subject, rdf.EquivalentClass)); from >= 0 && to >= from {
				ranges = append(ranges, Range{Editor: graph.Text(t.Object), From: from, To: to})
			}
		}
	}
	for i := range ranges {
		ranges[i].Prefix, ranges[i].Digits = prefix, digits
	}
	slices.SortFunc(ranges, func(a, b Range) int { return cmp.Or(a.From-b.From, strings.Compare(a.Editor, b.Editor)) })
	return ranges
}

// bounds gives -1 for a bound that the datatype lacks.
func bounds(index *rdf.Index, datatype rdf.Node) (from, to int) {
	from, to = -1, -1
	for facet := range index.Items(index.Value(datatype, rdf.WithRestrictions)) {
		for _, pair := range index.About(facet) {
			number, err := strconv.Atoi(index.Text(pair.Object))
			if err != nil {
				continue
			}
			switch strings.TrimPrefix(index.Name(pair.Predicate), rdf.XSDNamespace) {
			case "minInclusive":
				from = number
			case "minExclusive":
				from = number + 1
			case "maxInclusive":
				to = number
			case "maxExclusive":
				to = number - 1
			}
		}
	}
	return from, to
}
