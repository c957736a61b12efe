package load

import (
	"espalier/internal/base/lazy"
)

// How each syntax begins.
const (
	commentLines      = `(?:[#!].*\n\s*)*`
	turtleOpening     = `@?(?i:prefix\s+\S*:|base)\s*<|<\w+:\S+>\s+<\w+:\S+>\s`
	functionalOpening = `Prefix\s*\(\s*\S*:\s*=|Ontology\s*\(\s*<`
	manchesterOpening = `Prefix:\s+\S*:\s*<|Ontology:\s*<`
	oboOpening        = `format-version:\s*\d|\[Term\]\s+id:`
	xmlOpening        = `(?:<\?xml[^>]*>\s*)?(?:<!--(?s:.*?)-->\s*)*<(?:!DOCTYPE\s+)?(?:rdf:RDF|Ontology)\s`
	oboGraphsOpening  = `\{\s*"graphs"\s*:`
)

var opening = lazy.Pattern(`\A(?:` + commentLines + `(?:` + turtleOpening + `|` + functionalOpening + `|` + manchesterOpening + `|` +
	oboOpening + `)|` + xmlOpening + `|` + oboGraphsOpening + `)`)

// Opens reports whether a text begins as only an ontology does. Unlike recognise, it does not expect one, so no prose passes.
func Opens(text string) bool { return opening().MatchString(text) }
