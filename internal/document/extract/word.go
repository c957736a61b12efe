package extract

import (
	"errors"
	"maps"
	"slices"
	"strconv"
	"strings"

	"espalier/internal/document"
	"espalier/internal/document/compose"
)

// fromWord gives the body and then the notes, with tracked changes accepted.
func fromWord(parts *zipParts) (document.Document, error) {
	styles := wordStyles{byID: map[string]wordStyle{}}
	w := newXMLWriter(styles.learn)
	names := slices.Sorted(maps.Keys(parts.byName))
	for _, part := range []string{"word/styles", "word/document", "word/footnotes", "word/endnotes"} {
		// Word on the web names the body document2.xml.
		at := slices.IndexFunc(names, func(name string) bool { return strings.TrimRight(name, "0123456789.xml") == part })
		if at < 0 && part == "word/document" {
			return document.Document{}, errors.New("an office file that is not a Word document; save it as .docx, PDF or CSV")
		} else if at >= 0 {
			content, err := parts.read(names[at])
			if err == nil {
				err = w.read(content)
			}
			if err != nil {
				return document.Document{}, err
			}
		}
		w.roleOf = styles.role
	}
	return w.document()
}

type wordStyle struct {
	role  role
	level int
}

// wordStyles holds what each style means. Their ids are in the writer's language, and their names in English.
type wordStyles struct {
	byID    map[string]wordStyle
	current string
}

// learn is the vocabulary of the styles' part.
func (s *wordStyles) learn(element *xmlElement, parent []byte) role {
	style := s.byID[s.current]
	switch name := string(element.name); {
	case name == "style":
		s.current = element.attribute("styleId")
		return 0
	case name == "name":
		style = styleNamed(element.attribute("val"))
	case string(parent) == "rPr":
		style.role |= runProperty(element)
	}
	s.byID[s.current] = style
	return 0
}

func styleNamed(name string) wordStyle {
	name = strings.ToLower(strings.ReplaceAll(name, " ", ""))
	switch level, _ := strconv.Atoi(strings.TrimPrefix(name, "heading")); {
	case level > 0 && strings.HasPrefix(name, "heading"):
		return wordStyle{heading, level}
	case strings.HasPrefix(name, "listbullet"), strings.HasPrefix(name, "listnumber"):
		return wordStyle{role: bullet}
	case strings.HasSuffix(name, "bibliography"), strings.HasPrefix(name, "toc"):
		return wordStyle{role: ignored}
	case name == "definitionterm":
		return wordStyle{role: term}
	case name == "verbatimchar", name == "htmlcode":
		return wordStyle{role: code}
	default:
		return wordStyle{}
	}
}

func runProperty(element *xmlElement) role {
	switch name, value := string(element.name), element.attribute("val"); {
	case name == "vertAlign" && value == "superscript":
		return raised
	case name == "vanish" && value != "0" && value != "false" && value != "off":
		return ignored
	case name == "rFonts" && element.attribute("ascii") == "Symbol":
		return greek
	default:
		return 0
	}
}

func (s *wordStyles) role(element *xmlElement, _ []byte) role {
	switch string(element.name) {
	case "t":
		return prose
	case "p":
		return block
	case "numId":
		if element.attribute("val") != "0" {
			return bullet
		}
	case "pStyle", "rStyle":
		style, defined := s.byID[element.attribute("val")]
		if !defined {
			style = styleNamed(element.attribute("val"))
		}
		element.level = style.level
		return style.role | ofHolder
	case "vertAlign", "vanish", "rFonts":
		return runProperty(element) | ofHolder
	case "sym":
		if code, err := strconv.ParseUint(element.attribute("char"), 16, 16); err == nil && element.attribute("font") == "Symbol" {
			element.text = string(compose.FromSymbolFont(rune(code)))
		}
		return prose
	case "tab":
		element.text = " "
		return prose
	case "noBreakHyphen":
		element.text = "-"
		return prose
	case "br", "cr":
		return lineBreak
	case "txbxContent":
		return block | aside
	case "tbl":
		return block | table
	case "tr":
		return block | row
	case "tc":
		return block | cell
	case "del", "moveFrom", "pPrChange", "rPrChange", "Fallback", "oMathPara", "rt":
		return ignored
	}
	return 0
}
