package document

import (
	"errors"
	"net/url"
	"strings"
)

// The reasons why a paper gives no evidence. They bear on the other records with its id too.
var (
	ErrRetracted = errors.New("the paper was retracted, so it gives no evidence")
	ErrDeleted   = errors.New("PubMed has deleted this citation, so it gives no evidence")
)

const pubMedAddress = "https://pubmed.ncbi.nlm.nih.gov/"

// Citation holds a paper's identifiers, as its file spells them.
type Citation struct{ PMID, DOI, PMCID string }

// Cite gives the paper's id in the one form that all formats share, and its address. Both are empty if it has no identifier.
func (c Citation) Cite() (id, address string) {
	if number := trailingNumber(c.PMCID); number != "" {
		id, address = "PMC"+number, "https://pmc.ncbi.nlm.nih.gov/articles/PMC"+number+"/"
	}
	if doi := bareDOI(c.DOI); doi != "" {
		if id = "doi:" + doi; address == "" {
			address = (&url.URL{Scheme: "https", Host: "doi.org", Path: "/" + doi}).String()
		}
	}
	if number := trailingNumber(c.PMID); number != "" {
		if id = "PMID:" + number; address == "" {
			address = PubMedAddress(id)
		}
	}
	return id, address
}

// PubMedAddress gives the page of a citation whose id is "PMID:…".
func PubMedAddress(id string) string { return pubMedAddress + strings.TrimPrefix(id, "PMID:") + "/" }

// trailingNumber reads "PMID: 7", an address that ends in "/7/", and the "7.0" that a table of numbers with gaps has.
func trailingNumber(text string) string {
	text = strings.TrimSuffix(strings.TrimRight(text, "/ \t"), ".0")
	return text[len(strings.TrimRight(text, "0123456789")):]
}

// bareDOI is in lower case, as case does not count in a DOI.
func bareDOI(text string) string {
	at := strings.Index(text, "10.")
	if at < 0 {
		return ""
	}
	doi := strings.Fields(text[at:])[0]
	if unescaped, err := url.PathUnescape(doi); err == nil && strings.Contains(text[:at], "://") {
		doi = unescaped
	}
	if !strings.Contains(doi, "/") {
		return ""
	}
	return strings.ToLower(doi)
}

// Version is one of the records that may stand for the same paper.
type Version struct{ ID, URL, Source string }

// IsRevisable says whether this is a citation from PubMed's XML, which one in a later file replaces.
func (v Version) IsRevisable() bool {
	return strings.HasPrefix(v.ID, "PMID:") && v.URL == PubMedAddress(v.ID) && strings.Contains(strings.ToLower(v.Source), ".xml")
}

// After orders by file name and then by line, as PubMed numbers its files.
func (v Version) After(other Version) bool {
	file, line := splitSource(v.Source)
	otherFile, otherLine := splitSource(other.Source)
	if file != otherFile {
		return file > otherFile
	}
	return len(line) > len(otherLine) || len(line) == len(otherLine) && line > otherLine
}

func splitSource(source string) (file, line string) {
	file = strings.TrimRight(source, "0123456789")
	line = source[len(file):]
	return strings.TrimSuffix(file[strings.LastIndexByte(file, '/')+1:], ":"), line
}
