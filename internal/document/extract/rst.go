package extract

import (
	"slices"
	"strings"

	"espalier/internal/base/lazy"
	"espalier/internal/document"
	"espalier/internal/document/compose"
)

var (
	// The groups are a literal, a role with its text, a link's text, emphasis, a citation and an escaped character.
	rstInline = lazy.Pattern("``(.+?)``|:([\\w:+.-]+):`([^`]*)`|_?`([^`]+)`_{0,2}|" +
		"\\*{1,2}([^\\s*](?:[^*]*[^\\s*])?)\\*{1,2}|(\\[[\\w#*.-]+\\]_)|\\\\(.)")
	rstTarget = lazy.Pattern(`\s*<[^<>]*>$|^[~!]`)
	rstBullet = lazy.Pattern(`^(?:[-*+•]|\(?(?:\d+|#)[.)]) +`)
	rstField  = lazy.Pattern("^:[^:`]+:(?: |$)")
	// rstExplicit is a directive with its name, or else a footnote, a target or a comment.
	rstExplicit = lazy.Pattern(`^\.\.(?: +([\w:-]+)::| +(\[[^\]]+\])| |$) *`)
	rstBorder   = lazy.Pattern(`^(?:\+[-=+]+\+|=+(?: +=+)+)$`)
	rstCells    = lazy.Pattern(`\s*\|\s*|\s{2,}`)
)

// rstWriter writes the prose of reStructuredText, a line at a time.
type rstWriter struct {
	compose.Text
	title string
	// styles holds the headings' adornments in the order of their levels.
	styles    []string
	paragraph []string
	// rows counts the rows of the current table, from 1.
	rows int
}

func leadingSpaces(line string) int { return len(line) - len(strings.TrimLeft(line, " ")) }

func isAdornment(line string) bool {
	return len(line) > 2 && strings.IndexByte("=-~^\"'`#*+_:.<>", line[0]) >= 0 && strings.Trim(line, line[:1]) == ""
}

func fromReST(source string) document.Document {
	source = strings.NewReplacer("\r\n", "\n", "\r", "\n", "\t", "        ", "\uFEFF", "").Replace(source)
	var w rstWriter
	// Lines that are indented beyond skipping are code or a comment.
	skipping, previous := -1, ""
	for source != "" {
		var line string
		line, source, _ = strings.Cut(source, "\n")
		next, _, _ := strings.Cut(source, "\n")
		text, indent := strings.TrimSpace(line), leadingSpaces(line)
		if text == "" {
			w.flush()
			w.rows = 0
		} else if skipping < 0 || indent <= skipping {
			if skipping = -1; w.line(text, indent, previous, next) {
				skipping = indent + len(rstBullet().FindString(text))
			}
		}
		previous = text
	}
	w.flush()
	doc := w.Document()
	doc.Title = w.title
	return doc
}

// line takes a line that has text, and says whether what is indented below it is to be skipped.
func (w *rstWriter) line(text string, indent int, previous, next string) (skip bool) {
	under := strings.TrimSpace(next)
	switch {
	case isAdornment(text):
	case rstBorder().MatchString(text):
		w.rows = max(w.rows, 1)
	case w.rows > 0:
		w.tableRow(text)
	case len(w.paragraph) == 0 && isAdornment(under):
		w.heading(text, under[:1], isAdornment(previous))
	case strings.HasPrefix(text, "..") && rstExplicit().MatchString(text):
		return w.explicit(text)
	case rstField().MatchString(text):
		w.flush()
		return true
	case strings.HasPrefix(text, ">>>"):
	case rstBullet().MatchString(text) && (len(w.paragraph) == 0 || w.AwaitsItem()):
		w.flush()
		w.SetItem(true)
		return w.add(text[len(rstBullet().FindString(text)):], under)
	case previous == "" && under != "" && leadingSpaces(next) > indent:
		w.marked(text, document.Term, 0)
	default:
		return w.add(text, under)
	}
	return false
}

// add adds a line to the paragraph, and says whether it announces a literal block.
func (w *rstWriter) add(text, next string) bool {
	rest, literal := strings.CutSuffix(text, "::")
	if literal = literal && next == ""; literal && rest != "" && !strings.HasSuffix(rest, " ") {
		rest += ":"
	}
	w.paragraph = append(w.paragraph, rest)
	return literal
}

func (w *rstWriter) explicit(text string) (skip bool) {
	w.flush()
	match := rstExplicit().FindStringSubmatch(text)
	switch match[1] {
	case "note", "warning", "tip", "hint", "important", "caution", "attention", "danger", "seealso":
		w.paragraph = append(w.paragraph, text[len(match[0]):])
	case "code", "code-block", "sourcecode", "literalinclude", "parsed-literal", "doctest", "testcode", "math", "raw", "toctree",
		"index", "image", "graphviz", "productionlist", "autosummary", "meta":
		return true
	case "":
		if match[2] == "" {
			return true
		}
		w.paragraph = append(w.paragraph, text[len(match[0]):])
	}
	return false
}

func (w *rstWriter) heading(text, style string, overlined bool) {
	if overlined {
		style += style
	}
	if !slices.Contains(w.styles, style) {
		w.styles = append(w.styles, style)
	}
	first := w.Len() == 0
	if w.marked(text, document.Heading, 1+slices.Index(w.styles, style)); first {
		w.title = w.String()
	}
}

func (w *rstWriter) tableRow(text string) {
	for column, cell := range rstCells().Split(strings.TrimLeft(text, "| "), -1) {
		switch {
		case column == 0 && w.rows == 1:
			w.marked(cell, document.Column, 0)
		case column == 0 && !strings.HasPrefix(text, "|  "):
			w.marked(cell, document.Row, 0)
		default:
			w.inline(cell)
			w.End()
		}
	}
	w.rows++
}

func (w *rstWriter) marked(text string, kind document.MarkKind, level int) {
	start := w.Len()
	w.inline(text)
	w.Mark(start, kind, level)
	w.End()
}

func (w *rstWriter) flush() {
	w.inline(strings.Join(w.paragraph, " "))
	w.paragraph = w.paragraph[:0]
	w.End()
}

func (w *rstWriter) inline(text string) {
	done := 0
	for _, at := range rstInline().FindAllStringSubmatchIndex(text, -1) {
		group := func(n int) string { return text[max(at[2*n], 0):max(at[2*n+1], 0)] }
		w.Write(text[done:at[0]])
		start := w.Len()
		switch literal, role := group(1), group(2); {
		case literal != "":
			w.Write(literal)
			w.Mark(start, document.Code, 0)
		case role == "sup", role == "superscript":
			w.Raise(group(3))
		case role == "math":
			w.Write(texToLine("$" + group(3) + "$"))
		case group(6) != "", strings.Contains(role, "cite"):
			w.Cite("")
		default:
			w.Write(rstTarget().ReplaceAllString(group(3)+group(4), "") + group(5) + strings.TrimSpace(group(7)))
			if role == "term" || role == "dfn" {
				w.Mark(start, document.Term, 0)
			}
		}
		done = at[1]
	}
	w.Write(text[done:])
}
