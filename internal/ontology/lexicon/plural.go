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

// latinPluralKey gives the key of a name with the plural that Latin or Greek has for its last word, or nothing.
// Reading cannot tell that "mycorrhizae" is a plural, as no dictionary has the word.
func latinPluralKey(name string) string {
	const shortest = 6
	key := Key(name)
	if last := LastWord(key); len(last) < shortest || Singular(last) != last {
		return ""
	}
	for _, ending := range [...][2]string{{"a", "ae"}, {"um", "a"}, {"us", "i"}, {"is", "es"}, {"ex", "ices"}, {"ix", "ices"}} {
		if stem, found := strings.CutSuffix(key, ending[0]); found && !IsEnglish(LastWord(stem+ending[1])) {
			return stem + ending[1]
		}
	}
	return ""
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
