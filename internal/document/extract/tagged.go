package extract

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"espalier/internal/base/lazy"
	"espalier/internal/document"
)

// tagged holds the values of a citation in MEDLINE's or RIS's form, by tag.
type tagged map[string][]string

var errNoCitation = errors.New("a citation with neither title nor abstract; export it with its abstract")

// readTagged reads lines such as "AB  - text". A line with no tag goes on from the one before.
func readTagged(source string) tagged {
	values := tagged{}
	var tag string
	var lines []string
	flush := func() { values[tag] = append(values[tag], strings.Join(lines, " ")) }
	for line := range strings.FieldsFuncSeq(source, func(r rune) bool { return r == '\n' || r == '\r' || r == '\uFEFF' }) {
		if match := lineTag().FindStringSubmatch(line); match != nil {
			flush()
			tag, line, lines = match[1]+match[2], line[len(match[0]):], nil
		}
		lines = append(lines, strings.TrimSpace(line))
	}
	flush()
	return values
}

// lineTag allows for the spaces and dashes of a word processor.
var lineTag = lazy.Pattern(`^(?:([A-Z][A-Z\d]{1,2})\pZ{1,2}|([A-Z]{4}))[-–](?:\pZ|$)`)

// first gives the first value of the first of the tags that has one.
func (t tagged) first(tags ...string) string {
	for _, tag := range tags {
		if len(t[tag]) > 0 && t[tag][0] != "" {
			return t[tag][0]
		}
	}
	return ""
}

func cited(doc document.Document, citation document.Citation, retracted bool) (document.Document, error) {
	doc, err := paper(doc, citation, retracted)
	if err == nil && doc.Text == "" {
		err = errNoCitation
	}
	return doc, err
}

func fromMedline(source string) (document.Document, error) {
	values := readTagged(source)
	retracted := len(values["RIN"]) > 0 || slices.ContainsFunc(values["PT"], IsRetractedType)
	return cited(Titled(values.first("TI", "BTI"), values["AB"]...), document.Citation{PMID: values.first("PMID")}, retracted)
}

func fromRIS(source string) (document.Document, error) {
	values := readTagged(source)
	citation := document.Citation{DOI: values.first("DO", "DI"), PMID: values.first("PM", "PMID")}
	// An accession number is a PMID only in a record that came from PubMed.
	provider := strings.ToLower(strings.Join(slices.Concat(values["DB"], values["DP"]), " "))
	if strings.Contains(provider, "pubmed") || strings.Contains(provider, "medline") || provider == "nlm" {
		citation.PMID = cmp.Or(citation.PMID, values.first("AN"))
	}
	for _, address := range values["UR"] {
		if strings.Contains(address, "pubmed") && strings.Contains(address, "ncbi.nlm.nih.gov/") {
			citation.PMID = cmp.Or(citation.PMID, address)
		} else if strings.Contains(address, "doi.org/") {
			citation.DOI = cmp.Or(citation.DOI, address)
		}
	}
	abstract := values["AB"]
	if len(abstract) == 0 {
		abstract = values["N2"]
	}
	retracted := slices.ContainsFunc(slices.Concat(values["M3"], values["PT"]), IsRetractedType)
	doc, err := cited(Titled(values.first("TI", "T1"), abstract...), citation, retracted)
	doc.URL = cmp.Or(doc.URL, values.first("UR"))
	return doc, err
}
