package patch

import (
	"cmp"
	"maps"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"espalier/internal/ontology/rdf"
	"espalier/internal/output/change"
)

const idProperty = rdf.OBOInOWLNamespace + "id"

// customs is what the editors of a file do for their own terms.
type customs struct {
	// contributors holds an example of each way in which they sign a term, the commonest first.
	contributors []rdf.Pair
	// date and source are examples of how they date a term, and cite a source on it.
	date, source *rdf.Pair
	// shared holds the properties whose values a term has from its place, such as its scheme.
	shared []string
	// doi is how they spell that prefix.
	doi string

	citesOnAxioms, repeatsID, typesStrings, defines bool
	capitalLabels, titleLabels                      bool
	capitalDefinitions, stoppedDefinitions          bool
}

// usage is a property with one kind of value: an IRI, a text that holds one, or another text.
type usage struct {
	property           string
	literal, isAddress bool
}

func (f *source) textOf(node rdf.Node) string {
	if node.IsLiteral() {
		return strings.TrimSpace(f.Literal(node).Text)
	}
	return f.Name(node)
}

func customsOf(file *source) customs {
	c := customs{doi: "DOI:", citesOnAxioms: strings.Count(file.text, "hasDbXref") > 0 && strings.Contains(file.text, "annotatedSource") ||
		strings.Contains(file.text, "hasDbXref> \"") || strings.Contains(file.text, "Annotation(oboInOwl:hasDbXref")}
	if strings.Count(file.text, "doi:") > strings.Count(file.text, "DOI:") {
		c.doi = "doi:"
	}
	counts, examples, typed := map[usage]int{}, map[usage]rdf.Pair{}, 0
	for _, term := range file.own {
		for _, pair := range file.about(term.IRI) {
			if text := file.textOf(pair.Object); text != "" {
				u := usage{file.Name(pair.Predicate), pair.Object.IsLiteral(), change.IsWebAddress(text)}
				// The last term has the highest id, and so shows the newest custom.
				counts[u], examples[u] = counts[u]+1, pair
			}
			if pair.Predicate == rdf.Label && pair.Object.IsLiteral() && file.Literal(pair.Object).Datatype == rdf.String {
				typed++
			}
		}
	}
	c.typesStrings = 2*typed > len(file.own)
	usages := slices.SortedFunc(maps.Keys(counts), func(a, b usage) int {
		return cmp.Or(counts[b]-counts[a], strings.Compare(a.property, b.property),
			strings.Compare(file.textOf(examples[a].Object), file.textOf(examples[b].Object)))
	})
	// Old terms often lack what editors have since made a rule.
	const rarest = 50
	for _, u := range usages {
		if rarest*counts[u] >= len(file.own) {
			c.adopt(u, examples[u], 2*counts[u] > len(file.own))
		}
	}
	c.readStyle(file)
	return c
}

func (c *customs) adopt(u usage, example rdf.Pair, isUsual bool) {
	_, name := rdf.Split(u.property)
	// An OBO file that does not declare such a prefix makes it part of the name.
	for _, prefix := range []string{"dc_", "dcterms_", "terms_", "dce_"} {
		name = strings.TrimPrefix(name, prefix)
	}
	switch name {
	case "created_by", "contributor", "creator", "IAO_0000117":
		c.contributors = append(c.contributors, example)
	case "creation_date", "created", "date":
		if c.date == nil && u.literal {
			c.date = &example
		}
	case "source", "IAO_0000119":
		c.source = cmp.Or(c.source, &example)
	case "hasOBONamespace", "inScheme", "isDefinedBy":
		if isUsual && !slices.Contains(c.shared, u.property) {
			c.shared = append(c.shared, u.property)
		}
	case "id":
		c.repeatsID = c.repeatsID || isUsual && u.property == idProperty
	}
}

func (c *customs) readStyle(file *source) {
	var classes, labels, capital, phrases, titles, definitions, sentences, stopped int
	for _, term := range file.own {
		if term.Individual {
			continue
		}
		if classes++; !term.Unlabelled {
			labels, capital = labels+1, capital+count(isCapital(term.Label))
			if at := strings.LastIndexByte(term.Label, ' '); at > 0 {
				phrases, titles = phrases+1, titles+count(isCapital(term.Label[at+1:]))
			}
		}
		if text := term.Definition; text != "" {
			definitions, sentences, stopped = definitions+1, sentences+count(isCapital(text)), stopped+count(strings.HasSuffix(text, "."))
		}
	}
	// Proper names have capitals in any style, so nearly all labels must.
	c.capitalLabels = labels > 0 && 10*capital >= 9*labels
	c.titleLabels = c.capitalLabels && phrases > 0 && 10*titles >= 8*phrases
	c.defines = 2*definitions > classes
	c.capitalDefinitions, c.stoppedDefinitions = 2*sentences >= definitions, 2*stopped >= definitions
}

func count(holds bool) int {
	if holds {
		return 1
	}
	return 0
}

func isCapital(text string) bool {
	first, _ := utf8.DecodeRuneInString(text)
	return unicode.IsUpper(first)
}

// capitalised leaves alone a first word that has capitals inside, such as mRNA.
func capitalised(text string) string {
	word, _, _ := strings.Cut(text, " ")
	first, size := utf8.DecodeRuneInString(text)
	if word != strings.ToLower(word) || first > unicode.MaxLatin1 {
		return text
	}
	return string(unicode.ToUpper(first)) + text[size:]
}

func (c *customs) asLabel(label string) string {
	words := strings.Split(label, " ")
	for i, word := range words {
		isMinor := slices.Contains([]string{"a", "an", "and", "by", "for", "in", "of", "on", "or", "the", "to", "with"}, word)
		if word != "" && (i == 0 && c.capitalLabels || c.titleLabels && !isMinor) {
			words[i] = capitalised(word)
		}
	}
	return strings.Join(words, " ")
}

func (c *customs) asDefinition(text string) string {
	if text = change.OneLine(strings.TrimSpace(text)); c.capitalDefinitions && text != "" {
		text = capitalised(text)
	}
	if c.stoppedDefinitions && !strings.HasSuffix(text, ".") {
		text += "."
	}
	return text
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
