// Package stance tells whether a sentence asserts a clause, or negates, doubts, reports or supposes it.
package stance

import (
	lang "espalier/internal/language"
)

// Marks says why a sentence does not plainly assert a clause. Zero means that it does.
type Marks uint8

// The marks.
const (
	Negated    Marks = 1 << iota
	Modal            // may, might, possibly
	Attributed       // some believe that
	Supposed         // a condition, a question or a purpose
)

// Of gives the marks on the clause of a predicate: a verb, or the noun or adjective after a copula.
// It needs tags and a tree.
func Of(tree *lang.Tree, predicate int) Marks {
	marks := openers(tree, predicate)
	if isQuestion(tree) {
		marks |= Supposed
	}
	return marks | inContext(tree, predicate)
}

// Denies reports whether a noun carries its own negation: "no cholesterol", "neither iron nor zinc", "but not fat".
func Denies(tree *lang.Tree, noun int) bool {
	for _, child := range tree.Children(noun) {
		if child < noun && Negates(tree, child) {
			return true
		}
	}
	if tree.Tokens[noun].Dep == lang.DepConj && tree.Head(noun) < noun && !contrasts(tree, noun) {
		return tree.Child(noun, lang.DepNsubj, lang.DepCop) == lang.None && Denies(tree, tree.Head(noun))
	}
	return false
}

// inContext joins a clause's own marks with those that it takes from the clauses around it.
func inContext(tree *lang.Tree, predicate int) Marks {
	marks := own(tree, predicate)
	head := tree.Head(predicate)
	if head == lang.None {
		return marks
	}
	lemma := tree.Tokens[head].Lemma
	switch tree.Tokens[predicate].Dep {
	case lang.DepConj:
		above := inContext(tree, head)
		hasOwnVerb := tree.Child(predicate, lang.DepNsubj, lang.DepNsubjPass, lang.DepAux, lang.DepCop) != lang.None ||
			tree.Tag(predicate) == lang.VBZ || tree.Tag(predicate) == lang.VBD
		if hasOwnVerb || contrasts(tree, predicate) {
			above &^= Negated | Modal
		}
		marks |= above
	case lang.DepCcomp, lang.DepCsubj, lang.DepCsubjPass:
		if above := inContext(tree, head); above != 0 || !isFactive(lemma) {
			marks |= Attributed | above&Supposed
		}
	case lang.DepXcomp:
		marks |= inContext(tree, head)
		switch {
		case isFailing(lemma):
			marks |= Negated
		case isReporting(lemma) && !isClassing(lemma):
			marks |= Attributed
		case !isFactive(lemma) && !isClassing(lemma) && !isImplying(lemma):
			marks |= Modal
		}
	case lang.DepAcl:
		if mark := tree.Child(predicate, lang.DepMark); tree.Word(mark) == "that" && lemma != "fact" {
			marks |= Attributed
		}
	case lang.DepAdvcl:
		if tree.Word(tree.Child(predicate, lang.DepMark)) == "to" && lemma != "use" {
			marks |= Supposed
		}
	default:
	}
	return marks
}

// own gives the marks that a predicate's dependents put on it.
func own(tree *lang.Tree, predicate int) Marks {
	var marks Marks
	for _, child := range tree.Children(predicate) {
		word := tree.Word(child)
		switch tree.Tokens[child].Dep {
		case lang.DepAux, lang.DepAuxPass:
			if isDoubtingModal(word) {
				marks |= Modal
			}
		case lang.DepAdvmod, lang.DepDet, lang.DepCc, lang.DepCcPreconj, lang.DepAmod:
			switch {
			case child < predicate+2 && Negates(tree, child):
				marks |= Negated
			case isDoubtingAdverb(word):
				marks |= Modal
			case isDistancingAdverb(word):
				marks |= Attributed
			}
		case lang.DepNsubj, lang.DepNsubjPass:
			if lang.IsNegation(word) || Denies(tree, child) {
				marks |= Negated
			}
		case lang.DepMark:
			if isCondition(word) {
				marks |= Supposed
			}
		case lang.DepAdvcl:
			if mark := tree.Word(tree.Child(child, lang.DepMark)); mark == "if" || mark == "unless" {
				marks |= Supposed
			}
		case lang.DepObl:
			if tree.Word(tree.Child(child, lang.DepCase)) == "according" {
				marks |= Attributed
			}
		case lang.DepParataxis:
			if isReporting(tree.Tokens[child].Lemma) && tree.Child(child, lang.DepNsubj) != lang.None {
				marks |= Attributed
			}
		default:
		}
	}
	return marks
}

// openers looks left along the words for what opens the clause, as the tree is often wrong about long sentences.
func openers(tree *lang.Tree, predicate int) Marks {
	var marks Marks
	sawThat, sawComma := false, false
	for i := predicate - 1; i >= 0; i-- {
		word := tree.Word(i)
		switch {
		case word == ";", word == "but" && tree.Word(i-1) == ",", word == "whereas":
			return marks
		case word == ",":
			sawComma = sawComma || !sawThat
		case word == "that" && tree.Tag(i) == lang.IN:
			sawThat = !sawComma
		case isCondition(word) && !sawComma, i == 0 && isSupposing(word):
			marks |= Supposed
		case sawThat && isReporting(tree.Tokens[i].Lemma):
			marks |= Attributed
		}
	}
	return marks
}

// Negates reports whether a token is a negation. The "not" of "not only" is none.
func Negates(tree *lang.Tree, i int) bool {
	return lang.IsNegation(tree.Word(i)) && !isAdding(tree.Word(i+1))
}

// contrasts reports whether a conjunct is joined by "but", which ends the reach of a negation.
func contrasts(tree *lang.Tree, conjunct int) bool {
	word := tree.Word(tree.Child(conjunct, lang.DepCc))
	return word == "but" || word == "yet"
}

func isQuestion(tree *lang.Tree) bool {
	for i := len(tree.Tokens) - 1; i >= 0 && tree.Tokens[i].Dep == lang.DepPunct; i-- {
		if word := tree.Word(i); word != "" && word[0] == '?' {
			return true
		}
	}
	return false
}
