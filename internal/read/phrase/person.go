package phrase

import (
	"strings"

	lang "espalier/internal/language"
	"espalier/internal/language/vocab"
	"espalier/internal/ontology/lexicon"
	"espalier/internal/read/phrase/choice"
)

var isHonorific = lang.WordSet(`Mr Mr. Mrs Mrs. Ms Ms. Miss Mx Dr Dr. Prof Prof. Professor`)

// spellPerson gives the whole name for "Ms Okonkwo" or "Okonkwo", if the document has just one person with that surname.
func (d *Document) spellPerson(name string) string {
	if title, rest, found := strings.Cut(name, " "); found && isHonorific(title) {
		name = rest
	}
	if strings.Contains(name, " ") {
		return name
	}
	if _, known := d.lexicon.Term(lexicon.Key(name)); known {
		return name
	}
	if d.people == nil {
		d.findPeople()
	}
	if given := d.people[name]; given != "" {
		return given + " " + name
	}
	return name
}

// findPeople keeps, for each word that ends a pair of capitalised ones, the first of the two, or nothing if there are several.
func (d *Document) findPeople() {
	d.people = map[string]string{}
	words := choice.Vocabulary()
	for i := range d.doc.Sentences {
		tokens := d.doc.Sentences[i].Tokens
		isName := func(j int) bool {
			if j < 0 || j >= len(tokens) || vocab.ShapeOf(tokens[j].Form) != vocab.Title || isHonorific(tokens[j].Form) {
				return false
			}
			usual := words.Case(words.Rank(tokens[j].Form))
			return usual == 0 || usual >= vocab.MostlyCapitalised
		}
		for j := 1; j < len(tokens); j++ {
			if !isName(j) || !isName(j-1) || isName(j-2) || isName(j+1) {
				continue
			}
			given, surname := tokens[j-1].Form, tokens[j].Form
			if other, seen := d.people[surname]; seen && other != given {
				given = ""
			}
			d.people[surname] = given
		}
	}
}
