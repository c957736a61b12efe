package filled

import (
	"fmt"
	"iter"
	"maps"
	"slices"
	"strconv"
	"strings"

	lang "espalier/internal/language"
	"espalier/internal/ontology"
	"espalier/internal/ontology/lexicon"
	"espalier/internal/read/meaning"
	"espalier/internal/read/observation"
	"espalier/internal/read/value"
)

// Documents is the observations of a run.
type Documents = iter.Seq2[observation.Document, error]

// yearsApart is how far two sources may differ on a date of one thing.
const yearsApart = 5

// mostNamesakes bounds the things of one name. Past it, what conflicts stays with the first.
const mostNamesakes = 64

// profile holds what is said of a thing in the properties that allow one value.
type profile map[int32]mark

// mark is a value, or the year of a date.
type mark struct {
	text   string
	isYear bool
}

// conflict gives a value of the other that tells the two apart: a far different date, or the first of two other values that differ.
// One such value alone is more likely an error, or a change over time.
func (p profile) conflict(other profile) (telling string) {
	for _, property := range slices.Sorted(maps.Keys(other)) {
		own, known := p[property]
		theirs := other[property]
		year, _ := strconv.Atoi(own.text)
		otherYear, _ := strconv.Atoi(theirs.text)
		switch {
		case !known || lexicon.Key(own.text) == lexicon.Key(theirs.text):
		case own.isYear && max(year-otherYear, otherYear-year) > yearsApart:
			return theirs.text
		case telling != "":
			return telling
		case !own.isYear:
			telling = theirs.text
		}
	}
	return ""
}

type namesake struct {
	name string
	profile
}

// Few schemas declare that one is born and dies once.
var isOnceInLife = lang.WordSet("birth born birthday birthdate birthplace death died")

func takesDate(p *ontology.Property) bool {
	return p.Kind == ontology.DataProperty && value.NewSlot(p.Datatypes, nil).TakesDate()
}

func allowsOne(p ontology.Property) bool {
	return p.Functional || takesDate(&p) && slices.ContainsFunc(meaning.Words(p.Label), isOnceInLife)
}

// partNamesakes keeps apart the things of one name whose facts conflict between documents, as two people's births do.
// The first keeps the name. In the other's documents it becomes "John Smith (1951)".
func partNamesakes(ont *ontology.Ontology, documents Documents, threshold float64) Documents {
	if !slices.ContainsFunc(ont.Properties, allowsOne) {
		return documents
	}
	return func(yield func(observation.Document, error) bool) {
		known := map[string][]namesake{}
		for document, err := range documents {
			renamed := map[string]string{}
			for name, said := range profiles(ont, &document, threshold) {
				things := known[name]
				at := slices.IndexFunc(things, func(n namesake) bool { return n.conflict(said) == "" })
				switch {
				case at >= 0:
					maps.Copy(said, things[at].profile)
					things[at].profile, renamed[name] = said, things[at].name
				case len(things) == 0:
					known[name] = []namesake{{name, said}}
				case len(things) < mostNamesakes:
					renamed[name] = fmt.Sprintf("%s (%s)", name, things[0].conflict(said))
					known[name] = append(things, namesake{renamed[name], said})
				}
			}
			rename(&document, renamed)
			if !yield(document, err) {
				return
			}
		}
	}
}

// profiles gives each new name's first sure values in a document.
func profiles(ont *ontology.Ontology, document *observation.Document, threshold float64) map[string]profile {
	found := map[string]profile{}
	for i := range document.Sentences {
		for _, f := range document.Sentences[i].Fillings {
			stated := &ont.Properties[f.Property-1]
			_, said := found[f.Subject.Name][f.Property]
			if said || float64(f.Probability) < threshold || f.Subject.Term != 0 || !allowsOne(*stated) {
				continue
			}
			if found[f.Subject.Name] == nil {
				found[strings.Clone(f.Subject.Name)] = profile{}
			}
			made := mark{strings.Clone(f.Object.Name), takesDate(stated)}
			if made.isYear {
				made.text, _, _ = strings.Cut(made.text, "-")
			}
			found[f.Subject.Name][f.Property] = made
		}
	}
	return found
}

func rename(document *observation.Document, renamed map[string]string) {
	if len(renamed) == 0 {
		return
	}
	for name := range document.Names {
		if other, found := renamed[name.Name]; found {
			name.Name = other
		}
	}
}
