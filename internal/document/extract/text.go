package extract

import (
	"bytes"
	"strings"

	"github.com/yuin/goldmark/ast"
	extended "github.com/yuin/goldmark/extension/ast"
	"github.com/yuin/goldmark/text"

	"espalier/internal/base/lazy"
	"espalier/internal/document"
)

var markdownHeading = lazy.Pattern(`(?m)^#{1,6} \S`)

// isMarkdown is true of a text with a marked heading and one more sign of Markdown.
func isMarkdown(source string) bool {
	if !strings.HasPrefix(source, "#") && !strings.Contains(source, "\n#") {
		return false
	}
	headings := len(markdownHeading().FindAllStringIndex(source, 2))
	linkOrCode := strings.Contains(source, "](") || strings.Contains(source, "`")
	return headings > 1 && strings.Contains(source, "## ") || headings > 0 && linkOrCode
}

// fromText leaves a text as it is, as offsets count in it. If it is Markdown, its structure and its markup are marked.
func fromText(source string) document.Document {
	doc := document.Document{Text: source}
	if len(source) > maxMarkdownBytes || !isMarkdown(source) || markdownExcess(source) != "" {
		return doc
	}
	m := markdownMarker{source: []byte(source)}
	m.skipped = len(preamble().FindString(source))
	m.walk(markdownParser().Parse(text.NewReader(m.source[m.skipped:])))
	m.keep(len(source), len(source))
	document.SortMarks(m.marks)
	doc.Marks = m.marks
	return doc
}

// markdownMarker marks all as markup that is not the text of a node.
type markdownMarker struct {
	source []byte
	marks  []document.Mark
	// skipped is the length of the front matter, and kept is the end of the latest text.
	skipped, kept int
}

func (m *markdownMarker) keep(start, end int) {
	if start > m.kept && len(bytes.TrimSpace(m.source[m.kept:start])) > 0 {
		m.marks = append(m.marks, document.Mark{Start: m.kept, End: start, Kind: document.Markup})
	}
	m.kept = max(m.kept, end)
}

// walk gives the stretch from a node's first text to its last, which is empty if it has none.
func (m *markdownMarker) walk(node ast.Node) (start, end int) {
	switch node := node.(type) {
	case *ast.Text:
		start, end = m.skipped+node.Segment.Start, m.skipped+node.Segment.Stop
		if node.Parent().Kind() == ast.KindHeading && node.NextSibling() == nil {
			end -= len(headingAnchor().Find(m.source[start:end]))
		}
		m.keep(start, end)
		return start, end
	case *ast.Image:
		return 0, 0
	case *ast.HTMLBlock:
		if lines := node.Lines(); node.HTMLBlockType >= ast.HTMLBlockType6 && lines.Len() > 0 {
			m.keepUntagged(m.skipped+lines.At(0).Start, m.skipped+lines.At(lines.Len()-1).Stop)
		}
	case *ast.Heading, *ast.Paragraph, *ast.TextBlock, *extended.TableCell:
		m.keepLead(node)
	}
	for child := node.FirstChild(); child != nil; child = child.NextSibling() {
		if from, to := m.walk(child); to > from && end == 0 {
			start, end = from, to
		} else if to > from {
			end = to
		}
	}
	if kind, level := markOf(node); kind != "" && end > start {
		m.marks = append(m.marks, document.Mark{Start: start, End: end, Kind: kind, Level: level})
	}
	return start, end
}

// keepLead keeps the hashes, the bullet or the bar before a block, which part it from the one before.
func (m *markdownMarker) keepLead(node ast.Node) {
	if node.Lines().Len() == 0 {
		return
	}
	start := m.skipped + node.Lines().At(0).Start
	if start < m.kept {
		return
	}
	lineStart := m.kept + 1 + bytes.LastIndexByte(m.source[m.kept:start], '\n')
	if lead := m.source[lineStart:start]; !bytes.ContainsAny(lead, ">:[") {
		m.keep(lineStart, start)
	}
}

func (m *markdownMarker) keepUntagged(start, end int) {
	from := start
	for _, tag := range htmlTag().FindAllIndex(m.source[start:end], -1) {
		m.keep(from, start+tag[0])
		from = start + tag[1]
	}
	m.keep(from, end)
}
