package xmlscan

import (
	"strconv"
	"strings"
	"unicode/utf8"

	"espalier/internal/ontology/rdf"
)

// Entities that stand for namespaces make a file two or three times longer.
const (
	baseAllowance    = 1 << 20
	allowancePerByte = 5
)

type entity struct {
	value              string
	external, expanded bool
}

// doctype reads the entity declarations and passes over the rest.
func (r *Reader) doctype() {
	if r.skipDeclaration("[>") == '>' {
		return
	}
	for r.skipMarkup(); !r.Take("]"); r.skipMarkup() {
		switch {
		case r.Take("<!ENTITY"):
			r.declareEntity()
			r.skipDeclaration(">")
		case r.Take("<!"):
			r.skipDeclaration(">")
		case r.Take("%"):
			r.until(";")
		default:
			r.Expected(`a declaration or "]>"`)
		}
	}
	r.skipDeclaration(">")
}

// skipDeclaration reads past the first of some bytes that is not in quotes.
func (r *Reader) skipDeclaration(ends string) byte {
	for {
		switch c := r.Peek(); {
		case r.AtEnd():
			r.Expected(`">"`)
		case c == '"' || c == '\'':
			r.quoted()
		default:
			if r.Pos++; strings.IndexByte(ends, c) >= 0 {
				return c
			}
		}
	}
}

func (r *Reader) declareEntity() {
	if r.skipSpace(); r.Peek() == '%' {
		return
	}
	name, _ := r.name()
	r.skipSpace()
	declared := &entity{external: rdf.IsLetter(r.Peek())}
	if !declared.external {
		declared.value = r.quoted()
	}
	if r.entities[name] == nil {
		r.entities[name] = declared
	}
}

func normalLineEnds(text string) string {
	if strings.IndexByte(text, '\r') < 0 {
		return text
	}
	return strings.ReplaceAll(strings.ReplaceAll(text, "\r\n", "\n"), "\r", "\n")
}

// decode replaces references by what they stand for.
func (r *Reader) decode(text string) string {
	text = normalLineEnds(text)
	if strings.IndexByte(text, '&') < 0 {
		return text
	}
	var decoded strings.Builder
	decoded.Grow(len(text) + 64)
	for {
		plain, rest, found := strings.Cut(text, "&")
		if decoded.WriteString(plain); !found {
			return decoded.String()
		}
		var name string
		if name, text, found = strings.Cut(rest, ";"); !found || strings.ContainsAny(name, " \n&") {
			r.Fail(`"&" begins no entity here; write it as &amp;`)
		}
		decoded.WriteString(r.reference(name))
	}
}

func (r *Reader) reference(name string) string {
	switch name {
	case "amp":
		return "&"
	case "lt":
		return "<"
	case "gt":
		return ">"
	case "quot":
		return `"`
	case "apos":
		return "'"
	}
	if number, isCharacter := strings.CutPrefix(name, "#"); isCharacter {
		return r.character(number)
	}
	e := r.entities[name]
	switch {
	case e == nil:
		r.Fail("the entity &%.40s; is not declared; declare it in the DOCTYPE", name)
	case e.external:
		r.Fail("the entity &%s; stands for another file, which is never read; write its text here", name)
	case !e.expanded:
		r.Descend()
		e.value, e.expanded = r.decode(e.value), true
		r.Ascend()
	}
	if r.allowance -= len(e.value) + 1; r.allowance < 0 {
		r.Fail("entities make the file more than %d times as long; save it without them", allowancePerByte)
	}
	return e.value
}

func (r *Reader) character(number string) string {
	base := 10
	digits, hexadecimal := strings.CutPrefix(number, "x")
	if hexadecimal {
		base = 16
	}
	code, err := strconv.ParseUint(digits, base, 31)
	if err != nil || code == 0 || !utf8.ValidRune(rune(code)) {
		r.Fail("&#%.40s; is no character", number)
	}
	return string(rune(code))
}
