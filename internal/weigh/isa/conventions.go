package isa

import (
	"espalier/internal/ontology/lexicon"
	"espalier/internal/weigh/taxonomy"
)

// convention counts the ontology's terms that seem to belong under a class, and how many of them stand there.
type convention struct{ seeming, under int }

func (c convention) with(isUnder bool) convention {
	if c.seeming++; isUnder {
		c.under++
	}
	return c
}

// lean is above 0 if most of them stand there and below if few do, and near 0 with few to go by.
func (c convention) lean() float64 { return float64(2*c.under-c.seeming) / float64(c.seeming+1) }

// surveyConventions counts the terms whose names end in a class's name.
func (p *Candidates) surveyConventions() map[taxonomy.Node]convention {
	conventions := map[taxonomy.Node]convention{}
	if p.graph.Ontology().IsGeneral {
		return conventions
	}
	for id := range p.scope.Ontology.Terms {
		term := taxonomy.Node(id)
		for ending := range lexicon.Endings(p.graph.Key(term)) {
			found, known := p.scope.Lexicon.Term(ending)
			if class := taxonomy.Node(found); known && class != term && !p.scope.Ontology.Terms[id].Obsolete {
				conventions[class] = conventions[class].with(p.graph.Entails(term, class))
			}
		}
	}
	return conventions
}

// FilesByEnding is above 0 if the editors put the names that end in a class's under it, and below 0 if they do not.
func (w *Weighing) FilesByEnding(class taxonomy.Node) float64 { return w.conventions[class].lean() }
