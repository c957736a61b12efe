package openie

import (
	"slices"

	lang "espalier/internal/language"
	"espalier/internal/language/stance"
)

// Triples gives the compact triples of a parsed sentence.
func (x *Extractor) Triples(tree *lang.Tree) []Triple {
	x.findAllClauses(tree)
	for i := range x.clauses {
		x.addTriples(&x.clauses[i])
	}
	return x.triples
}

// Statements is Triples without those whose relation is only implied. It also looks through the nouns that
// isCarrier accepts, to what they carry: "large amounts of iron" gives iron.
func (x *Extractor) Statements(tree *lang.Tree, isCarrier func(lemma string) bool) []Triple {
	x.reset(tree)
	x.isCarrier = isCarrier
	x.findClauses()
	for i := range x.clauses {
		x.addTriples(&x.clauses[i])
	}
	return x.triples
}

func (x *Extractor) addTriples(c *clause) {
	if len(c.complements) == 0 || !x.isThing(c.subject) {
		return
	}
	subject, hangs := x.described(c)
	x.subjects = x.expand(x.subjects[:0], subject, hangs, x.hasJointSubject(c))
	verb := x.withoutConnectives(c.verb)
	marks := x.marks(c)
	// The first object or predicative, which the relations to the later complements take in.
	var taken Phrase
	for i, m := range c.complements {
		switch {
		case m.role <= predicative && i > 0 && c.complements[i-1].role <= predicative:
			// "gives plants their colour", "makes leaves green"
			x.pair(c, x.join(verb, taken), m, marks)
		case m.role <= predicative:
			inner := x.innerOblique(c, m)
			taken = x.shortNoun(m.head, max(m.hangs, inner), false)
			if inner != lang.None {
				x.pair(c, x.join(verb, taken, x.prepositions(inner)), complement{inner, oblique, nil, lang.None}, marks)
			} else if !x.tree.Tag(m.head).IsAdjective() || !x.followedByOblique(c, i) {
				x.pair(c, verb, m, marks)
			}
		case m.role == oblique && len(taken) <= maxTakenWords && !IsAside(x.tree, m.head):
			x.pair(c, x.join(verb, taken, m.preposition), m, marks)
		case m.role == adjunct && len(c.complements) == 1 && x.dep(m.head) != lang.DepAdvmod:
			x.pair(c, verb, m, marks)
		}
	}
}

// described gives the thing that a clause is about. In "cholera is a disease that bacteria cause", it is not every disease.
func (x *Extractor) described(c *clause) (subject, hangs int) {
	if c.hangs == lang.None || !c.construction.IsVerbal() || x.isName(c.subject) || x.preposition(c.subject) != "" && !x.isKindOf(c.subject) {
		return c.subject, c.hangs
	}
	noun := c.subject
	if IsSetOff(x.tree, c.hangs) && !x.has(noun, lang.DepDet) {
		return c.subject, c.hangs
	}
	if x.isKindOf(noun) {
		noun = x.tree.Head(noun)
	}
	named := x.tree.Child(noun, lang.DepNsubj)
	if named != lang.None && x.has(noun, lang.DepCop) && x.isThing(named) && stance.Of(x.tree, noun) == 0 {
		return named, lang.None
	}
	if x.dep(noun) == lang.DepAppos && x.has(noun, lang.DepDet) {
		return x.tree.Head(noun), noun
	}
	return c.subject, c.hangs
}

// isKindOf is true of "bird" in "a species of bird".
func (x *Extractor) isKindOf(noun int) bool {
	return x.dep(noun) == lang.DepNmod && x.preposition(noun) == "of" && IsKindNoun(x.lemma(x.tree.Head(noun)))
}

// IsAside reports whether a noun heads a phrase that only steers the reader: "for example", "in some cases".
func IsAside(tree *lang.Tree, noun int) bool {
	return isAsideNoun(tree.Word(noun)) && tree.Child(noun, lang.DepNmod) == lang.None
}

// maxTakenWords is the longest object that a relation may take in, as "plays a key role in" does.
const maxTakenWords = 5

// innerOblique gives the noun that completes a predicative one, as in "is the capital of France", or None.
func (x *Extractor) innerOblique(c *clause, m complement) int {
	if m.role != predicative || c.construction == Example || x.isName(m.head) {
		return lang.None
	}
	inner := x.tree.Child(m.head, lang.DepNmod)
	if inner < m.head || IsAside(x.tree, inner) || inner == m.hangs || IsSetOff(x.tree, inner) || IsExample(x.tree, inner) ||
		x.preposition(inner) == "" {
		return lang.None
	}
	return inner
}

// pair adds a triple for each subject with each member of a complement.
func (x *Extractor) pair(c *clause, relation Phrase, m complement, marks stance.Marks) {
	if !x.isThing(m.head) && m.role != predicative {
		return
	}
	last := relation[len(relation)-1]
	joint := x.tree.Word(last) == "between" || x.tree.Word(last) == "among" || slices.ContainsFunc(relation, func(token int) bool {
		return token >= 0 && isJointNoun(x.lemma(token))
	})
	x.objects = x.expand(x.objects[:0], m.head, m.hangs, joint)
	inTurn := len(x.subjects) > 1 && len(x.objects) > 1 && slices.Contains(x.tree.Words, "respectively")
	if inTurn && len(x.subjects) != len(x.objects) {
		return
	}
	for i, subject := range x.subjects {
		for j, object := range x.objects {
			if inTurn && i != j || subject.Head == object.Head || len(x.triples) == maxTriples {
				continue
			}
			triple := Triple{
				Subject: subject, Object: object, Relation: relation, Predicate: c.predicate, Top: c.top, Construction: c.construction, Marks: marks,
			}
			triple.Defining = c.hangs != lang.None && subject.Stated != c.subject
			if c.construction.IsVerbal() && (stance.Denies(x.tree, object.Head) || stance.Denies(x.tree, subject.Head) ||
				stance.Denies(x.tree, object.Stated)) {
				triple.Marks |= stance.Negated
			}
			if slices.ContainsFunc(x.triples, func(other Triple) bool { return x.sameWords(&other, &triple) }) {
				continue
			}
			x.describeTriple(c, m, &triple)
			triple.Confidence = x.confidence()
			if triple.Confidence >= x.MinConfidence {
				x.triples = append(x.triples, triple)
			}
		}
	}
}

func (x *Extractor) sameWords(a, b *Triple) bool {
	same := func(p, q int) bool { return p == q || p >= 0 && q >= 0 && x.tree.Words[p] == x.tree.Words[q] }
	return slices.EqualFunc(a.Object.Phrase, b.Object.Phrase, same) &&
		slices.EqualFunc(a.Subject.Phrase, b.Subject.Phrase, same) && slices.EqualFunc(a.Relation, b.Relation, same)
}

func (x *Extractor) withoutConnectives(verb Phrase) Phrase {
	return slices.DeleteFunc(x.join(verb), func(token int) bool {
		return len(verb) > 1 && token >= 0 && x.dep(token) == lang.DepAdvmod && isConnective(x.tree.Word(token)) && token != verb[len(verb)-1]
	})
}
