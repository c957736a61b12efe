package isa

import (
	"espalier/internal/ontology/lexicon"
	"espalier/internal/weigh/taxonomy"
)

// convention counts the ontology's terms whose names end in a class's name, and how many of them stand under it.
type convention struct{ named, under int }

// kept is the share that stand under it. With few to go by, it leans to yes.
func (c convention) kept() float64 {
	const lean = 2
	return float64(c.under+lean) / float64(c.named+lean)
}

func (p *Candidates) surveyConventions() map[taxonomy.Node]convention {
	conventions := map[taxonomy.Node]convention{}
	if p.scope.Ontology.IsWordNet {
		return conventions
	}
	for id := range p.scope.Ontology.Terms {
		term := taxonomy.Node(id)
		for ending := range lexicon.Endings(p.graph.Key(term)) {
			if class, found := p.scope.Lexicon.Term(ending); found && taxonomy.Node(class) != term && !p.scope.Ontology.Terms[id].Obsolete {
				c := conventions[taxonomy.Node(class)]
				c.named++
				if p.graph.Entails(term, taxonomy.Node(class)) {
					c.under++
				}
				conventions[taxonomy.Node(class)] = c
			}
		}
	}
	return conventions
}

// followHeads settles the names that end in a class. Where the curators do not file such names under it, neither
// does a run. Where they do, a name that is surely something broader belongs there: a spotted owl that is a bird is an owl.
func (w *Weighing) followHeads() {
	const usual, nearlyAsSure = 0.5, 0.98
	for _, pair := range w.Pairs {
		if !w.OnlyEndsInClass(pair) || pair.Known || pair.Probability == 0 || pair.misfit != nil {
			continue
		}
		if kept := w.conventions[pair.Class].kept(); kept < usual {
			pair.Probability = min(pair.Probability, usual+kept/2)
			continue
		}
		s := pair.best
		if w.members[s.member].mention.Whole && !s.memberSense.IsA(s.classSense) || pair.route != named && pair.route != viaNewTerm {
			continue
		}
		for _, other := range pair.others {
			if other.Class != pair.Class && !w.OnlyEndsInClass(other) && w.graph.IsA(pair.Class, other.Class) {
				pair.Probability = max(pair.Probability, nearlyAsSure*other.Probability)
			}
		}
	}
}
