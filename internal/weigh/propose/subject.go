package propose

import (
	"strings"

	"espalier/internal/base/memo"
	"espalier/internal/engine/logistic"
	"espalier/internal/language/encoder"
	"espalier/internal/ontology"
	"espalier/internal/weigh/taxonomy"
)

// vectorOfClass remembers, as many names are offered the same classes.
var vectorOfClass = memo.Shared(func(text string) encoder.Vector { return encoder.Default().Quick(text) })

// describeSubject says whether the corpus is about a class at all. If it has none of its children, it may mean the word otherwise.
func (p *Proposals) describeSubject(term *Term, class taxonomy.Node, v *logistic.Vector) {
	const mostChildren = 64
	var seen, used, shared float64
	children := p.Scope.Children()[class]
	for i := 0; i < len(children); i += 1 + len(children)/mostChildren {
		if seen++; p.Names.Of(taxonomy.Node(children[i])) != nil {
			used++
		}
		if len(p.Scope.Ontology.Terms[children[i]].Parents) > 1 {
			shared++
		}
	}
	v.Add(used, "sense/children in the corpus")
	v.Add(used/max(seen, 1), "sense/share of children in the corpus")
	v.Add(shared/max(seen, 1), "habit/children with another parent")
	if term.context.Levels != nil {
		meaning := p.graph.Label(class) + " " + p.Scope.Ontology.Definition(ontology.TermID(class))
		v.Add(float64(encoder.Dot(term.context, vectorOfClass(meaning))), "sense/likeness of its sentences")
	}
}

// contextOf gives the vector of the words around a name in the sentences that show it best.
func (p *Proposals) contextOf(node taxonomy.Node) (context encoder.Vector) {
	used := p.Names.Of(node)
	if used == nil {
		return context
	}
	var around []string
	for _, witness := range used.Witnesses() {
		sentence := p.Quotes.Quote(witness).Sentence
		around = append(around, sentence[:min(int(witness.Subject[0]), len(sentence))], sentence[min(int(witness.Subject[1]), len(sentence)):])
	}
	return encoder.Default().Quick(strings.Join(around, " "))
}
