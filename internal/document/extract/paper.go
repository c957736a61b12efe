package extract

import (
	"cmp"
	"strings"

	"espalier/internal/base/lazy"
	"espalier/internal/document"
	"espalier/internal/document/compose"
)

// retractedTitle is how publishers mark a paper that they have taken back.
var retractedTitle = lazy.Pattern(`^\[?(?:(?i:retracted(?: article)?|withdrawn)[:\]]|RETRACTED\b)`)

// IsRetractedType says whether one of the publication types of MEDLINE means that the paper was retracted.
func IsRetractedType(kind string) bool { return strings.EqualFold(kind, "Retracted Publication") }

// paper gives a document its paper's id, unless it has one of its own, and refuses it if it was retracted.
func paper(doc document.Document, citation document.Citation, retracted bool) (document.Document, error) {
	id, address := citation.Cite()
	doc.ID, doc.URL = cmp.Or(doc.ID, id), cmp.Or(doc.URL, address)
	if retracted || doc.Title != "" && retractedTitle().MatchString(doc.Title) {
		return document.Document{ID: doc.ID}, document.ErrRetracted
	}
	return doc, nil
}

// abstractTag matches the tags of Europe PMC's and Crossref's abstracts, which are not HTML: "p<0.05" and "a<b" stand in them unescaped.
var abstractTag = lazy.Pattern(`(?i)<(/?)(?:jats:|mml:|ns\d:)?(h[1-6]|p|br|div|title|sec|abstract|label|list|list-item|ul|ol|li|` +
	`i|b|u|a|em|strong|span|sub|inf|sup|italic|bold|underline|sc|scp|monospace|xref|ext-link|uri|named-content|styled-content|` +
	`inline-formula|alternatives|tex-math|inline-graphic|math|mrow|mi|mn|mo|mtext|msub|msup|msubsup)` +
	`(?:\s+[\w:-]+=(?:"[^"<>]*"|'[^'<>]*'))*\s*(/?)>`)

// hasTags is false of a text that only speaks of a tag, as that has no tag that ends.
func hasTags(text string) bool {
	if !strings.Contains(text, "</") {
		return false
	}
	for _, tag := range abstractTag().FindAllStringSubmatch(text, 64) {
		if tag[1] != "" {
			return true
		}
	}
	return false
}

func abstractRole(element *xmlElement, parent []byte) role {
	switch string(element.name) {
	case "title", "abstract", "sec", "label", "list", "list-item", "xref", "inline-formula", "tex-math":
		return jatsRole(element, parent)&^ignored | prose
	default:
		return htmlRole(element, parent)
	}
}

// fromAbstract gives the text of a title or an abstract that may hold tags and references such as "&lt;".
func fromAbstract(marked string) document.Document {
	w := newXMLWriter(abstractRole)
	w.stack[0].within = prose
	write := func(text string) {
		for i, paragraph := range strings.Split(strings.ReplaceAll(text, "\r\n", "\n"), "\n\n") {
			if i > 0 {
				w.End()
			}
			w.characters(unescape(paragraph))
		}
	}
	for {
		tag := abstractTag().FindStringSubmatchIndex(marked)
		if tag == nil {
			break
		}
		write(marked[:tag[0]])
		name := strings.ToLower(marked[tag[4]:tag[5]])
		ends, void := tag[3] > tag[2], tag[7] > tag[6] || name == "br"
		if !ends && len(w.stack) < maxXMLDepth {
			w.enter(&xmlElement{name: []byte(name)})
		}
		if ends || void {
			w.leave()
		}
		marked = marked[tag[1]:]
	}
	write(marked)
	w.closeAll()
	return w.Document()
}

// Titled makes the document of a citation. As in PubMed's XML, its title is its first paragraph.
func Titled(title string, paragraphs ...string) document.Document {
	var text compose.Text
	text.Paragraph(fromAbstract(title).Text)
	title = text.String()
	for _, paragraph := range paragraphs {
		for part := range strings.SplitSeq(fromAbstract(paragraph).Text, "\n\n") {
			text.Paragraph(part)
		}
	}
	return document.Document{Title: title, Text: text.String()}
}
