package extract

import (
	"mime"
	"path"
	"strings"

	"espalier/internal/base/lazy"
	"espalier/internal/base/textfile"
)

// Format is a kind of file.
type Format string

// The formats of one document.
const (
	Text     Format = "text"
	Markdown Format = "Markdown"
	HTML     Format = "HTML"
	PDF      Format = "PDF"
	Word     Format = "Word"
	Record   Format = "JSON record"
	JATS     Format = "JATS"
	PubMed   Format = "PubMed"
	// Deletion is the PMID of a citation that an update file deletes.
	Deletion Format = "deletion"
	TEI      Format = "TEI"
	DocBook  Format = "DocBook"
	BioC     Format = "BioC"
	Medline  Format = "MEDLINE"
	RIS      Format = "RIS"
	BibTeX   Format = "BibTeX"
	EPUB     Format = "EPUB"
	LaTeX    Format = "LaTeX"
	ReST     Format = "reStructuredText"
	Mail     Format = "mail"
)

// The formats that hold many documents. A file of articles, citations or mail may do so too.
const (
	JSONLines Format = "JSON Lines"
	JSON      Format = "JSON"
	BioCJSON  Format = "BioC JSON"
	Table     Format = "table"
	WARC      Format = "WARC"
	Zip       Format = "zip"
	Tar       Format = "tar"
)

// The formats that are known and not read.
const (
	Binary   Format = "binary"
	OldWord  Format = "Word 97"
	RichText Format = "RTF"
	OtherXML Format = "XML"
)

// HeadSize is how much of a file's start Detect needs.
const HeadSize = 4096

// Detect tells a file's format from its signature, or else its media type or name, or else how its text begins.
func Detect(name, mediaType string, head []byte) Format {
	head = head[:min(len(head), HeadSize)]
	if format := bySignature(string(head)); format != "" {
		return format
	}
	text := strings.TrimLeft(textfile.Decode(head, mediaType), textfile.BOM+" \t\r\n")
	if isBinary(text) {
		return Binary
	}
	format := ByMediaType(mediaType)
	if mediaType == "" {
		format = ByExtension(name)
	}
	opening := strings.Join(strings.Fields(text[:min(len(text), 32)]), "")
	oneALine := !strings.HasPrefix(text, "[") && !strings.HasPrefix(text, "{\n") && !strings.HasPrefix(text, "{\r")
	if format == "" && (strings.HasPrefix(opening, `{"`) || strings.HasPrefix(opening, `[{"`)) {
		format = JSONLines
	}
	if told := byOpening(text); told != "" && (format == "" || format == Text && told != LaTeX && told != Mail) {
		return told
	}
	switch {
	case (format == JSONLines || format == JSON) && bioCCollection().MatchString(text):
		return BioCJSON
	case format == JSONLines && !oneALine:
		return JSON
	case format != "" && format != OtherXML:
		return format
	case strings.HasPrefix(text, "<"):
		return byRootElement(text, format)
	default:
		return Text
	}
}

var (
	medlineOpening = lazy.Pattern(`\APMID- *\d`)
	// Some databases write a few lines about themselves above the first record.
	risOpening     = lazy.Pattern(`\A(?:.*\n){0,8}TY  - [A-Z]+\s*[\r\n][A-Z][A-Z\d]  -`)
	bibTeXOpening  = lazy.Pattern(`\A(?:\s*%.*\n)*\s*@[A-Za-z]+\s*\{[^\s,]*,\s*\w+\s*=`)
	laTeXOpening   = lazy.Pattern(`\A(?:\s*[%\\].*\n)*\s*\\documentclass\b`)
	mailOpening    = lazy.Pattern(`\A(?:From \S+ .*\n)?(?:[\w-]+:.*\n|[ \t]+\S.*\n)+(?i:MIME-Version|Message-ID):`)
	bioCCollection = lazy.Pattern(`"(?:documents|PubTator3)"\s*:\s*\[\s*\{[^\[]*"passages"`)
)

// byOpening knows the formats that are often saved as .txt, or with no extension.
func byOpening(text string) Format {
	switch {
	case text == "":
		return ""
	case text[0] == 'P' && medlineOpening().MatchString(text):
		return Medline
	case strings.Contains(text, "TY  - ") && risOpening().MatchString(text):
		return RIS
	case (text[0] == '@' || text[0] == '%') && bibTeXOpening().MatchString(text):
		return BibTeX
	case (text[0] == '\\' || text[0] == '%') && laTeXOpening().MatchString(text):
		return LaTeX
	case strings.Contains(text, "From") && mailOpening().MatchString(text):
		return Mail
	default:
		return ""
	}
}

func bySignature(head string) Format {
	const tarMagicAt = 257
	switch {
	case strings.HasPrefix(strings.TrimLeft(head, textfile.BOM+" \r\n"), "%PDF-"):
		return PDF
	case strings.HasPrefix(head, "PK\x03\x04"), strings.HasPrefix(head, "PK\x05\x06"):
		return Zip
	case strings.HasPrefix(head, "WARC/1."), strings.HasPrefix(head, "WARC/0."):
		return WARC
	case strings.HasPrefix(head, "\xd0\xcf\x11\xe0"):
		return OldWord
	case strings.HasPrefix(head, `{\rtf`):
		return RichText
	case len(head) > tarMagicAt && strings.HasPrefix(head[tarMagicAt:], "ustar") && strings.Contains(head[:tarMagicAt], "\x00"):
		return Tar
	default:
		return ""
	}
}

// isBinary lets the odd control character pass, as text that came out of another program has them.
func isBinary(text string) bool {
	controls := 0
	for _, c := range []byte(text) {
		if c < '\t' || '\r' < c && c < ' ' {
			controls++
		}
	}
	return controls > 1+len(text)/32
}

// ByMediaType gives the format of a media type, or "" if it is not one of documents.
func ByMediaType(mediaType string) Format {
	name, _, _ := mime.ParseMediaType(mediaType) // A faulty parameter still leaves the name.
	switch name {
	case "text/plain":
		return Text
	case "text/markdown":
		return Markdown
	case "text/html", "application/xhtml+xml":
		return HTML
	case "application/pdf":
		return PDF
	case "application/vnd.openxmlformats-officedocument.wordprocessingml.document":
		return Word
	case "application/epub+zip":
		return EPUB
	case "text/xml", "application/xml", "application/jats+xml", "application/tei+xml", "application/docbook+xml":
		return OtherXML
	default:
		return ""
	}
}

// ByExtension gives the format that a file's name suggests, or "".
func ByExtension(name string) Format {
	name = strings.ToLower(name)
	for _, compressed := range []string{".gz", ".zst", ".zstd"} {
		name = strings.TrimSuffix(name, compressed)
	}
	switch path.Ext(name) {
	case ".txt", ".text":
		return Text
	case ".md", ".markdown":
		return Markdown
	case ".html", ".htm", ".xhtml":
		return HTML
	case ".jsonl", ".ndjson":
		return JSONLines
	case ".json":
		return JSON
	case ".csv", ".tsv":
		return Table
	case ".nbib", ".medline":
		return Medline
	case ".ris":
		return RIS
	case ".bib", ".bibtex":
		return BibTeX
	case ".tex", ".ltx", ".latex":
		return LaTeX
	case ".sty", ".cls", ".bst", ".bbl": // They come with LaTeX, and are not prose.
		return Binary
	case ".rst", ".rest":
		return ReST
	case ".eml", ".mbox":
		return Mail
	case ".xml", ".nxml", ".tei", ".dbk", ".docbook", ".bioc":
		return OtherXML
	default:
		return ""
	}
}

var (
	rootElement = lazy.Pattern(`(?s)^(?:\s|<\?.*?\?>|<!--.*?-->)*<(?i:!DOCTYPE\s+)?([\w:-]+)`)
	docBookSign = lazy.Pattern(`//DTD DocBook|docbook\.org/ns|<(?:para|simpara|refentry|bookinfo|articleinfo)[\s>]`)
)

func byRootElement(text string, named Format) Format {
	root := ""
	if match := rootElement().FindStringSubmatch(text); match != nil {
		root = strings.ToLower(match[1])
	}
	isXML := named == OtherXML || strings.HasPrefix(text, "<?xml")
	switch {
	case root == "pubmedarticleset", root == "pubmedarticle", root == "pubmedbookarticleset":
		return PubMed
	case root == "tei", root == "tei.2", root == "teicorpus":
		return TEI
	case root == "collection" && (strings.Contains(text, "<passage") || strings.Contains(text, "BioC")):
		return BioC
	case root != "html" && !strings.Contains(text, "<front>") && docBookSign().MatchString(text):
		return DocBook
	case root == "pmc-articleset", root == "article" && (isXML || strings.Contains(text, "<front>")),
		root == "oai-pmh" && strings.Contains(text, "<article"):
		return JATS
	case root == "html", root == "head", root == "body", !isXML && (root == "article" || root == "div" || root == "p"):
		return HTML
	case isXML:
		return OtherXML
	default:
		return Text
	}
}
