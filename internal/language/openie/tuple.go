package openie

import (
	"slices"

	lang "espalier/internal/language"
	"espalier/internal/language/stance"
)

// Tuples gives one tuple for each clause of a parsed sentence.
func (x *Extractor) Tuples(tree *lang.Tree) []Tuple {
	x.findAllClauses(tree)
	for i := range x.clauses {
		c := &x.clauses[i]
		if len(c.complements) == 0 && !x.has(c.top, lang.DepExpl) && c.construction != Finite {
			continue
		}
		tuple := x.tuple(c)
		x.describeTuple(c, &tuple)
		tuple.Confidence = x.confidence()
		x.tuples = append(x.tuples, tuple)
	}
	return x.tuples
}

func (x *Extractor) tuple(c *clause) Tuple {
	start := len(x.phrases)
	tuple := Tuple{Relation: c.verb, Marks: x.marks(c)}
	if there := x.tree.Child(c.top, lang.DepExpl); x.tree.Word(there) == "there" {
		x.phrases = append(x.phrases, x.phrase(there))
	}
	if x.isPredicate(c.subject) && c.hangs == lang.None && x.tree.Tag(c.subject).IsVerb() {
		x.phrases = append(x.phrases, x.wholeClause(c.subject, lang.None))
	} else {
		x.phrases = append(x.phrases, x.wholeNoun(c.subject, c.hangs))
	}
	for i, m := range c.complements {
		if i > 0 && m.role == condition && (IsSetOff(x.tree, m.head) || m.head < c.top) {
			continue
		}
		phrase := x.wholeComplement(m)
		first := len(x.phrases) == start+1
		switch {
		case first && m.role == predicative && x.tree.Tag(m.head).IsAdjective() && x.followedByOblique(c, i):
			tuple.Relation = x.join(tuple.Relation, phrase)
		case first && m.role == oblique && (m.head > c.top || m.hangs != lang.None || m.head == c.predicate):
			tuple.Relation = x.join(tuple.Relation, m.preposition)
			x.phrases = append(x.phrases, phrase)
		default:
			x.phrases = append(x.phrases, x.join(m.preposition, phrase))
		}
	}
	tuple.Arguments = slices.Clip(x.phrases[start:])
	return tuple
}

func (x *Extractor) wholeComplement(m complement) Phrase {
	if m.role >= content {
		return x.wholeClause(m.head, m.hangs)
	}
	return x.wholeNoun(m.head, m.hangs)
}

// followedByOblique reports whether a complement comes directly before one with a preposition: "rich in iron".
func (x *Extractor) followedByOblique(c *clause, i int) bool {
	if i+1 == len(c.complements) {
		return false
	}
	next := c.complements[i+1]
	return next.role == oblique && next.preposition[0] == c.complements[i].head+1
}

func (x *Extractor) marks(c *clause) stance.Marks {
	if c.construction.IsVerbal() {
		return stance.Of(x.tree, c.predicate)
	}
	return 0
}
