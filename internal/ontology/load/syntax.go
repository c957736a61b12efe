package load

import (
	"strings"

	"espalier/internal/ontology/obo"
	"espalier/internal/ontology/rdf"
	"espalier/internal/ontology/turtle"
)

type syntax struct {
	name  string
	parse func(rdf.Source, *rdf.Graph) error
}

func recognise(source rdf.Source) (syntax, error) {
	if strings.HasPrefix(source.Text, "format-version:") || extension(source.Path) == ".obo" {
		return syntax{"OBO", obo.Parse}, nil
	}
	return syntax{"Turtle", turtle.Parse}, nil
}
