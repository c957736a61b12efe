package patch

import (
	"cmp"
	"maps"
	"slices"
	"strings"
	"time"

	"espalier/internal/ontology"
	"espalier/internal/ontology/rdf"
	"espalier/internal/output/change"
)

// customs is what the editors of a file do for their own terms.
type customs struct {
	wording
	regularities
	// contributors holds an example of each way in which they sign a term, the present one first.
	contributors []rdf.Pair
	// date and source are examples of how they date a term, and cite a source on it.
	date, source *rdf.Pair
	// shared holds the properties whose values a term has from its place, such as its scheme.
	shared []string
	// doi is how they spell that prefix.
	doi string

	citesOnAxioms, typesStrings bool
}

// usage is a property with one kind of value: an IRI, a text that holds one, or another text.
type usage struct {
	property           string
	datatype           rdf.Node
	literal, isAddress bool
}

// role is what a property says of a term's origin or place.
type role uint8

const (
	signs role = iota + 1
	dates
	cites
	locates
)

func roleOf(property string) role {
	_, name := rdf.Split(property)
	// An OBO file that does not declare such a prefix makes it part of the name.
	for _, prefix := range []string{"dc_", "dcterms_", "terms_", "dce_"} {
		name = strings.TrimPrefix(name, prefix)
	}
	switch name {
	case "created_by", "contributor", "creator", "IAO_0000117":
		return signs
	case "creation_date", "created", "date":
		return dates
	case "source", "IAO_0000119":
		return cites
	case "hasOBONamespace", "inScheme", "isDefinedBy":
		return locates
	}
	return 0
}

func customsOf(file *source) *customs {
	c := &customs{wording: wordingOf(file), regularities: regularitiesOf(file), doi: "DOI:"}
	c.citesOnAxioms = strings.Contains(file.text, "hasDbXref") && strings.Contains(file.text, "annotatedSource") ||
		strings.Contains(file.text, "hasDbXref> \"") || strings.Contains(file.text, "Annotation(oboInOwl:hasDbXref")
	if strings.Count(file.text, "doi:") > strings.Count(file.text, "DOI:") {
		c.doi = "doi:"
	}
	typed := 0
	for _, term := range file.own {
		for _, pair := range file.values(term.IRI, change.LabelIRI) {
			typed += count(pair.Object.IsLiteral() && file.Literal(pair.Object).Datatype == rdf.String)
		}
	}
	c.typesStrings = 2*typed > len(file.own)
	examples, newest := map[usage]rdf.Pair{}, newestTerms(file)
	counts, lately := countUsages(file, file.own, examples), countUsages(file, newest, examples)
	usages := slices.SortedFunc(maps.Keys(counts), func(a, b usage) int {
		return cmp.Or(lately[b]-lately[a], counts[b]-counts[a], strings.Compare(a.property, b.property),
			strings.Compare(file.textOf(examples[a].Object), file.textOf(examples[b].Object)), cmp.Compare(a.datatype, b.datatype))
	})
	// Old terms often lack what editors have since made a rule.
	const rarest = 50
	for _, u := range usages {
		if rarest*counts[u] >= len(file.own) || 2*lately[u] > newestCount {
			c.adopt(u, examples[u], 2*counts[u] > len(file.own))
		}
	}
	return c
}

// countUsages counts those that have a role, and keeps the last example of each.
func countUsages(file *source, terms []*ontology.Term, examples map[usage]rdf.Pair) map[usage]int {
	counts := map[usage]int{}
	for _, term := range terms {
		for _, pair := range file.about(term.IRI) {
			if text := file.textOf(pair.Object); text != "" && file.roles[pair.Predicate] != 0 {
				u := usage{property: file.Name(pair.Predicate), literal: pair.Object.IsLiteral(), isAddress: change.IsWebAddress(text)}
				if u.literal {
					u.datatype = file.Literal(pair.Object).Datatype
				}
				counts[u], examples[u] = counts[u]+1, pair
			}
		}
	}
	return counts
}

const newestCount = 50

// newestTerms gives the terms that were dated last, oldest first. They show today's customs.
func newestTerms(file *source) []*ontology.Term {
	days := map[*ontology.Term]string{}
	var dated []*ontology.Term
	for _, term := range file.own {
		for _, pair := range file.about(term.IRI) {
			if text := file.textOf(pair.Object); file.roles[pair.Predicate] == dates && len(text) >= len(time.DateOnly) && days[term] == "" {
				if _, err := time.Parse(time.DateOnly, text[:len(time.DateOnly)]); err == nil {
					days[term], dated = text, append(dated, term)
				}
			}
		}
	}
	slices.SortStableFunc(dated, func(a, b *ontology.Term) int { return strings.Compare(days[a], days[b]) })
	return dated[max(0, len(dated)-newestCount):]
}

func (c *customs) adopt(u usage, example rdf.Pair, isUsual bool) {
	switch roleOf(u.property) {
	case signs:
		c.contributors = append(c.contributors, example)
	case dates:
		if c.date == nil && u.literal {
			c.date = &example
		}
	case cites:
		c.source = cmp.Or(c.source, &example)
	case locates:
		if isUsual && !slices.Contains(c.shared, u.property) {
			c.shared = append(c.shared, u.property)
		}
	}
}

func (c *customs) asReferences(references []string) []string {
	for i, reference := range references {
		if rest, isDOI := strings.CutPrefix(reference, "DOI:"); isDOI {
			references[i] = c.doi + rest
		}
	}
	return references
}

func (c *customs) typed(literal change.Literal) change.Literal {
	if c.typesStrings && literal.Language == "" {
		literal.Datatype = rdf.XSDNamespace + "string"
	}
	return literal
}
