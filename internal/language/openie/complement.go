package openie

import (
	"slices"

	lang "espalier/internal/language"
)

// addComplements adds what depends on one link of a clause's chain.
func (x *Extractor) addComplements(c *clause, link int) {
	if link == c.predicate && (!x.tree.Tag(link).IsVerb() || x.has(link, lang.DepCop)) {
		// "is in Paris" has its preposition on the predicate.
		if preposition := x.prepositions(link); len(preposition) > 0 {
			x.complements = append(x.complements, complement{link, oblique, preposition, lang.None})
		} else {
			x.complements = append(x.complements, complement{link, predicative, nil, lang.None})
		}
	}
	for _, child := range x.tree.Children(link) {
		x.addComplement(c, child)
	}
	// "X, she said": what is said heads the sentence.
	if head := x.tree.Head(link); x.dep(link) == lang.DepParataxis && isSaying(x.lemma(link)) && !x.has(link, lang.DepCcomp, lang.DepObj) {
		x.complements = append(x.complements, complement{head, content, nil, link})
	}
}

func (x *Extractor) addComplement(c *clause, child int) {
	m := complement{head: child, hangs: lang.None}
	switch x.dep(child) {
	case lang.DepObj, lang.DepIobj:
		m.role = object
	case lang.DepObl, lang.DepOblAgent:
		m.role, m.preposition = oblique, x.prepositions(child)
		if len(m.preposition) == 0 {
			m.role = adjunct
		}
	case lang.DepOblUnmarked:
		m.role = adjunct
	case lang.DepAdvmod:
		head := x.tree.Head(child)
		inPhrase := !x.tree.Tag(head).IsVerb() && !x.ofClause(head, child)
		if x.inVerbGroup(child) || inPhrase || isConnective(x.tree.Word(child)) {
			return
		}
		m.role = adjunct
	case lang.DepXcomp:
		if x.continues(child) {
			return
		}
		if m.role = predicative; x.isPredicate(child) {
			m.role = content
		}
	case lang.DepCcomp:
		m.role = content
	case lang.DepAdvcl:
		if x.continues(child) {
			return
		}
		m.role = condition
	default:
		return
	}
	if relative := x.firstConjunct(c.top); x.dep(relative) == lang.DepAclRelcl && m.role <= oblique && isRelativePronoun(x.tree.Word(child)) {
		m.head, m.hangs = x.tree.Head(relative), relative
	}
	x.complements = append(x.complements, m)
}

// addSharedComplements adds what verbs in a list have in common: "In 1990 it made and sold cars".
func (x *Extractor) addSharedComplements(c *clause, bare bool) {
	first := x.firstConjunct(c.predicate)
	if first != c.predicate && !x.has(c.predicate, lang.DepNsubj, lang.DepNsubjPass) {
		for _, child := range x.tree.Children(first) {
			if child < first && x.dep(child) == lang.DepObl || bare && child > c.predicate {
				x.addComplement(c, child)
			}
		}
	}
	if !bare || x.tree.Tag(c.predicate+1) != lang.CC && x.tree.Tag(c.predicate+1) != lang.Comma {
		return
	}
	for _, later := range x.tree.Children(first) {
		if later > c.predicate && later <= c.predicate+4 && x.dep(later) == lang.DepConj && x.tree.Tag(later) == x.tree.Tag(c.predicate) {
			if shared := x.tree.Child(later, lang.DepObj, lang.DepObl, lang.DepOblAgent); shared > later && x.tree.Tag(later-1) == lang.CC {
				x.addComplement(c, shared)
			}
		}
	}
}

// addGap adds the noun that a relative clause leaves out: "the honey bees make", "the hive where bees live".
func (x *Extractor) addGap(c *clause, start int) {
	relative := x.firstConjunct(c.top)
	if x.dep(relative) != lang.DepAclRelcl || c.construction != Finite {
		return
	}
	noun := x.tree.Head(relative)
	if slices.ContainsFunc(x.complements[start:], func(m complement) bool { return m.head == noun }) {
		return
	}
	first, _ := x.tree.Span(relative)
	if x.tree.Tag(first) == lang.Comma {
		first++
	}
	switch word := x.tree.Word(first); {
	case word == "where", word == "when":
		x.complements = append(x.complements, complement{noun, oblique, x.phrase(ImpliedIn), relative})
	case x.tree.Tag(first) != lang.WPS && x.tree.Tag(c.predicate).IsVerb() &&
		!x.has(c.predicate, lang.DepObj, lang.DepAuxPass, lang.DepCcomp) &&
		!IsSetOff(x.tree, relative) && !isOpenQuestion(x.tree.Word(noun)):
		x.complements = append(x.complements, complement{noun, object, nil, relative})
	}
}
