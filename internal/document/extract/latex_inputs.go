package extract

import (
	"path"
	"slices"
	"strings"
)

// TeXInput is a file that LaTeX source asks for.
type TeXInput struct {
	Name string
	// InPreamble is true before \begin{document}, where a file holds macros and no prose.
	InPreamble bool
}

// texNoProse holds the extensions of the styles, references and drawings that LaTeX includes.
var texNoProse = []string{".sty", ".cls", ".bbl", ".pgf", ".tikz", ".pdf_tex", ".eps_tex", ".pdf_t", ".pstex_t"}

// JoinTeX gives source with its \input and \include files in place. For each it calls include, which passes the file's text to write.
func JoinTeX(source string, include func(input TeXInput, write func(source string))) string {
	const begin, end = `\begin{document}`, `\end{document}`
	var joined strings.Builder
	var write func(string)
	// A chapter has no preamble.
	inPreamble, begun := strings.Contains(source, begin) || strings.Contains(source, `\documentclass`), false
	write = func(source string) {
		text := withoutTeXComments(source)
		if _, body, isWhole := strings.Cut(text, begin); isWhole && begun {
			text, _, _ = strings.Cut(body, end)
		}
		for {
			at := strings.IndexByte(text, '\\')
			if at < 0 || strings.HasPrefix(text[at:], end) {
				joined.WriteString(text)
				return
			}
			if strings.HasPrefix(text[at:], begin) {
				inPreamble, begun = false, true
			}
			name, rest := texInputName(commandName(text[at+1:]))
			if name == "" || slices.Contains(texNoProse, path.Ext(name)) {
				joined.WriteString(text[:len(text)-len(rest)])
			} else {
				joined.WriteString(text[:at])
				include(TeXInput{name, inPreamble}, write)
				joined.WriteString(" ")
			}
			text = rest
		}
	}
	write(source)
	return joined.String()
}

// texInputName gives the file that a command includes, if any, and the text after it. It passes over what is only shown.
func texInputName(command, text string) (name, rest string) {
	switch command {
	case "input", "include", "subfile":
		if bare := strings.TrimLeft(text, " "); !strings.HasPrefix(bare, "{") {
			end := strings.IndexAny(bare, " \t\n\\}")
			if end < 0 {
				end = len(bare)
			}
			return bare[:end], bare[end:]
		}
		name, text = argument(text)
	case "import", "subimport", "inputfrom", "subinputfrom", "includefrom", "subincludefrom":
		var folder string
		folder, text = argument(text)
		name, text = argument(text)
		name = path.Join(folder, name)
	case "verb":
		if text != "" {
			_, text, _ = strings.Cut(text[1:], text[:1])
		}
	case "begin":
		if kind, inside := argument(text); texSkipped[strings.TrimSuffix(kind, "*")] {
			_, text, _ = strings.Cut(inside, `\end{`+kind+`}`)
		}
	}
	return strings.Trim(name, "\" \n"), text
}
