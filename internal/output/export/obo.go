package export

import (
	"bufio"
	"strings"

	"espalier/internal/fact"
	"espalier/internal/ontology/rdf"
)

type oboWriter struct {
	*bufio.Writer
	*module
	// The escapes of quoted text, of other text and of ids.
	quoted, unquoted, id *strings.Replacer
}

// writeOBO gives the ontology's own terms a stanza with just their name in place of an import, which
// OBO readers would fetch from the network.
func writeOBO(out *bufio.Writer, m *module) error {
	w := oboWriter{
		Writer: out, module: m,
		quoted:   strings.NewReplacer(`\`, `\\`, `"`, `\"`, "\r\n", `\n`, "\n", `\n`, "\r", `\n`, "\t", `\t`),
		unquoted: backslashed(`\"!{}`),
		id:       backslashed(`\"!{}[],:`),
	}
	out.WriteString("format-version: 1.4\n")
	for _, d := range m.names.declarations() {
		if oboPrefix(d.namespace) != d.prefix {
			write(out, "idspace: ", d.prefix, " ", d.namespace, "\n")
		}
	}
	write(out, "ontology: ", strings.TrimPrefix(m.iri, rdf.OBONamespace), "\n")
	for _, term := range m.terms {
		if !term.Individual {
			w.stanza("Term", term)
		}
	}
	for _, property := range m.properties {
		write(out, "\n[Typedef]\nid: ", w.name(property.iri), "\nname: ", w.text(property.label), "\n")
		if property.annotation {
			out.WriteString("is_metadata_tag: true\n")
		}
	}
	for _, term := range m.terms {
		if term.Individual {
			w.stanza("Instance", term)
		}
	}
	return nil
}

func backslashed(characters string) *strings.Replacer {
	var pairs []string
	for _, c := range characters {
		pairs = append(pairs, string(c), `\`+string(c))
	}
	return strings.NewReplacer(pairs...)
}

func (w oboWriter) stanza(kind string, e *entry) {
	write(w.Writer, "\n[", kind, "]\nid: ", w.name(e.IRI), "\nname: ", w.text(e.Label), "\n")
	for _, synonym := range e.Synonyms {
		write(w.Writer, "synonym: ", w.quote(synonym), " EXACT []\n")
	}
	for _, f := range e.facts {
		switch form := w.form(f); {
		case f.Kind != fact.Relation && e.Individual:
			w.WriteString("instance_of:")
		case f.Kind != fact.Relation:
			w.WriteString("is_a:")
		case form == everyHasSome:
			write(w.Writer, "relationship: ", w.name(f.PredicateIRI))
		default:
			write(w.Writer, "property_value: ", w.name(f.PredicateIRI))
		}
		write(w.Writer, " ", w.name(f.ObjectIRI), ` {confidence="`, confidence(f), `"`)
		if sentence, source := bestEvidence(w.result, f); sentence != "" {
			write(w.Writer, ", evidence=", w.quote(sentence), ", source=", w.quote(source))
		}
		if f.Status != fact.Added {
			write(w.Writer, ", status=", w.quote(string(f.Status)))
		}
		write(w.Writer, "} ! ", w.text(f.Object), "\n")
	}
}

func (w oboWriter) name(iri string) string {
	prefix, local := w.names.split(iri)
	return prefix + ":" + w.id.Replace(local)
}

func (w oboWriter) text(text string) string { return w.unquoted.Replace(oneLine(text)) }

func (w oboWriter) quote(text string) string {
	// Some readers take the quote after an escaped backslash for an escaped quote.
	if strings.HasSuffix(text, `\`) {
		text += " "
	}
	return `"` + w.quoted.Replace(printable(text)) + `"`
}
