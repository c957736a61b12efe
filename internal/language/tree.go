package language

import (
	"slices"
	"strings"
)

// None is the index of a token that is not there.
const None = -1

// Tree looks down a parsed sentence, from heads to their dependents. Reset reuses its memory.
type Tree struct {
	Tokens []Token
	// Words holds each token's form in lower case.
	Words    []string
	starts   []int
	children []int
}

// Reset indexes a parsed sentence.
func (t *Tree) Reset(tokens []Token) {
	t.Tokens = tokens
	t.Words = t.Words[:0]
	t.starts = slices.Grow(t.starts[:0], len(tokens)+2)[:len(tokens)+2]
	t.children = slices.Grow(t.children[:0], len(tokens))[:len(tokens)]
	clear(t.starts)
	for i := range tokens {
		t.Words = append(t.Words, strings.ToLower(tokens[i].Form))
		if head := tokens[i].Head; head != Root {
			t.starts[head+2]++
		}
	}
	for i := 2; i < len(t.starts); i++ {
		t.starts[i] += t.starts[i-1]
	}
	for i := range tokens {
		if head := tokens[i].Head; head != Root {
			t.children[t.starts[head+1]] = i
			t.starts[head+1]++
		}
	}
}

// Head gives a token's head, or None.
func (t *Tree) Head(i int) int { return int(t.Tokens[i].Head) }

// Children gives a token's dependents from left to right.
func (t *Tree) Children(i int) []int { return t.children[t.starts[i]:t.starts[i+1]] }

// Child gives the first dependent with one of the relations, or None.
func (t *Tree) Child(i int, deps ...Dep) int {
	for _, child := range t.Children(i) {
		if slices.Contains(deps, t.Tokens[child].Dep) {
			return child
		}
	}
	return None
}

// Word gives a token's form in lower case. Outside the sentence it is empty.
func (t *Tree) Word(i int) string {
	if i < 0 || i >= len(t.Words) {
		return ""
	}
	return t.Words[i]
}

// Tag gives a token's tag. Outside the sentence it is NoTag.
func (t *Tree) Tag(i int) Tag {
	if i < 0 || i >= len(t.Tokens) {
		return NoTag
	}
	return t.Tokens[i].Tag
}

// Touches reports whether no space stands between token i and the next.
func (t *Tree) Touches(i int) bool {
	return i >= 0 && i+1 < len(t.Tokens) && t.Tokens[i].End == t.Tokens[i+1].Start
}

// Span gives the first and last token of all that depends on a token.
func (t *Tree) Span(i int) (first, last int) {
	first, last = i, i
	for below := t.Children(first); len(below) > 0 && below[0] < first; below = t.Children(first) {
		first = below[0]
	}
	for below := t.Children(last); len(below) > 0 && below[len(below)-1] > last; below = t.Children(last) {
		last = below[len(below)-1]
	}
	return first, last
}
