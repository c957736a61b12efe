package lesson

import (
	"slices"

	"espalier/internal/language"
	"espalier/internal/language/vocab"
)

// node is a word that points at its head, so that words can be put in without renumbering.
type node struct {
	Word
	head *node
}

type phrase []*node

func newNode(form string, tag language.Tag, dep language.Dep, head *node) *node {
	word := Word{Form: form, Tag: tag, Dep: dep}
	if !vocab.ShapeOf(form).IsCapitalised() && tag != language.POS {
		word.Entities = outside
	}
	return &node{word, head}
}

func (s Sentence) phrase() phrase {
	p := make(phrase, len(s))
	for i, word := range s {
		p[i] = &node{Word: word}
	}
	for _, n := range p {
		if n.Head != language.Root {
			n.head = p[n.Head]
		}
	}
	return p
}

func (p phrase) sentence() Sentence {
	s := make(Sentence, len(p))
	for i, n := range p {
		s[i] = n.Word
		s[i].Head = int16(slices.Index(p, n.head))
	}
	return s
}

func (p phrase) last() *node { return p[len(p)-1] }

// extent gives the first and last words below a word.
func (p phrase) extent(top *node) (first, last int) {
	first = len(p)
	for i, n := range p {
		for n != nil && n != top {
			n = n.head
		}
		if n == top {
			first, last = min(first, i), i
		}
	}
	return first, last
}

// child gives the first dependent with one of some relations, or nil.
func (p phrase) child(head *node, deps ...language.Dep) *node {
	for _, n := range p {
		if n.head == head && slices.Contains(deps, n.Dep) {
			return n
		}
	}
	return nil
}
