package change

import (
	"strings"

	"espalier/internal/fact"
	"espalier/internal/ontology"
	"espalier/internal/ontology/rdf"
)

var (
	quotedEscapes    = strings.NewReplacer(`\`, `\\`, `"`, `\"`, "\r\n", `\n`, "\n", `\n`, "\r", `\n`, "\t", `\t`)
	unquotedEscapes  = backslashed(`\"!{}`)
	referenceEscapes = backslashed(`\"!{}[],`)
)

func backslashed(characters string) *strings.Replacer {
	var pairs []string
	for _, c := range characters {
		pairs = append(pairs, string(c), `\`+string(c))
	}
	return strings.NewReplacer(pairs...)
}

// OBOText writes a value that stands without quotes.
func OBOText(text string) string { return unquotedEscapes.Replace(OneLine(text)) }

// OBOQuoted writes a value in quotes.
func OBOQuoted(text string) string {
	// Some readers take the quote after an escaped backslash for an escaped quote.
	if strings.HasSuffix(text, `\`) {
		text += " "
	}
	return `"` + quotedEscapes.Replace(Printable(text)) + `"`
}

// OBOPrefix gives DOID for the namespace of DOID's terms, which OBO tools know without a declaration.
func OBOPrefix(namespace string) string {
	rest, isOBO := strings.CutPrefix(namespace, rdf.OBONamespace)
	if prefix, found := strings.CutSuffix(rest, "_"); isOBO && found && IsPlainName(prefix) && rdf.IsLetter(prefix[0]) {
		return prefix
	}
	return ""
}

// OBOID gives an id such as DOID:4, or else the whole IRI, as not all OBO tools heed a declared prefix.
func OBOID(iri string) string {
	namespace := ontology.NamespaceOf(iri)
	if prefix := OBOPrefix(namespace); prefix != "" && IsPlainName(iri[len(namespace):]) {
		return prefix + ":" + iri[len(namespace):]
	}
	if local, found := strings.CutPrefix(iri, rdf.XSDNamespace); found {
		return "xsd:" + local
	}
	return rdf.Escape(iri)
}

// OBO writes a statement as a line of a stanza, without qualifiers or comment. It gives no tag for what a stanza cannot say.
func (s Statement) OBO(id func(iri string) string, references []string) (tag, value string) {
	escaped := make([]string, len(references))
	for i, reference := range references {
		escaped[i] = referenceEscapes.Replace(reference)
	}
	list := "[" + strings.Join(escaped, ", ") + "]"
	switch {
	case s.Kind == fact.Definition:
		return "def", OBOQuoted(s.Literal.Text) + " " + list
	case s.Kind == fact.Synonym && s.Scope == fact.Related:
		return "synonym", OBOQuoted(s.Literal.Text) + " RELATED " + list
	case s.Kind == fact.Synonym && s.SynonymType != "":
		return "synonym", OBOQuoted(s.Literal.Text) + " EXACT " + id(s.SynonymType) + " " + list
	case s.Kind == fact.Synonym:
		return "synonym", OBOQuoted(s.Literal.Text) + " EXACT " + list
	case s.Form == SubclassOf || s.Form == Broader:
		return "is_a", id(s.Target.IRI)
	case s.Form == InstanceOf:
		return "instance_of", id(s.Target.IRI)
	case s.Form == EveryHasSome:
		return "relationship", id(s.Property) + " " + id(s.Target.IRI)
	case s.Form.IsRestriction():
		return "", ""
	case s.Target != nil:
		return "property_value", id(s.Property) + " " + id(s.Target.IRI)
	case s.Literal.Datatype == "" || !s.Literal.IsBuiltIn():
		return "property_value", id(s.Property) + " " + OBOQuoted(s.Literal.Text) + " xsd:string"
	}
	return "property_value", id(s.Property) + " " + OBOQuoted(s.Literal.Text) + " " + OBOID(s.Literal.Datatype)
}
