package lexicon

import (
	"strings"
	"sync"

	"github.com/gertd/go-pluralize"

	"espalier/internal/language/model"
	"espalier/internal/language/vocab"
)

var inflector = sync.OnceValue(pluralize.NewClient)

// Plural puts a name's last word in the plural. It prefers the regular form where texts do: "viruses", but "fungi".
func Plural(name string) string {
	noun := LastWord(name)
	return name[:len(name)-len(noun)] + plural(noun)
}

func plural(noun string) string {
	if noun == strings.ToUpper(noun) {
		return noun + "s"
	}
	learned, regular := inflector().Plural(noun), noun+"s"
	if strings.HasSuffix(noun, "s") || strings.HasSuffix(noun, "x") {
		regular = noun + "es"
	}
	words := vocab.Open(model.Embedded().Vocabulary)
	if rank := words.Rank(regular); rank > 0 && (words.Rank(learned) == 0 || rank < words.Rank(learned)) {
		return regular
	}
	return learned
}
