package extract

import (
	"bytes"
	"cmp"
	"encoding/json"
	"encoding/xml"
	"fmt"
	"strings"

	"espalier/internal/base/lazy"
	"espalier/internal/document"
	"espalier/internal/document/compose"
)

// bioCDocument is a document of BioC, in XML or in JSON.
type bioCDocument struct {
	ID       label             `xml:"id"`
	Citation document.Citation `xml:"-"`
	Passages []bioCPassage     `xml:"passage"`
	// Source is that of its collection.
	Source string `xml:"-"`
}

type bioCPassage struct {
	Infons    bioCInfons `json:"infons"    xml:"infon"`
	Text      string     `json:"text"      xml:"text"`
	Sentences []struct {
		Text string `json:"text" xml:"text"`
	} `json:"sentences" xml:"sentence"`
}

// referencesSection is how Auto-CORPus marks a reference, where PubMed Central has "REF".
const referencesSection = "IAO:0000320"

type bioCInfons map[string]label

// UnmarshalXML implements xml.Unmarshaler, for one infon.
func (infons *bioCInfons) UnmarshalXML(decoder *xml.Decoder, start xml.StartElement) error {
	var infon struct {
		Key   string `xml:"key,attr"`
		Value label  `xml:",chardata"`
	}
	if *infons == nil {
		*infons = bioCInfons{}
	}
	err := decoder.DecodeElement(&infon, &start)
	(*infons)[infon.Key] = infon.Value
	return err
}

// fromBioC reads the document in a stretch of BioC XML, which may begin with the collection's header.
func fromBioC(source string) (document.Document, error) {
	decoder := xml.NewDecoder(strings.NewReader(source))
	decoder.CharsetReader = alreadyDecoded
	for found := (bioCDocument{}); ; {
		token, err := decoder.Token()
		if start, ok := token.(xml.StartElement); ok && start.Name.Local == "source" {
			err = decoder.DecodeElement(&found.Source, &start)
		} else if ok && start.Name.Local == "document" {
			if err = decoder.DecodeElement(&found, &start); err == nil {
				return found.document()
			}
		}
		if err != nil {
			return document.Document{}, fmt.Errorf("broken BioC: %w; export it again", err)
		}
	}
}

// CutBioCHeader parts a stretch of XML into the element that names its collection's source, if any, and its document.
func CutBioCHeader(data []byte) (source, rest []byte, opensCollection bool) {
	header, _, _ := bytes.Cut(data, []byte("<document"))
	return bioCSource().Find(header), data[len(header):], bytes.Contains(header, []byte("<collection"))
}

var bioCSource = lazy.Pattern(`(?s)<source\s*>.*?</source\s*>`)

// SplitBioC gives the documents of collections in JSON, each as a record with its collection's source.
func SplitBioC(data []byte) ([]json.RawMessage, error) {
	type collection struct {
		Source               label
		Documents, PubTator3 []json.RawMessage
	}
	var records []json.RawMessage
	source := strings.TrimLeft(string(data), "\uFEFF \t\r\n")
	decoder := json.NewDecoder(strings.NewReader(source))
	if strings.HasPrefix(source, "[") {
		_, _ = decoder.Token() // The bracket that was just seen.
	}
	for decoder.More() {
		var next collection
		if err := decoder.Decode(&next); err != nil {
			return nil, fmt.Errorf("broken BioC: %w; export it again", err)
		}
		if next.PubTator3 != nil {
			next.Source = "PubTator"
		}
		named, _ := json.Marshal(next.Source) // Strings always encode.
		for _, record := range append(next.Documents, next.PubTator3...) {
			if record[0] == '{' && bytes.ContainsRune(record, ':') {
				record = fmt.Appendf(nil, `{"source":%s,%s`, named, record[1:])
			}
			records = append(records, record)
		}
	}
	return records, nil
}

var (
	pmcSource    = lazy.Pattern(`(?i)^\s*(?:PMC|PubMed ?Central)\b`)
	pubMedSource = lazy.Pattern(`(?i)^\s*(?:NCBI )?(?:PubMed|MEDLINE|PubTator\d?)\b`)
)

func (d bioCDocument) document() (document.Document, error) {
	var text compose.Text
	var title string
	citation := d.Citation
	for _, passage := range d.Passages {
		citation.PMID = cmp.Or(citation.PMID, string(passage.Infons["article-id_pmid"]))
		citation.DOI = cmp.Or(citation.DOI, string(passage.Infons["article-id_doi"]))
		citation.PMCID = cmp.Or(citation.PMCID, string(passage.Infons["article-id_pmc"]))
		if passage.Text == "" {
			for _, sentence := range passage.Sentences {
				passage.Text += sentence.Text + " "
			}
		}
		kind := string(passage.Infons["type"])
		switch {
		case kind == "ref", kind == "table", passage.Infons["section_type"] == "REF", passage.Infons["iao_id_1"] == referencesSection:
		case strings.HasPrefix(kind, "title_") && len(kind) == len("title_1"):
			text.Heading(passage.Text, int(kind[len(kind)-1]))
		case title == "" && (kind == "title" || kind == "front"):
			title = strings.TrimSpace(passage.Text)
			fallthrough
		default:
			text.Paragraph(passage.Text)
		}
	}
	doc := text.Document()
	doc.Title = title
	id := strings.TrimSpace(string(d.ID))
	// Only the source says what a bare number is. PubTator's is the PMCID where an article names that too.
	isNumber := strings.Trim(id, "0123456789") == "" && id != strings.TrimPrefix(citation.PMCID, "PMC")
	switch {
	case strings.HasPrefix(id, "PMC"):
		citation.PMCID = id
	case strings.HasPrefix(id, "10.") && strings.Contains(id, "/"):
		citation.DOI = id
	case isNumber && pmcSource().MatchString(d.Source):
		citation.PMCID = cmp.Or(citation.PMCID, id)
	case isNumber && pubMedSource().MatchString(d.Source):
		citation.PMID = cmp.Or(citation.PMID, id)
	case citation == document.Citation{}:
		doc.ID = id
	}
	return paper(doc, citation, false)
}
