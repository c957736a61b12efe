package openie

import (
	"slices"

	lang "espalier/internal/language"
)

// clause is a predicate with its subject and complements, wherever in the tree they stand.
type clause struct {
	construction Construction
	// predicate is the last link of a chain such as "is used to treat", and top is the first.
	predicate, top int
	subject        int
	// hangs is the dependent of the subject that holds this clause, or None.
	hangs       int
	verb        Phrase
	complements []complement
}

// role is what a complement is to its predicate.
type role uint8

const (
	object      role = iota
	predicative      // after "be", "become", "is called"
	oblique          // after a preposition
	adjunct          // an adverb, or a bare noun of time or measure
	content          // a clause that is said or wanted
	condition        // an adverbial clause
)

var roleNames = [...]string{"object", "predicative", "oblique", "adjunct", "content", "condition"}

type complement struct {
	head        int
	role        role
	preposition Phrase
	// hangs is the dependent of head that holds this clause, or None.
	hangs int
}

func (x *Extractor) findClauses() {
	for token := range x.tree.Tokens {
		if x.isPredicate(token) && x.nextLink(token) == lang.None {
			if c, found := x.analyse(token); found {
				x.clauses = append(x.clauses, c)
			}
		}
	}
}

// isPredicate reports whether a token heads a clause.
func (x *Extractor) isPredicate(token int) bool {
	tag := x.tree.Tag(token)
	switch x.dep(token) {
	case lang.DepAux, lang.DepAuxPass, lang.DepCop, lang.DepAmod, lang.DepCase, lang.DepCompound, lang.DepFixed,
		lang.DepMark, lang.DepFlat, lang.DepPunct, lang.DepDet:
		return false
	case lang.DepConj:
		if x.has(token, lang.DepCop, lang.DepNsubj, lang.DepNsubjPass) || x.tree.Head(token) == lang.None {
			return true
		}
		// "rich in iron and low in fat" is two clauses, and "red and green" is one.
		return (tag.IsVerb() || tag.IsAdjective() && x.has(token, lang.DepObl)) && x.isPredicate(x.firstConjunct(token))
	case lang.DepAcl, lang.DepAdvcl:
		return tag.IsVerb() || tag.IsAdjective() && x.has(token, lang.DepObl) || x.has(token, lang.DepCop)
	default:
		return tag.IsVerb() || x.has(token, lang.DepCop, lang.DepNsubj, lang.DepNsubjPass)
	}
}

// nextLink gives the verb that continues a predicate, as "treat" does "is used to", or None.
func (x *Extractor) nextLink(token int) int {
	for _, child := range x.tree.Children(token) {
		if x.continues(child) {
			return child
		}
	}
	return lang.None
}

func (x *Extractor) continues(token int) bool {
	dep, head := x.dep(token), x.tree.Head(token)
	if dep != lang.DepXcomp && dep != lang.DepAdvcl || token < head || head == lang.None || !x.isPredicate(token) {
		return false
	}
	if x.has(token, lang.DepNsubj, lang.DepNsubjPass) || x.has(head, lang.DepObj, lang.DepIobj) || x.tree.Tag(head).IsNoun() {
		return false
	}
	first, _ := x.tree.Span(token)
	if dep == lang.DepAdvcl {
		return first == head+1 && x.tree.Word(first) == "to" && x.tree.Tag(head) == lang.VBN
	}
	return first <= head+2
}

func (x *Extractor) analyse(predicate int) (clause, bool) {
	c := clause{predicate: predicate, top: predicate}
	links := x.phrase(predicate)
	for x.continues(x.firstConjunct(c.top)) && !x.has(c.top, lang.DepNsubj, lang.DepNsubjPass) {
		c.top = x.tree.Head(x.firstConjunct(c.top))
		links = x.join(x.phrase(c.top), links)
	}
	c.subject, c.hangs, c.construction = x.subjectOf(c.top)
	if c.subject == lang.None {
		return c, false
	}
	mark := len(x.words)
	x.addAuxiliaries(&c)
	for _, link := range links {
		x.addVerbGroup(link, link != c.top)
	}
	c.verb = x.since(mark)

	start := len(x.complements)
	for _, link := range links {
		x.addComplements(&c, link)
	}
	x.addSharedComplements(&c, len(x.complements) == start)
	x.addGap(&c, start)
	c.complements = slices.Clip(x.complements[start:])
	// Objects first, then what follows the verb, then what is fronted.
	rank := func(m complement) int {
		switch {
		case m.role <= predicative:
			return 0
		case m.head > predicate || m.hangs != lang.None:
			return 1
		default:
			return 2
		}
	}
	slices.SortStableFunc(c.complements, func(a, b complement) int { return rank(a) - rank(b) })
	return c, len(c.verb) > 0
}

// subjectOf finds a predicate's subject, which may stand in another clause.
func (x *Extractor) subjectOf(predicate int) (subject, hangs int, construction Construction) {
	tree := x.tree
	first := x.firstConjunct(predicate)
	head := tree.Head(predicate)
	if own := tree.Child(predicate, lang.DepNsubj, lang.DepNsubjPass, lang.DepCsubj, lang.DepCsubjPass); own != lang.None {
		if x.dep(first) == lang.DepAclRelcl && isRelativePronoun(tree.Word(own)) {
			return tree.Head(first), first, Relative
		}
		return own, lang.None, Finite
	}
	if head == lang.None {
		return lang.None, lang.None, Finite
	}
	switch x.dep(predicate) {
	case lang.DepParataxis:
		if tree.Tag(predicate) == lang.VB {
			break // an order, such as "(see below)"
		}
		fallthrough
	case lang.DepConj:
		// The nearest earlier conjunct that has a subject lends it.
		lender := head
		for _, sibling := range tree.Children(head) {
			if sibling < predicate && x.dep(sibling) == lang.DepConj && x.has(sibling, lang.DepNsubj, lang.DepNsubjPass) {
				lender = sibling
			}
		}
		subject, hangs, construction = x.subjectOf(lender)
		return subject, hangs, max(construction, Shared)
	case lang.DepAclRelcl:
		return tree.Head(predicate), predicate, Relative
	case lang.DepAcl:
		if !x.has(predicate, lang.DepMark) {
			return tree.Head(predicate), predicate, Participle
		}
	case lang.DepXcomp:
		if controller := tree.Child(head, lang.DepObj, lang.DepIobj); controller != lang.None {
			return controller, lang.None, Controlled
		}
		fallthrough
	case lang.DepAdvcl:
		if tree.Tag(predicate) == lang.VBG && x.has(head, lang.DepAuxPass) && (x.has(predicate, lang.DepMark) || x.lemma(predicate) == "use") {
			break // in "it is cleaned by scrubbing", someone else scrubs
		}
		subject, hangs, _ = x.subjectOf(head)
		return subject, hangs, Adverbial
	default:
	}
	return lang.None, lang.None, Finite
}

// inVerbGroup reports whether an adverb is so close to the verb that it belongs in the relation.
func (x *Extractor) inVerbGroup(adverb int) bool {
	if x.dep(adverb) != lang.DepAdvmod {
		return false
	}
	head := x.tree.Head(adverb)
	if isNegation(x.tree.Word(adverb)) {
		return adverb <= head+1
	}
	if !x.tree.Tag(head).IsVerb() {
		// After a copula it goes with the verb, unless it grades the adjective.
		return adverb == x.tree.Child(head, lang.DepCop)+1 &&
			(adverb+1 != head || !x.tree.Tag(head).IsAdjective() || isConnective(x.tree.Word(adverb)))
	}
	if adverb > head {
		return adverb == head+1 && len(x.tree.Children(adverb)) == 0 && x.tree.Tag(adverb+1) == lang.IN
	}
	for between := adverb + 1; between < head; between++ {
		if tag := x.tree.Tag(between); !tag.IsAdverb() && !tag.IsVerb() && tag != lang.MD {
			return false
		}
	}
	return x.tree.Tag(adverb) != lang.WRB
}

// addAuxiliaries supplies what a verb leaves unsaid: those of the conjunct before it, or the "is" of a participle.
func (x *Extractor) addAuxiliaries(c *clause) {
	top, tag := c.top, x.tree.Tag(c.top)
	if x.has(top, lang.DepAux, lang.DepAuxPass, lang.DepCop) || tag == lang.VBZ || tag == lang.VBD || tag == lang.VBP {
		return
	}
	mark := len(x.words)
	if first := x.firstConjunct(top); first != top && !x.has(top, lang.DepNsubj) {
		for _, child := range x.tree.Children(first) {
			dep := x.dep(child)
			passive := dep == lang.DepAuxPass || dep == lang.DepCop
			if dep == lang.DepAux || passive && tag != lang.VB ||
				dep == lang.DepAdvmod && isNegation(x.tree.Word(child)) && x.tree.Word(x.tree.Child(top, lang.DepCc)) != "but" {
				x.words = append(x.words, child)
			}
		}
	}
	if len(x.words) == mark && (tag == lang.VBN && !x.has(top, lang.DepNsubj, lang.DepObj) || !tag.IsVerb()) {
		x.words = append(x.words, x.impliedBe(c.subject))
	}
}

// impliedBe agrees with the subject, and with the sentence's tense.
func (x *Extractor) impliedBe(subject int) int {
	if x.tree.Tag(subject).IsPlural() {
		return ImpliedAre
	}
	for token := range x.tree.Tokens {
		if x.tree.Tag(token) == lang.VBD {
			return ImpliedWas
		}
	}
	return ImpliedIs
}

// addVerbGroup adds a verb with its auxiliaries, adverbs and particles. Of a noun or adjective it adds the copula.
func (x *Extractor) addVerbGroup(link int, chained bool) {
	mark := len(x.words)
	if x.tree.Tag(link).IsVerb() && !x.has(link, lang.DepCop) || x.nextLink(link) != lang.None {
		x.words = append(x.words, link)
	}
	marked := link
	if chained && !x.has(link, lang.DepMark) {
		marked = x.firstConjunct(link)
	}
	if to := x.tree.Child(marked, lang.DepMark); chained && to != lang.None {
		x.words = append(x.words, to)
	}
	for _, child := range x.tree.Children(link) {
		switch dep := x.dep(child); {
		case dep == lang.DepAux, dep == lang.DepAuxPass, dep == lang.DepCop, dep == lang.DepCompoundPrt:
			x.words = append(x.words, child)
		case x.inVerbGroup(child):
			x.words = append(x.words, x.tree.Children(child)...)
			x.words = append(x.words, child)
		}
	}
	slices.Sort(x.words[mark:])
}

// findAllClauses starts on a sentence, and finds what its verbs and its noun phrases state.
func (x *Extractor) findAllClauses(tree *lang.Tree) {
	x.reset(tree)
	x.findClauses()
	x.findNominals()
}
