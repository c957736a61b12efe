package load

import (
	"regexp"
	"strings"

	"espalier/internal/base/fault"
	"espalier/internal/ontology/jsonld"
	"espalier/internal/ontology/manchester"
	"espalier/internal/ontology/obo"
	"espalier/internal/ontology/obographs"
	"espalier/internal/ontology/owl"
	"espalier/internal/ontology/rdf"
	"espalier/internal/ontology/rdfxml"
	"espalier/internal/ontology/termtable"
	"espalier/internal/ontology/turtle"
	"espalier/internal/ontology/xmlscan"
)

// The names of the syntaxes, as ontology.File gives them.
const (
	Turtle     = "Turtle"
	NTriples   = "N-Triples"
	RDFXML     = "RDF/XML"
	JSONLD     = "JSON-LD"
	OWLXML     = "OWL/XML"
	Functional = "OWL functional syntax"
	Manchester = "Manchester syntax"
	OBO        = "OBO"
	OBOGraphs  = "OBO Graphs JSON"
	Table      = "table"
)

type syntax struct {
	name  string
	parse func(rdf.Source, *rdf.Graph) error
}

// recognise tells a file's syntax by how it begins. The extension decides only where that could be several.
func recognise(source rdf.Source) (syntax, error) {
	scanner := rdf.Scanner{Source: source}
	scanner.Skip()
	head := scanner.Rest()[:min(len(scanner.Rest()), headerSize)]
	begins := func(pattern string) bool { return regexp.MustCompile(`^(?:` + pattern + `)`).MatchString(head) }
	kind := extension(source.Path)
	switch {
	case begins(`<[?!]|<[\w.:-]+\s|<(?i:html|rdf:RDF)>`):
		return recogniseXML(source)
	case begins(`\{`) && !strings.Contains(head, `"@id"`) && regexp.MustCompile(`"graphs"\s*:\s*\[`).MatchString(head):
		return syntax{OBOGraphs, obographs.Parse}, nil
	case begins(`\{|\[\s*\{`):
		return syntax{JSONLD, jsonld.Parse}, nil
	case begins(`(?:Prefix|Ontology)\s*\(`):
		return syntax{Functional, owl.ParseFunctional}, nil
	case begins(`(?:Prefix|Ontology|Class):\s`):
		return syntax{Manchester, manchester.Parse}, nil
	case begins(`!|\[(?:Term|Typedef|Instance)\]|(?:format-version|data-version|ontology):`),
		begins(`[\w-]+:`) && strings.Contains(head, "[Term]"):
		return syntax{OBO, obo.Parse}, nil
	case kind == ".nt" && !begins(`(?s)@?(?i:prefix|base)\s.*\n[^#\s@]`):
		return syntax{NTriples, turtle.ParseNTriples}, nil
	case head == "" || begins(`[<\[(]|_:|@(?:prefix|base)|(?i:prefix\s+\S*:|base\s*<)`) || kind == ".ttl":
		return syntax{Turtle, turtle.Parse}, nil
	case strings.HasPrefix(head, "PK\x03\x04"):
		return syntax{}, &fault.Error{
			File: source.Path, Message: "this is a workbook or a zip archive", Remedy: "save the sheet as CSV, or unpack the archive",
		}
	case kind == ".obo" && begins(`[\w-]+:`):
		return syntax{OBO, obo.Parse}, nil
	case kind == ".csv" || kind == ".tsv" || begins(`(?i)(?:.*\n){0,9}.*(?:parent|broader|superclass|subclass[ _]?of|is[ _]a[\t,;"\r\n])`):
		return syntax{Table, termtable.Parse}, nil
	}
	return syntax{}, &fault.Error{
		File: source.Path, Line: 1 + strings.Count(source.Text[:scanner.Pos], "\n"), Message: "no ontology begins like this",
		Remedy: `give Turtle, N-Triples, RDF/XML, JSON-LD, OWL/XML, functional or Manchester syntax, OBO, OBO Graphs JSON, ` +
			`or a table with the columns "term" and "parent"`,
	}
}

func recogniseXML(source rdf.Source) (found syntax, err error) {
	defer rdf.Catch(&err)
	webPage := regexp.MustCompile(`^\s*(?:<\?xml[^>]*>\s*)?(?i:<!doctype\s+html|<html)`)
	if webPage.MatchString(source.Text[:min(len(source.Text), headerSize)]) {
		return found, &fault.Error{File: source.Path, Line: 1, Message: "this is a web page", Remedy: "download the raw file that it shows"}
	}
	root := xmlscan.NewReader(source, rdf.NewLeanGraph())
	switch {
	case root.Name.Local == "Ontology" && root.Attribute("about") == "":
		return syntax{OWLXML, owl.ParseXML}, nil
	case root.Name.Space == "":
		root.Fail("this XML begins with <%s>, and is neither RDF/XML nor OWL/XML", root.Name)
	}
	return syntax{RDFXML, rdfxml.Parse}, nil
}
