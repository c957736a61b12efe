package export

import (
	"io"
	"slices"
	"strings"
	"sync"

	"espalier/internal/fact"
	"espalier/internal/ontology/load"
)

// tellingWords is how many words of a header tell a table.
const tellingWords = 5

// headers is what the writers put first when there are no facts, so it follows any change to them.
var headers = sync.OnceValue(func() (all [][]string) {
	none := &fact.Result{}
	m := newModule(none, Options{})
	writers := []func(io.Writer) error{m.writeNodes, m.writeRelationships, func(w io.Writer) error { return WriteTerms(w, none) }}
	for _, format := range []string{"robot", "sssom", "requests", "tsv"} {
		writers = append(writers, func(w io.Writer) error { return Write(w, format, none, Options{}) })
	}
	for _, write := range writers {
		var text strings.Builder
		_ = write(&text) // A builder takes all.
		all = append(all, headerOf(text.String()))
	}
	return all
})

// headerOf leaves out the separators and quotes, which a spreadsheet changes.
func headerOf(text string) []string {
	line, _, _ := strings.Cut(text[:min(len(text), 200)], "\n")
	words := wordsOf(line)
	return words[:min(len(words), tellingWords)]
}

// Recognises reports whether a text begins as one of the formats does, whoever wrote it.
func Recognises(text string) bool {
	header := headerOf(text)
	return load.Opens(text) || kgclOpening().MatchString(text) || jsonLinesOpening().MatchString(text) ||
		slices.ContainsFunc(headers(), func(own []string) bool { return slices.Equal(own, header) })
}
