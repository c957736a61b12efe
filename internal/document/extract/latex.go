package extract

import (
	"errors"
	"strings"
	"unicode"
	"unicode/utf8"

	"espalier/internal/base/lazy"
	"espalier/internal/document"
	"espalier/internal/document/compose"
)

const (
	maxTeXDepth = 64
	// texWork bounds the bytes that are gone through for each byte of the source, as macros can multiply them.
	texWork = 32
)

// texWriter writes the prose of LaTeX. Of an unknown command it keeps the arguments, and it expands the file's macros that take none.
type texWriter struct {
	*compose.Text
	title       string
	macros      map[string]string
	depth, work int
	math        bool
}

var (
	texDefinition = lazy.Pattern(`\\(?:(?:re)?newcommand\*?|providecommand|def)\s*\{?\\([A-Za-z]+)\}?\s*\{`)
	texTitle      = lazy.Pattern(`\\title\s*(?:\[[^\]]*\])?\s*\{`)
	texMarks      = strings.NewReplacer("---", "—", "--", "–", "``", "“", "''", "”", "`", "‘")
)

func newTeXWriter(source string) (w *texWriter, preamble, body string) {
	source = withoutTeXComments(source)
	preamble, body, found := strings.Cut(source, `\begin{document}`)
	if !found {
		preamble, body = "", source
	}
	body, _, _ = strings.Cut(body, `\end{document}`)
	return &texWriter{Text: &compose.Text{}, macros: map[string]string{}, work: texWork * (len(source) + 1024)}, preamble, body
}

// withoutTeXComments joins a line that ends in a comment to the next, unless that is blank.
func withoutTeXComments(source string) string {
	if strings.Contains(source, "\r") {
		source = strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(source)
	}
	var kept strings.Builder
	joined := false
	for line := range strings.Lines(source) {
		if joined && strings.TrimSpace(line) == "" {
			kept.WriteByte('\n')
		}
		joined = false
		for i := 0; i < len(line) && !joined; i++ {
			if line[i] == '\\' {
				i++
			} else if line[i] == '%' {
				line, joined = line[:i], true
			}
		}
		kept.WriteString(line)
	}
	return kept.String()
}

func fromLaTeX(source string) (document.Document, error) {
	w, preamble, body := newTeXWriter(source)
	for _, text := range []string{preamble, body} {
		for at := texDefinition().FindStringSubmatchIndex(text); at != nil; at = texDefinition().FindStringSubmatchIndex(text) {
			w.macros[text[at[2]:at[3]]], text, _ = cutGroup(text[at[1]-1:], '}')
		}
	}
	if at := texTitle().FindStringIndex(preamble); at != nil {
		w.command("title", preamble[at[1]-1:])
	}
	if w.write(body); w.work < 0 {
		return document.Document{}, errors.New("LaTeX whose groups or macros nest too deep; convert it to PDF or text")
	}
	doc := w.Document()
	doc.Title = w.title
	return doc, nil
}

// texToLine gives the text of a formula or of a field.
func texToLine(source string) string {
	if source == "" {
		return ""
	}
	w, _, body := newTeXWriter(source)
	w.write(strings.ReplaceAll(body, "$$", "$"))
	return w.String()
}

// cutGroup takes a text that begins with an opening mark, and gives what stands before the closer, outside any inner braces.
func cutGroup(text string, closer byte) (group, rest string, closed bool) {
	for i, depth := 1, 0; i < len(text); i++ {
		switch c := text[i]; {
		case c == '\\':
			i++
		case c == closer && depth == 0:
			return text[1:i], text[i+1:], true
		case c == '{':
			depth++
		case c == '}':
			depth--
		}
	}
	return text[1:], "", false
}

// argument cuts off a command's next argument, past any optional ones.
func argument(text string) (value, rest string) {
	text = strings.TrimLeft(withoutOptions(text), " \t\n")
	if strings.HasPrefix(text, "{") {
		value, rest, _ = cutGroup(text, '}')
		return value, rest
	} else if strings.HasPrefix(text, `\`) {
		_, rest = commandName(text[1:])
		return text[:len(text)-len(rest)], rest
	}
	_, size := utf8.DecodeRuneInString(text)
	return text[:size], text[size:]
}

func withoutOptions(text string) string {
	const longest = 500
	for text = strings.TrimPrefix(text, "*"); strings.HasPrefix(text, "["); {
		options, _, closed := cutGroup(text[:min(len(text), longest)], ']')
		if !closed {
			break
		}
		text = text[len(options)+len("[]"):]
	}
	return text
}

func commandName(text string) (name, rest string) {
	rest = strings.TrimLeftFunc(text, func(r rune) bool { return r < utf8.RuneSelf && unicode.IsLetter(r) })
	if len(rest) == len(text) {
		_, size := utf8.DecodeRuneInString(text)
		rest = text[size:]
	}
	return text[:len(text)-len(rest)], rest
}

func (w *texWriter) write(text string) {
	w.depth++
	defer func() { w.depth-- }()
	if w.work -= len(text) + 1; w.depth > maxTeXDepth {
		w.work = -1
	}
	for text != "" && w.work >= 0 {
		at := strings.IndexAny(text, "\\{}$~&^_\n")
		if at < 0 {
			at, text = len(text), text+"}"
		}
		if w.math {
			w.Write(strings.ReplaceAll(text[:at], " ", ""))
		} else {
			w.Write(texMarks.Replace(text[:at]))
		}
		text = w.special(text[at], text[at+1:])
	}
}

// special acts on a character that means something to TeX, and gives the text that is left.
func (w *texWriter) special(char byte, rest string) string {
	switch {
	case char == '\\':
		return w.command(commandName(rest))
	case char == '$' && strings.HasPrefix(rest, "$"):
		_, rest, _ = strings.Cut(rest[1:], "$$")
	case char == '$':
		w.math = !w.math
	case char == '\n' && strings.HasPrefix(strings.TrimLeft(rest, " \t"), "\n"):
		w.End()
		w.math = false
	case char == '\n', char == '~':
		w.Write(" ")
	case char == '&':
		w.Write("&")
	case char == '^' && w.math:
		return w.command("textsuperscript", rest)
	case (char == '^' || char == '_') && !w.math:
		w.Write(string(char))
	}
	return rest
}

// apart gives the text of an argument without writing it.
func (w *texWriter) apart(source string) *compose.Text {
	around, aside := w.Text, &compose.Text{}
	w.Text = aside
	w.write(source)
	w.Text = around
	return aside
}

func (w *texWriter) marked(source string, kind document.MarkKind, level int) {
	start := w.Len()
	w.write(source)
	w.Mark(start, kind, level)
}
