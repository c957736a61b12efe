package propose

import (
	"slices"
	"strings"

	"espalier/internal/engine/logistic"
	"espalier/internal/language/encoder"
	"espalier/internal/ontology"
	"espalier/internal/ontology/lexicon"
	"espalier/internal/weigh/taxonomy"
)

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
		v.Add(float64(encoder.Dot(term.context, encoder.Default().Quick(meaning))), "sense/likeness of its sentences")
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

// nearness says how a name's words meet those of the terms most like it, in any order and with any ending.
type nearness struct {
	// holding is the largest share of a term's words that the name has, if the term has all of the name's:
	// "utricular macula" may be the "macula of utricle of labyrinth".
	holding float64
	// held is the term with the most words of those whose words the name all has, and heldWords counts them.
	held      taxonomy.Node
	heldWords int
}

func (p *Proposals) nearnessOf(term *Term) (near nearness) {
	words := contentWords(p.graph.Key(term.Node))
	for _, match := range term.Answer.SameAs {
		for _, name := range [...]string{match.Name, p.graph.Label(taxonomy.Node(match.Term))} {
			others := contentWords(lexicon.SingularKey(name))
			if len(words) > 1 && holdsAll(others, words) {
				near.holding = max(near.holding, float64(len(words))/float64(len(others)))
			}
			if len(others) > near.heldWords && holdsAll(words, others) {
				near.held, near.heldWords = taxonomy.Node(match.Term), len(others)
			}
		}
	}
	return near
}

func holdsAll(words, others []string) bool {
	return !slices.ContainsFunc(others, func(other string) bool {
		return !slices.ContainsFunc(words, func(word string) bool { return 3*sharedStart(word, other) >= 2*min(len(word), len(other))+1 })
	})
}

func (p *Proposals) describeNearness(term *Term, class taxonomy.Node, v *logistic.Vector) {
	v.Add(term.near.holding, "twin/a term has all its words")
	if near := term.near; near.heldWords > 0 && near.held != class {
		v.FlagIf(p.graph.Entails(near.held, class), "specific/has all the words of a narrower class")
		v.FlagIf(!p.graph.Entails(class, near.held) && near.heldWords > 1, "specific/has all the words of another class")
	}
}
