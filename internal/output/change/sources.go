package change

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"espalier/internal/base/lazy"
	"espalier/internal/fact"
	"espalier/internal/ontology/rdf"
)

// SourceOf gives the address of a sentence's document, or else its id or path, with any page.
func SourceOf(e fact.Evidence) string {
	source := cmp.Or(e.URL, e.Document)
	if e.Page > 0 && !strings.Contains(source, "#") {
		source += "#page=" + strconv.Itoa(e.Page)
	}
	return source
}

// Evidence gives a statement's sentences, best first.
func (s *Set) Evidence(stated Statement) []fact.Evidence {
	if stated.ID == "" {
		return nil
	}
	return s.Result.Evidence(stated.Fact)
}

// ReferenceOf gives a source that anyone can look up: PMID:123, DOI:10.1000/x, or a web address. A path on the user's machine is none.
func ReferenceOf(e fact.Evidence) string {
	return cmp.Or(publicID(e.Document), publicID(e.URL), webAddress(e.URL), webAddress(e.Document))
}

// References gives those of a statement, sorted.
func (s *Set) References(stated Statement) []string {
	var references []string
	for _, e := range s.Evidence(stated) {
		if reference := ReferenceOf(e); reference != "" {
			references = append(references, reference)
		}
	}
	slices.Sort(references)
	return slices.Compact(references)
}

var idPattern = lazy.Pattern(`(?i)^(?:` +
	`(?:pmid:\s*|https?://(?:pubmed\.ncbi\.nlm\.nih\.gov|www\.ncbi\.nlm\.nih\.gov/pubmed)/)(?P<PMID>\d+)/?|` +
	`(?:pmcid:\s*)?(?P<PMCID>PMC\d+)|` +
	`(?:doi:\s*|https?://(?:dx\.)?doi\.org/)?(?P<DOI>10\.\d{4,9}/\S+)|` +
	`arxiv:\s*(?P<arXiv>\S+)|isbn:\s*(?P<ISBN>[\dX-]+))$`)

func publicID(source string) string {
	for i, id := range idPattern().FindStringSubmatch(source) {
		if i > 0 && id != "" {
			return idPattern().SubexpNames()[i] + ":" + id
		}
	}
	return ""
}

// AddressOf gives the web address of a reference, or nothing.
func AddressOf(reference string) string {
	prefix, id, _ := strings.Cut(reference, ":")
	switch strings.ToUpper(prefix) {
	case "PMID":
		return "https://pubmed.ncbi.nlm.nih.gov/" + id
	case "PMCID":
		return "https://pmc.ncbi.nlm.nih.gov/articles/" + id
	case "DOI":
		return "https://doi.org/" + rdf.Escape(id)
	case "ARXIV":
		return "https://arxiv.org/abs/" + rdf.Escape(id)
	}
	return webAddress(reference)
}

// IsWebAddress says whether a source is one.
func IsWebAddress(source string) bool {
	return strings.HasPrefix(source, "https://") || strings.HasPrefix(source, "http://")
}

func webAddress(source string) string {
	if IsWebAddress(source) {
		return rdf.Escape(source)
	}
	return ""
}
