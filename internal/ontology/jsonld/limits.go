package jsonld

import (
	"fmt"
	"strings"

	"espalier/internal/base/fault"
	"espalier/internal/ontology/rdf"
)

// The library follows a context's terms by recursion, and copies them all at each context inside it.
const (
	maxContextTerms = 100_000
	maxCopiedTerms  = 20_000_000
)

// census measures a document.
type census struct{ depth, contexts, terms, namespace int }

func checkLimits(document any) *fault.Error {
	var c census
	switch c.visit(document, 0); {
	case c.depth > rdf.MaxNesting:
		return &fault.Error{Message: fmt.Sprintf("nested more than %d levels deep", rdf.MaxNesting), Remedy: rdf.NestingRemedy}
	case c.namespace > rdf.MaxNamespace:
		return &fault.Error{Message: fmt.Sprintf("a namespace or base is over %d bytes long", rdf.MaxNamespace), Remedy: "shorten it"}
	case c.terms > maxContextTerms || c.terms*c.contexts > maxCopiedTerms:
		return &fault.Error{
			Message: fmt.Sprintf("%d contexts of up to %d terms are too many", c.contexts, c.terms),
			Remedy:  "save it as Turtle, or with one small context",
		}
	}
	return nil
}

func (c *census) visit(value any, depth int) {
	switch value := value.(type) {
	case []any:
		c.depth = max(c.depth, depth+1)
		for _, item := range value {
			c.visit(item, depth+1)
		}
	case object:
		c.depth = max(c.depth, depth+1)
		for key, item := range value {
			if c.visit(item, depth+1); key == "@context" {
				c.context(item)
			}
		}
	}
}

func (c *census) context(value any) {
	switch value := value.(type) {
	case []any:
		for _, item := range value {
			c.context(item)
		}
	case object:
		c.contexts, c.terms = c.contexts+1, max(c.terms, len(value))
		for _, definition := range value {
			if iri, _ := definition.(string); !strings.Contains(iri, " ") {
				c.namespace = max(c.namespace, len(iri))
			}
		}
	}
}
