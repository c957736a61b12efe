package change

import (
	"strings"
	"unicode"

	"espalier/internal/ontology/rdf"
)

var (
	turtleEscapes     = strings.NewReplacer(`\`, `\\`, `"`, `\"`, "\n", `\n`, "\r", `\r`, "\t", `\t`)
	functionalEscapes = strings.NewReplacer(`\`, `\\`, `"`, `\"`)
	xmlEscapes        = strings.NewReplacer("&", "&amp;", "<", "&lt;", ">", "&gt;", `"`, "&quot;", "\r", "&#13;")
)

// IsBuiltIn is false of a literal whose datatype OWL 2 does not know, such as xsd:date. The OWL API refuses one in an OBO stanza.
func (l Literal) IsBuiltIn() bool {
	local, isXSD := strings.CutPrefix(l.Datatype, rdf.XSDNamespace)
	return l.Datatype == "" || isXSD && local != "date" && local != "time" && local != "duration" && !strings.HasPrefix(local, "g")
}

// Turtle writes a literal in that syntax. It calls name for the datatype.
func (l Literal) Turtle(name func(iri string) string) string {
	return `"` + turtleEscapes.Replace(Printable(l.Text)) + `"` + l.suffix(name)
}

// Functional writes a literal in OWL's functional syntax, on one line.
func (l Literal) Functional(name func(iri string) string) string {
	return `"` + functionalEscapes.Replace(OneLine(l.Text)) + `"` + l.suffix(name)
}

func (l Literal) suffix(name func(iri string) string) string {
	switch {
	case l.Language != "":
		return "@" + l.Language
	case l.Datatype != "":
		return "^^" + name(l.Datatype)
	}
	return ""
}

// XML writes a literal as an element of RDF/XML. The attributes, if any, begin with a space.
func (l Literal) XML(element, attributes string) string {
	if l.Language != "" {
		attributes += ` xml:lang="` + l.Language + `"`
	} else if l.Datatype != "" {
		attributes += ` rdf:datatype="` + EscapeXML(rdf.Escape(l.Datatype)) + `"`
	}
	return "<" + element + attributes + ">" + EscapeXML(l.Text) + "</" + element + ">"
}

// EscapeXML makes a text fit for an element or an attribute in double quotes.
func EscapeXML(text string) string { return xmlEscapes.Replace(Printable(text)) }

// Bracketed writes a whole IRI as Turtle and the functional syntax do.
func Bracketed(iri string) string { return "<" + rdf.Escape(iri) + ">" }

// IsPlainName says whether every syntax takes a text as a local name as it is.
func IsPlainName(name string) bool {
	for i := range len(name) {
		if c := name[i]; !rdf.IsLetter(c) && !rdf.IsDigit(c) && c != '_' && (c != '-' || i == 0) {
			return false
		}
	}
	return name != ""
}

// Printable makes a space of each character that a terminal obeys or that XML cannot hold, as ontology tools often save as XML.
func Printable(text string) string {
	if isPlainASCII(text) {
		return text
	}
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) && r != '\n' && r != '\t' && r != '\r' || r == 0xFFFE || r == 0xFFFF {
			return ' '
		}
		return r
	}, text)
}

// OneLine is Printable, with a space for each line break.
func OneLine(text string) string {
	if isPlainASCII(text) {
		return text
	}
	return strings.Join(strings.Fields(Printable(text)), " ")
}

// isPlainASCII spares most texts the slower work on their characters.
func isPlainASCII(text string) bool {
	for i := range len(text) {
		if text[i]-' ' > '~'-' ' {
			return false
		}
	}
	return true
}
