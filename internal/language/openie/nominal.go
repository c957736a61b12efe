package openie

import lang "espalier/internal/language"

// findNominals adds the relations that noun phrases state without a verb.
func (x *Extractor) findNominals() {
	tree := x.tree
	for token := range tree.Tokens {
		head := tree.Head(token)
		if head == lang.None || !tree.Tag(head).IsNoun() {
			continue
		}
		isNoun := tree.Tag(token).IsNoun()
		switch dep := x.dep(token); {
		case isNoun && IsExample(x.tree, token):
			x.addNominal(Example, token, x.phrase(ImpliedIs), head, token)
		case dep == lang.DepAppos && (isNoun || x.has(token, lang.DepNmod)):
			// The name is the subject, on whichever side it stands.
			if x.isName(token) && !x.isName(head) {
				x.addNominal(Apposition, token, x.phrase(ImpliedIs), head, token)
			} else {
				x.addNominal(Apposition, head, x.phrase(ImpliedIs), token, token)
			}
		case dep == lang.DepNmodDesc && x.isTitle(token):
			x.addNominal(Title, head, x.phrase(ImpliedIs), token, token)
		case dep == lang.DepNmodPoss && isNoun:
			x.addNominal(Possessive, token, x.phrase(ImpliedHas), head, token)
		case dep == lang.DepNmod && x.isName(token) && x.isName(head) && x.preposition(token) == "in":
			x.addNominal(Place, head, x.phrase(ImpliedIs), token, token)
		}
	}
}

func (x *Extractor) isName(noun int) bool {
	entity := x.tree.Tokens[noun].Entity
	return x.tree.Tag(noun).IsProper() && entity != lang.Date
}

// addNominal adds a clause of two nouns, one of which is the dependent of the other.
func (x *Extractor) addNominal(construction Construction, subject int, verb Phrase, other, dependent int) {
	c := clause{construction: construction, predicate: dependent, top: dependent, subject: subject, hangs: lang.None, verb: verb}
	m := complement{head: other, role: predicative, hangs: lang.None}
	if dependent == subject {
		m.hangs = dependent
	} else {
		c.hangs = dependent
	}
	switch construction {
	case Possessive:
		m.role = object
	case Place:
		m.role, m.preposition = oblique, x.prepositions(other)
	default:
	}
	x.complements = append(x.complements, m)
	end := len(x.complements)
	c.complements = x.complements[end-1 : end : end]
	x.clauses = append(x.clauses, c)
}
