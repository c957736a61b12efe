// Package jsonld parses JSON-LD into triples. It never fetches a context.
package jsonld

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/piprate/json-gold/ld"

	"espalier/internal/base/fault"
	"espalier/internal/ontology/rdf"
)

type object = map[string]any

// walker states the triples of an expanded document. The library's own step to RDF is many times slower.
type walker struct {
	graph  *rdf.Graph
	blanks rdf.Blanks
}

// Parse adds the triples of a JSON-LD file to a graph.
func Parse(source rdf.Source, graph *rdf.Graph) (err error) {
	defer rdf.Catch(&err)
	var document any
	if err := json.Unmarshal([]byte(source.Text), &document); err != nil {
		place := rdf.Scanner{Source: source}
		if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
			place.Pos = max(int(syntax.Offset)-1, 0)
		}
		if strings.Contains(err.Error(), "max depth") {
			place.Fail("nested more than %d levels deep; %s", rdf.MaxNesting, rdf.NestingRemedy)
		}
		place.Fail("this is not JSON: %v", err)
	}
	if problem := checkLimits(document); problem != nil {
		problem.File = source.Path
		return problem
	}
	declarePrefixes(document, graph)
	expanded, err := expand(document, source)
	if err != nil {
		return err
	}
	walker{graph, rdf.Blanks{}}.values(expanded)
	return nil
}

func expand(document any, source rdf.Source) (expanded []any, err error) {
	loader := &offline{}
	defer func() {
		// The library panics on some malformed contexts.
		if failure := recover(); failure != nil {
			err = fmt.Errorf("%v", failure)
		}
		if loader.asked != "" {
			err = &fault.Error{
				File: source.Path, Message: fmt.Sprintf("the context <%s> is not in the file, and is never fetched", loader.asked),
				Remedy: `download it, and paste its content in as "@context"`,
			}
		} else if err != nil {
			err = &fault.Error{File: source.Path, Message: "this is not valid JSON-LD: " + err.Error()}
		}
	}()
	options := ld.NewJsonLdOptions(source.Base)
	options.DocumentLoader = loader
	return ld.NewJsonLdProcessor().Expand(document, options)
}

// offline is a document loader that only notes what was asked for.
type offline struct{ asked string }

func (o *offline) LoadDocument(iri string) (*ld.RemoteDocument, error) {
	o.asked = iri
	return nil, errors.ErrUnsupported
}

func declarePrefixes(document any, graph *rdf.Graph) {
	root, _ := document.(object)
	context, _ := root["@context"].(object)
	for prefix, definition := range context {
		if namespace, _ := definition.(string); rdf.IsXMLName(prefix) && strings.TrimRight(namespace, "#/_") != namespace {
			graph.Declare(prefix, namespace)
		}
	}
}

func (w walker) values(list any) []rdf.Node {
	items, _ := list.([]any)
	nodes := make([]rdf.Node, len(items))
	for i, item := range items {
		nodes[i] = w.value(item)
	}
	return nodes
}

func (w walker) value(item any) rdf.Node {
	if id, isType := item.(string); isType {
		return w.resource(id)
	}
	fields, _ := item.(object)
	if text, isLiteral := fields["@value"]; isLiteral {
		literal := rdf.Literal{Text: fmt.Sprint(text)}
		literal.Language, _ = fields["@language"].(string)
		if datatype, typed := fields["@type"].(string); typed {
			literal.Datatype = w.resource(datatype)
		}
		return w.graph.NewLiteral(literal)
	}
	if list, isList := fields["@list"]; isList {
		return w.graph.List(w.values(list))
	}
	id, _ := fields["@id"].(string)
	subject := w.resource(id)
	for _, key := range slices.Sorted(maps.Keys(fields)) {
		w.field(subject, key, fields[key])
	}
	return subject
}

func (w walker) field(subject rdf.Node, key string, content any) {
	switch key {
	case "@id", "@index":
	case "@graph", "@included":
		w.values(content)
	case "@reverse":
		reversed, _ := content.(object)
		for _, property := range slices.Sorted(maps.Keys(reversed)) {
			for _, other := range w.values(reversed[property]) {
				if !other.IsLiteral() {
					w.graph.Add(other, w.resource(property), subject)
				}
			}
		}
	default:
		predicate := rdf.Type
		if key != "@type" {
			predicate = w.resource(key)
		}
		for _, value := range w.values(content) {
			w.graph.Add(subject, predicate, value)
		}
	}
}

func (w walker) resource(id string) rdf.Node {
	switch {
	case id == "":
		return w.graph.Blank()
	case strings.HasPrefix(id, "_:"):
		return w.blanks.Node(w.graph, id)
	}
	return w.graph.IRI(id)
}
