package definition

import (
	_ "embed"
	"strings"
	"sync"

	"espalier/internal/engine/logistic"
	"espalier/internal/language/encoder"
	"espalier/internal/ontology/lexicon"
	"espalier/internal/weigh/taxonomy"
)

//go:embed sense.tsv
var senseWeights string

// senseModel tells whether a definition of a name is one of the ontology's term of that name. tools/definitions trains it.
var senseModel = sync.OnceValue(func() logistic.Model { return logistic.MustParse(senseWeights) })

// Senses compares definitions with what an ontology says around its terms.
type Senses struct {
	graph *taxonomy.Graph
	// field is the meaning of the ontology's labels, all together.
	field encoder.Vector
}

// NewSenses prepares to compare with the ontology of a graph.
func NewSenses(graph *taxonomy.Graph) *Senses {
	const most = 1000
	terms := graph.Ontology().Terms
	var labels []string
	for i := 0; i < len(terms); i += len(terms)/most + 1 {
		labels = append(labels, terms[i].Label)
	}
	return &Senses{graph, encoder.Default().Quick(strings.Join(labels, " "))}
}

// Describe gives the features by which a definition, given of a name, is judged to be one of a term. It ignores the term's own.
func (s *Senses) Describe(v *logistic.Vector, term taxonomy.Node, name, genus, text string) {
	const scale, most = 4, 20
	terms, model := s.graph.Ontology().Terms, encoder.Default()
	var parents, above, kin []string
	for _, parent := range terms[term].Parents {
		parents = append(parents, terms[parent].Label, terms[parent].Definition)
		kin = s.appendChildren(kin, taxonomy.Node(parent), term, most)
	}
	kin = s.appendChildren(kin, term, term, most)
	for _, ancestor := range s.graph.Ancestors(term) {
		above = append(above, s.graph.Label(ancestor))
	}
	meaning, ofGenus := model.Quick(text), model.Quick(genus)
	likeness := func(texts []string) float64 {
		return scale * float64(encoder.Dot(meaning, model.Quick(strings.Join(texts, " "))))
	}
	var nearest float32
	for _, label := range above {
		nearest = max(nearest, encoder.Dot(ofGenus, model.Quick(label)))
	}
	v.Reset()
	v.Add(likeness(parents), "like the parents")
	v.Add(likeness(above), "like the ancestors")
	v.Add(likeness(kin), "like the siblings and children")
	v.Add(likeness([]string{terms[term].Label}), "like the label")
	v.Add(scale*float64(encoder.Dot(meaning, s.field)), "like the ontology")
	v.Add(scale*float64(nearest), "genus like an ancestor")
	v.FlagIf(len(above)+len(kin) == 0, "alone")
	v.FlagIf(strings.Contains(name, " "), "several words")
	v.FlagIf(len(lexicon.WordNetSenses(name)) > 2, "many senses")
	v.FlagIf(lexicon.SingularKey(name) != lexicon.SingularKey(terms[term].Label), "by a synonym")
}

func (s *Senses) appendChildren(labels []string, parent, except taxonomy.Node, most int) []string {
	children, _ := s.graph.Children(parent)
	for _, child := range children[:min(len(children), most)] {
		if child != except {
			labels = append(labels, s.graph.Label(child))
		}
	}
	return labels
}
