package owl

import (
	"strings"

	"espalier/internal/ontology/rdf"
)

// Names reads the IRIs and literals of the functional, XML and Manchester syntaxes.
type Names struct {
	*rdf.Scanner
	Graph    *rdf.Graph
	prefixes map[string]string
	blanks   rdf.Blanks
}

// NewNames knows the standard prefixes.
func NewNames(scanner *rdf.Scanner, graph *rdf.Graph) Names {
	return Names{scanner, graph, rdf.StandardPrefixes(), rdf.Blanks{}}
}

// Declare adds a prefix.
func (n Names) Declare(prefix, namespace string) {
	n.prefixes[prefix] = n.Namespace(rdf.Resolve(n.Base, namespace))
	n.Graph.Declare(prefix, n.prefixes[prefix])
}

// IsPrefix says whether a prefix is declared. Alone it names its namespace, as in id-ranges files.
func (n Names) IsPrefix(prefix string) bool {
	_, declared := n.prefixes[prefix]
	return declared
}

// Full gives the node of an IRI, which may be relative.
func (n Names) Full(reference string) rdf.Node { return n.Graph.IRI(rdf.Resolve(n.Base, reference)) }

// Abbreviated gives the node of a prefixed name, of a name in the default namespace, or of a blank node's label.
func (n Names) Abbreviated(name string) rdf.Node {
	prefix, local, prefixed := strings.Cut(name, ":")
	if !prefixed {
		prefix, local = "", name
	}
	if prefix == "_" {
		return n.blanks.Node(n.Graph, local)
	}
	namespace, declared := n.prefixes[prefix]
	if !declared {
		n.Fail("the prefix %q of %.60s is not declared; declare it at the top of the file", prefix+":", name)
	}
	return n.Graph.Joined(namespace, strings.ReplaceAll(local, `\`, ""))
}

var endsWord = [256]bool{
	'(': true, ')': true, '<': true, '>': true, '"': true, '=': true, '^': true, ',': true, '[': true, ']': true, '{': true, '}': true,
}

// Word reads a keyword, a number or an abbreviated IRI, or nothing if another token comes next.
func (n Names) Word() string {
	n.Skip()
	text, start := n.Text, n.Pos
	end := start
	for ; end < len(text) && text[end] > ' ' && !endsWord[text[end]]; end++ {
		if text[end] == '\\' && end+1 < len(text) {
			end++
		}
	}
	n.Pos = end
	return text[start:end]
}

// IRI reads a full or abbreviated IRI.
func (n Names) IRI() rdf.Node {
	if n.Skip() == '<' {
		return n.Full(n.Reference())
	}
	word := n.Word()
	if word == "" {
		n.Expected("a name or an IRI")
	}
	return n.Abbreviated(word)
}

// Literal reads a text in quotes, with its language or datatype.
func (n Names) Literal() rdf.Node {
	n.Expect('"')
	literal := rdf.Literal{Text: n.Quoted(`"`, true)}
	if n.Accept('@') {
		literal.Language = n.Language()
	} else if n.Take("^^") {
		literal.Datatype = n.IRI()
	}
	return n.newLiteral(literal)
}

// newLiteral knows that the text of an rdf:PlainLiteral may end in its language.
func (n Names) newLiteral(literal rdf.Literal) rdf.Node {
	if at := strings.LastIndexByte(literal.Text, '@'); at >= 0 && literal.Datatype == rdf.PlainLiteral && literal.Language == "" {
		literal = rdf.Literal{Text: literal.Text[:at], Language: literal.Text[at+1:]}
	}
	return n.Graph.NewLiteral(literal)
}
