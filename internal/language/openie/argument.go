package openie

import (
	"slices"

	lang "espalier/internal/language"
)

// isThing reports whether a token can head an argument of a compact triple.
func (x *Extractor) isThing(token int) bool {
	switch tag := x.tree.Tag(token); tag {
	case lang.WDT, lang.WP, lang.WRB, lang.EX, lang.IN, lang.TO, lang.RB:
		return false
	default:
		return !tag.IsVerb() || tag == lang.VBG && !x.has(token, lang.DepNsubj)
	}
}

// expand appends each thing that a noun stands for: the members of its list, their examples, or a pronoun's antecedent.
// Hangs is the dependent that holds the clause, if any; a clause on one member of a list says nothing of the others.
func (x *Extractor) expand(into []Argument, stated, hangs int, joint bool) []Argument {
	head := x.resolve(stated)
	if head != stated {
		hangs = lang.None
	}
	isMember := func(child int) bool {
		return x.dep(child) == lang.DepConj && !x.isPredicate(child) && (hangs == lang.None || child < hangs && hangs > head)
	}
	if joint && slices.ContainsFunc(x.tree.Children(head), isMember) {
		return append(into, Argument{x.shortNoun(head, hangs, true), head, stated, lang.None, true})
	}
	into = x.addMember(into, head, stated, hangs)
	for _, child := range x.tree.Children(head) {
		if isMember(child) && (x.preposition(child) == "" || x.preposition(child) == x.preposition(head)) {
			into = x.addMember(into, child, stated, lang.None)
		}
	}
	return into
}

func (x *Extractor) addMember(into []Argument, member, stated, hangs int) []Argument {
	carried := x.tree.Child(member, lang.DepNmod)
	if x.isCarrier != nil && x.isCarrier(x.lemma(member)) && carried > member && x.preposition(carried) == "of" {
		start := len(into)
		into = x.expand(into, carried, lang.None, false)
		for i := start; i < len(into); i++ {
			into[i].Stated, into[i].Carrier = stated, member
		}
	} else {
		into = append(into, Argument{Phrase: x.shortNoun(member, hangs, false), Head: member, Stated: stated, Carrier: lang.None})
	}
	for _, child := range x.tree.Children(member) {
		if child == hangs {
			break
		}
		if x.tree.Tag(child).IsNoun() && (IsExample(x.tree, child) || x.specifies(child)) {
			into = x.addMember(into, child, stated, lang.None)
			for _, next := range x.tree.Children(child) {
				if x.dep(next) == lang.DepConj && !x.isPredicate(next) {
					into = x.addMember(into, next, stated, lang.None)
				}
			}
		}
	}
	return into
}

// specifies reports whether an apposition says which thing is meant: "a bacterium, Vibrio cholerae".
func (x *Extractor) specifies(noun int) bool {
	head := x.tree.Head(noun)
	return x.dep(noun) == lang.DepAppos && !x.isName(head) && !x.has(noun, lang.DepDet) && !x.isBracketed(noun) &&
		x.has(head, lang.DepDet, lang.DepNummod)
}

// hasJointSubject reports whether a list of subjects acts as one.
func (x *Extractor) hasJointSubject(c *clause) bool {
	if !x.has(c.subject, lang.DepConj) || !c.construction.IsVerbal() {
		return false
	}
	if x.tree.Word(x.tree.Child(c.subject, lang.DepCcPreconj)) == "both" {
		return false
	}
	lemma := x.lemma(c.predicate)
	if isJointVerb(lemma) && !x.has(c.predicate, lang.DepAuxPass) || lemma == "make" && x.tree.Word(c.predicate+1) == "up" {
		return true
	}
	for i, word := range x.tree.Words {
		if isJointAdverb(word) && x.dep(i) == lang.DepAdvmod || word == "combination" && x.preposition(i) == "in" ||
			word == "other" && x.tree.Word(i-1) == "each" {
			return true
		}
	}
	return false
}

// resolve gives what a pronoun stands for, if that is the subject of an earlier or higher clause of its sentence.
func (x *Extractor) resolve(token int) int {
	if !isThirdPerson(x.tree.Word(token)) || x.dep(token) != lang.DepNsubj && x.dep(token) != lang.DepNsubjPass {
		return token
	}
	predicate := x.tree.Head(token)
	if predicate == lang.None {
		return token
	}
	// "Although bats fly, they are mammals", or "Bats are mammals, but they fly".
	others := [2]int{x.tree.Child(predicate, lang.DepAdvcl), lang.None}
	if dep := x.dep(predicate); dep == lang.DepConj || dep == lang.DepAdvcl || dep == lang.DepParataxis || dep == lang.DepCcomp {
		others[1] = x.tree.Head(predicate)
	}
	for _, other := range others {
		if other == lang.None {
			continue
		}
		subject := x.tree.Child(other, lang.DepNsubj, lang.DepNsubjPass)
		if subject != lang.None && subject < token && slices.Contains(Pronouns(x.tree, subject), x.tree.Word(token)) {
			return subject
		}
	}
	return token
}

// Pronouns gives the subject pronouns that can stand for a noun.
func Pronouns(tree *lang.Tree, noun int) []string {
	switch {
	case !tree.Tag(noun).IsNoun():
		return nil
	case tree.Tag(noun).IsPlural() || tree.Child(noun, lang.DepConj) != lang.None:
		return []string{"they"}
	case tree.Tokens[noun].Entity == lang.Person:
		return []string{"he", "she"}
	default:
		return []string{"it"}
	}
}
