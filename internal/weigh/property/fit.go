package property

import (
	"slices"
	"strings"

	"espalier/internal/language/wordnet"
	"espalier/internal/ontology"
	"espalier/internal/ontology/lexicon"
	"espalier/internal/weigh/taxonomy"
)

// Fit says how well two terms suit a property's domain and range.
type Fit uint8

// The fits, worst first.
const (
	Misfit  Fit = iota // what is known of a term makes it another sort of thing
	Unknown            // nothing speaks for or against
	Fits               // both terms are known to be of the right classes
)

// Choose gives the match that two terms fit best, or Misfit if they fit none.
// Using a property types its arguments, so "smoking causes cancer" must not take one whose domain is pathogens.
func Choose(graph *taxonomy.Graph, matches []Match, subject, object taxonomy.Node) (Match, Fit) {
	var best Match
	bestFit := Misfit
	for _, match := range matches {
		from, to := subject, object
		if match.Turned {
			from, to = to, from
		}
		if match.ByRange && !inRange(graph, match.Property, to) {
			continue
		}
		if fit := fitOf(graph, match.Property, from, to); fit > bestFit {
			best, bestFit = match, fit
		}
	}
	return best, bestFit
}

func inRange(graph *taxonomy.Graph, id ontology.PropertyID, object taxonomy.Node) bool {
	return !slices.ContainsFunc(graph.Ontology().Properties[id].Range, func(union []ontology.TermID) bool {
		return !slices.ContainsFunc(union, func(class ontology.TermID) bool { return graph.IsA(object, taxonomy.Node(class)) })
	})
}

func fitOf(graph *taxonomy.Graph, id ontology.PropertyID, subject, object taxonomy.Node) Fit {
	properties := graph.Ontology().Properties
	fit, checks := Fits, 0
	check := func(node taxonomy.Node, unions [][]ontology.TermID) {
		for _, union := range unions {
			best := Misfit
			for _, class := range union {
				best = max(best, fitsClass(graph, node, taxonomy.Node(class)))
			}
			fit, checks = min(fit, best), checks+1
		}
	}
	for _, use := range graph.Ontology().Uses(id) {
		from, to := subject, object
		if use.Turned {
			from, to = to, from
		}
		check(from, properties[use.Property].Domain)
		check(to, properties[use.Property].Range)
	}
	if checks == 0 {
		return Unknown
	}
	return fit
}

// fitsClass asks the ontology, and then whether WordNet has the two words in the same field.
func fitsClass(graph *taxonomy.Graph, node, class taxonomy.Node) Fit {
	if graph.IsA(node, class) {
		return Fits
	}
	if _, _, clash := graph.Clash(node, class); clash {
		return Misfit
	}
	label := graph.Label(node)
	senses := lexicon.WordNetSenses(label)
	if len(senses) == 0 && !graph.Individual(node) {
		senses = lexicon.WordNetSenses(lexicon.LastWord(label))
	}
	classSenses := lexicon.WordNetSenses(strings.ToLower(graph.Label(class)))
	if len(senses) == 0 || len(classSenses) == 0 {
		return Unknown
	}
	aligned, _ := graph.Sense(class)
	for _, sense := range senses {
		if slices.ContainsFunc(classSenses, sense.IsA) || aligned != wordnet.NoSynset && sameField(sense, aligned) {
			return Unknown
		}
	}
	return Misfit
}

// sameField is lenient where WordNet's files cut across how people speak: any plant or animal may be food.
func sameField(sense, class wordnet.Synset) bool {
	field, wanted := sense.Lexname(), class.Lexname()
	isFood := wanted == "noun.food" || class.Word() == "food"
	return field == wanted && wanted != "noun.Tops" ||
		isFood && (field == "noun.plant" || field == "noun.animal" || field == "noun.food") ||
		class.Word() == "substance" && field == "noun.substance"
}
