package extract

import (
	"mime"
	"path"
	"regexp"
	"strings"
	"sync"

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
)

// The formats that hold many documents. A file of JATS or PubMed may do so too.
const (
	JSONLines Format = "JSON Lines"
	JSON      Format = "JSON"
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
		format = byExtension(name)
	}
	opening := strings.Join(strings.Fields(text[:min(len(text), 32)]), "")
	oneALine := !strings.HasPrefix(text, "[") && !strings.HasPrefix(text, "{\n") && !strings.HasPrefix(text, "{\r")
	if format == "" && (strings.HasPrefix(opening, `{"`) || strings.HasPrefix(opening, `[{"`)) {
		format = JSONLines
	}
	switch {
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
	case "text/xml", "application/xml", "application/jats+xml":
		return OtherXML
	default:
		return ""
	}
}

func byExtension(name string) Format {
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
	case ".xml", ".nxml":
		return OtherXML
	default:
		return ""
	}
}

var rootElement = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`(?s)^(?:\s|<\?.*?\?>|<!--.*?-->)*<(?i:!DOCTYPE\s+)?([\w:-]+)`)
})

func byRootElement(text string, named Format) Format {
	root := ""
	if match := rootElement().FindStringSubmatch(text); match != nil {
		root = strings.ToLower(match[1])
	}
	isXML := named == OtherXML || strings.HasPrefix(text, "<?xml")
	switch {
	case root == "pubmedarticleset", root == "pubmedarticle", root == "pubmedbookarticleset":
		return PubMed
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
