package pattern

import (
	_ "embed" // the learned paths
	"iter"
	"strings"
	"sync"

	lang "espalier/internal/language"
	"espalier/internal/language/stance"
	"espalier/internal/read/phrase"
	bg "espalier/internal/read/predicate"
)

// Path is a way through the tree from a member to its class: both hang on one word, or the one on the other.
// "X serves as a C" is nsubj, serve, obl:as. A role is empty for the end that the other hangs on.
type Path struct {
	Member, Word, Class Role
}

// Role is a dependency and its preposition. For the shared word it is a lemma alone.
type Role struct{ Name, Marker string }

func (r Role) String() string { return strings.TrimSuffix(r.Name+" "+r.Marker, " ") }

// PathPair is two phrases of a sentence, and the path between them.
type PathPair struct {
	Path
	Member, Class phrase.Phrase
}

// Paths yields every pair of phrases that a short path joins, both ways round.
func Paths(s *phrase.Sentence) iter.Seq[PathPair] {
	role := func(p phrase.Phrase) Role {
		return Role{s.Tokens[p.Head].Dep.String(), s.Word(s.Child(p.Head, lang.DepCase, lang.DepMark))}
	}
	return func(yield func(PathPair) bool) {
		for _, a := range s.Phrases {
			head := s.Head(a.Head)
			if head == lang.None || s.Tokens[a.Head].Dep == lang.DepConj {
				continue
			}
			if b, found := s.At(head); found {
				if b != a && (!yield(PathPair{Path{Member: role(a)}, a, b}) || !yield(PathPair{Path{Class: role(a)}, b, a})) {
					return
				}
				continue
			}
			for _, sibling := range s.Children(head) {
				b, found := s.At(sibling)
				if found && b != a && b.Head == sibling && !yield(PathPair{Path{role(a), Role{Name: s.Tokens[head].Lemma}, role(b)}, a, b}) {
					return
				}
			}
		}
	}
}

//go:embed paths.tsv
var pathTable string

// learnedPaths holds the paths that often join a pair which WordNet has under one another.
var learnedPaths = sync.OnceValue(func() map[Path]bool {
	paths := map[Path]bool{}
	role := func(cell string) (r Role) {
		r.Name, r.Marker, _ = strings.Cut(cell, " ")
		return r
	}
	for line := range strings.Lines(pathTable) {
		if cells := strings.Split(line, "\t"); len(cells) > 2 && line[0] != '#' {
			paths[Path{role(cells[0]), role(cells[1]), role(cells[2])}] = true
		}
	}
	return paths
})

// findPaths adds what the learned paths join and no pattern has found.
func (f *finder) findPaths() {
	for pair := range Paths(f.Sentence) {
		if !learnedPaths()[pair.Path] || Covers(f.matches, pair) {
			continue
		}
		members := f.listFrom(pair.Member.First)
		match := Match{
			Pattern: bg.LearnedPath, Members: members.members, Closed: members.closed, Classes: []Class{f.classOf(pair.Class)}, Verb: lang.None,
		}
		if pair.Word != (Role{}) {
			match.Marks = stance.Of(&f.Tree, f.Head(pair.Member.Head))
		}
		f.add(match)
	}
}

// Covers reports whether a match already puts a pair's member under some class.
func Covers(matches []Match, pair PathPair) bool {
	for i := range matches {
		for _, member := range matches[i].Members {
			if member.Head == pair.Member.Head {
				return true
			}
		}
	}
	return false
}
