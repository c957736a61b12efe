package load

import (
	"regexp"
	"sync"
)

var opening = sync.OnceValue(func() *regexp.Regexp {
	const (
		comments   = `(?:[#!].*\n\s*)*`
		turtle     = `@?(?i:prefix\s+\S*:|base)\s*<|<\w+:\S+>\s+<\w+:\S+>\s`
		functional = `Prefix\s*\(\s*\S*:\s*=|Ontology\s*\(\s*<`
		manchester = `Prefix:\s+\S*:\s*<|Ontology:\s*<`
		obo        = `format-version:\s*\d|\[Term\]\s+id:`
		xml        = `(?:<\?xml[^>]*>\s*)?(?:<!--(?s:.*?)-->\s*)*<(?:!DOCTYPE\s+)?(?:rdf:RDF|Ontology)\s`
		oboGraphs  = `\{\s*"graphs"\s*:`
	)
	return regexp.MustCompile(`\A(?:` + comments + `(?:` + turtle + `|` + functional + `|` + manchester + `|` + obo + `)|` +
		xml + `|` + oboGraphs + `)`)
})

// Opens reports whether a text begins as only an ontology does. Unlike recognise, it does not expect one, so no prose passes.
func Opens(text string) bool { return opening().MatchString(text) }
