package patch

import (
	"maps"
	"slices"

	"espalier/internal/ontology/rdf"
	"espalier/internal/output/change"
)

// regularities are what holds of nearly all of a file's own classes or concepts, whatever the vocabulary.
type regularities struct {
	// properties and types are the IRIs of those that they all have, sorted.
	properties, types []string
	// twins gives the properties that repeat another's value, as skos:prefLabel may that of rdfs:label.
	twins map[string][]string
	// identifiers holds the properties whose value is the term's own id.
	identifiers []identifier
}

type identifier struct {
	example rdf.Pair
	spell   func(iri string) string
}

var idSpellings = [...]func(iri string) string{
	func(iri string) string { return iri },
	change.OBOID,
	func(iri string) string { _, local := rdf.Split(iri); return local },
}

// tally counts terms by what they have.
type tally struct {
	terms             int
	properties, types map[string]int
	twins             map[[2]string]int
	ids               [len(idSpellings)]map[string]int
	examples          map[string]rdf.Pair
}

func regularitiesOf(file *source) regularities {
	t := tally{properties: map[string]int{}, types: map[string]int{}, twins: map[[2]string]int{}, examples: map[string]rdf.Pair{}}
	for i := range t.ids {
		t.ids[i] = map[string]int{}
	}
	for term := range sampleOf(file.own) {
		if !term.Individual {
			t.add(file, term.IRI)
		}
	}
	r := regularities{twins: map[string][]string{}}
	// So few could agree by chance.
	if t.terms < 3 {
		return r
	}
	r.properties, r.types = t.usual(t.properties), t.usual(t.types)
	for _, property := range slices.Sorted(maps.Keys(t.properties)) {
		for _, twin := range r.properties {
			if both := t.twins[[2]string{property, twin}]; nearlyAll(both, t.properties[property]) && nearlyAll(both, t.properties[twin]) {
				r.twins[property] = append(r.twins[property], twin)
			}
		}
	}
	for _, property := range r.properties {
		if at := slices.IndexFunc(t.ids[:], func(ids map[string]int) bool { return nearlyAll(ids[property], t.terms) }); at >= 0 {
			r.identifiers = append(r.identifiers, identifier{t.examples[property], idSpellings[at]})
		}
	}
	return r
}

func (t *tally) usual(counts map[string]int) []string {
	return slices.DeleteFunc(slices.Sorted(maps.Keys(counts)), func(iri string) bool { return !nearlyAll(counts[iri], t.terms) })
}

func (t *tally) add(file *source, iri string) {
	t.terms++
	holders, properties, twins := map[string][]string{}, map[string]bool{}, map[[2]string]bool{}
	for _, pair := range file.about(iri) {
		property, text := file.Name(pair.Predicate), file.textOf(pair.Object)
		if properties[property] = true; text == "" || slices.Contains(holders[text], property) {
			continue
		}
		t.types[text] += count(pair.Predicate == rdf.Type)
		for _, other := range holders[text] {
			twins[[2]string{property, other}], twins[[2]string{other, property}] = true, true
		}
		holders[text] = append(holders[text], property)
		for i, spell := range idSpellings {
			if spell(iri) == text {
				t.ids[i][property]++
				t.examples[property] = pair
			}
		}
	}
	for property := range properties {
		t.properties[property]++
	}
	for pair := range twins {
		t.twins[pair]++
	}
}
