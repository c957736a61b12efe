package extract

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"espalier/internal/document"
)

// command acts on a command, and gives the text after the arguments that it took.
func (w *texWriter) command(name, text string) string {
	if macro, defined := w.macros[name]; defined && texHeadings[name] == 0 {
		delete(w.macros, name) // It may name the command that it redefines.
		w.write(macro)
		w.macros[name] = macro
		return text
	} else if symbol, known := texSymbols[name]; known {
		w.Write(symbol)
		if first, _ := utf8.DecodeRuneInString(name); unicode.IsLetter(first) {
			return strings.TrimLeft(text, " ")
		}
		return text
	} else if count, dropped := texDropped[name]; dropped {
		for range count {
			_, text = argument(text)
		}
		return text
	}
	switch name {
	case "(", ")":
		w.math = name == "("
	case "[":
		_, text, _ = strings.Cut(text, `\]`)
	case "par":
		w.End()
	case `\`, "newline":
		w.BreakLine()
		return withoutOptions(text)
	case "item":
		return w.item(text)
	case "def":
		_, text = argument(text)
		_, text = argument(strings.TrimLeft(text, "#0123456789"))
	case "verb":
		if delimiter, size := utf8.DecodeRuneInString(text); size > 0 {
			start := w.Len()
			span, rest, _ := strings.Cut(text[size:], string(delimiter))
			w.Write(span)
			w.Mark(start, document.Code, 0)
			return rest
		}
	default:
		return w.commandWithArgument(name, text)
	}
	return text
}

func (w *texWriter) commandWithArgument(name, text string) string {
	cites := strings.Contains(strings.ToLower(name), "cite")
	if !cites && texAccents[name] == 0 && texHeadings[name] == 0 && !texTakesText[name] {
		return withoutOptions(text)
	}
	value, rest := argument(text)
	switch {
	case cites:
		w.Cite("")
	case texAccents[name] != 0:
		w.Write(norm.NFC.String(strings.ReplaceAll(w.apart(value).String(), "ı", "i") + string(texAccents[name])))
	case texHeadings[name] != 0:
		words := strings.Join(strings.Fields(w.apart(value).String()), " ")
		if w.Heading(words, texHeadings[name]); name == "title" {
			w.title = words
		}
	case name == "begin":
		return w.environment(value, rest)
	case name == "end":
		w.SetItem(false)
	case name == "textsuperscript":
		w.Raise(w.apart(value).String())
	case name == "texttt":
		w.marked(value, document.Code, 0)
	case name == "footnote", name == "caption":
		w.Postpone(w.apart(value))
	default:
		math := w.math
		w.math = name == "ensuremath"
		w.write(value)
		w.math = math
	}
	return rest
}

func (w *texWriter) item(text string) string {
	if !strings.HasPrefix(text, "[") {
		w.SetItem(true)
		return text
	}
	label, rest, _ := cutGroup(text, ']')
	w.End()
	w.marked(label, document.Term, 0)
	w.End()
	return rest
}

func (w *texWriter) environment(name, text string) string {
	switch kind := strings.TrimSuffix(name, "*"); {
	case texSkipped[kind]:
		_, text, _ = strings.Cut(text, `\end{`+name+`}`)
		w.Write(" ")
		return text
	case strings.HasPrefix(kind, "tabular"), kind == "longtable":
		cells, rest, _ := strings.Cut(text, `\end{`+name+`}`)
		if _, cells = argument(cells); name != "tabular" && name != "longtable" {
			_, cells = argument(cells)
		}
		w.table(cells)
		return rest
	case kind == "minipage", kind == "multicols", kind == "subfigure":
		_, text = argument(text)
	}
	w.End()
	return withoutOptions(text)
}

func (w *texWriter) table(cells string) {
	kind := document.Column
	for row := range strings.SplitSeq(strings.ReplaceAll(cells, `\&`, `\ampersand{}`), `\\`) {
		for column, cell := range strings.Split(withoutOptions(row), "&") {
			if w.End(); column == 0 {
				w.marked(cell, kind, 0)
			} else {
				w.write(cell)
			}
		}
		kind = document.Row
	}
	w.End()
}
