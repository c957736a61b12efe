package openie

import (
	_ "embed"
	"sync"

	"espalier/internal/engine/logistic"
	lang "espalier/internal/language"
)

//go:embed confidence.tsv
var confidenceWeights string

var builtInModel = sync.OnceValue(func() logistic.Model { return logistic.MustParse(confidenceWeights) })

func (x *Extractor) confidence() float64 {
	if x.Observe != nil {
		x.Observe(&x.features)
	}
	return x.Model.Probability(&x.features)
}

// describeClause starts the features with those that tuples and triples share.
func (x *Extractor) describeClause(c *clause) *logistic.Vector {
	v := &x.features
	v.Reset()
	v.Flag("construction=", c.construction.String())
	v.Flag("subject tag=", x.tree.Tag(c.subject).String())
	v.Flag("sentence length=", size(len(x.tree.Tokens)/4))
	if !c.construction.IsVerbal() {
		v.FlagIf(x.isName(c.subject) && x.isName(c.complements[0].head), "two names ", c.construction.String())
		v.FlagIf(x.isBracketed(c.predicate), "bracketed")
		return v
	}
	v.Flag("clause=", x.dep(x.firstConjunct(c.top)).String())
	v.Flag("verb tag=", x.tree.Tag(c.top).String())
	v.Flag("subject distance=", size(max(c.top-c.subject, c.subject-c.top)))
	v.FlagIf(c.subject > c.top, "subject follows")
	v.FlagIf(c.top != c.predicate, "chain")
	v.FlagIf(c.verb[0] < 0, "implied verb")
	v.FlagIf(x.has(c.top, lang.DepMark), "subordinate")
	v.FlagIf(x.has(c.top, lang.DepExpl), "expletive")
	v.FlagIf(x.has(c.top, lang.DepAuxPass), "passive")
	v.FlagIf(x.has(c.top, lang.DepCop), "copula")
	depth := 0
	for above := x.tree.Head(x.firstConjunct(c.top)); above != lang.None; above = x.tree.Head(above) {
		depth++
	}
	v.Flag("depth=", size(depth))
	return v
}

func (x *Extractor) describeTuple(c *clause, tuple *Tuple) {
	v := x.describeClause(c)
	v.Flag("tuple")
	v.Flag("tuple construction=", c.construction.String())
	v.Flag("tuple arguments=", size(len(tuple.Arguments)-1))
	v.Flag("tuple subject words=", size(len(tuple.Arguments[0])))
	v.Flag("tuple relation words=", size(len(tuple.Relation)))
	words := 0
	for _, argument := range tuple.Arguments[1:] {
		words += len(argument)
	}
	v.Flag("tuple object words=", size(words))
	v.FlagIf(tuple.Marks != 0, "tuple marked")
	if len(c.complements) > 0 {
		v.Flag("tuple first=", roleNames[c.complements[0].role])
	}
}

func (x *Extractor) describeTriple(c *clause, m complement, triple *Triple) {
	v := x.describeClause(c)
	v.Flag("triple role=", roleNames[m.role])
	v.Flag("object tag=", x.tree.Tag(triple.Object.Head).String())
	v.Flag("object distance=", size(max(m.head-c.predicate, c.predicate-m.head)))
	v.Flag("relation words=", size(len(triple.Relation)))
	v.Flag("subject words=", size(len(triple.Subject.Phrase)))
	v.Flag("object words=", size(len(triple.Object.Phrase)))
	v.FlagIf(m.head < c.top, "object precedes")
	v.FlagIf(m.head != c.complements[0].head, "later complement")
	v.FlagIf(triple.Subject.Head != triple.Subject.Stated, "subject expanded")
	v.FlagIf(triple.Object.Head != triple.Object.Stated, "object expanded")
	v.FlagIf(triple.Marks != 0, "marked")
}

// size puts a count into a class.
func size(n int) string {
	switch {
	case n < 4:
		return "0123"[n : n+1]
	case n < 6:
		return "4-5"
	case n < 9:
		return "6-8"
	case n < 14:
		return "9-13"
	case n < 21:
		return "14-20"
	default:
		return "21+"
	}
}
