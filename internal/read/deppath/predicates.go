package deppath

import (
	"slices"
	"strings"

	"espalier/internal/engine/prolog"
	"espalier/internal/language/stance"
	"espalier/internal/language/wordnet"
)

// wordsEach numbers the words: word i of path n is the integer n*wordsEach + i.
const wordsEach = MaxSteps + 2

// Arguments gives the two names of path n, as the predicates take them.
func Arguments(n int, path *Path) (from, to prolog.Term) {
	return prolog.Int(n * wordsEach), prolog.Int(n*wordsEach + len(path.Steps))
}

// query is a call of a predicate, whose word is number at of a path.
type query struct {
	*prolog.Call
	*Path
	n, at int
}

func (q query) word(i int) prolog.Term { return prolog.Int(q.n*wordsEach + i) }

// answer yields a fact about the path as a whole.
func (q query) answer(value prolog.Term) { q.Yield(q.word(0), q.word(len(q.Steps)), value) }

// atMost yields each limit that a count keeps to.
func (q query) atMost(count int, limits ...int) {
	if asked := q.Args[2]; asked.IsInt() {
		limits = []int{asked.Int()}
	}
	for _, limit := range limits {
		if count <= limit {
			q.answer(prolog.Int(limit))
		}
	}
}

// Define gives a program the predicates of paths. They find path n through a function, which may give nil.
func Define(program *prolog.Program, find func(call *prolog.Call, n int) *Path) {
	define := func(name string, arity int, answer func(query)) {
		program.Define(name, arity, func(call *prolog.Call) {
			word := call.Args[0]
			if word == 0 && name == "w_dep" {
				word = call.Args[2]
			}
			if !word.IsInt() || word.Int() < 0 {
				return
			}
			n, at := word.Int()/wordsEach, word.Int()%wordsEach
			if path := find(call, n); path != nil && at < len(path.Words) {
				answer(query{call, path, n, at})
			}
		})
	}
	define("w_dep", 3, dependencies)
	define("w_lemma", 2, func(q query) { q.Yield(q.Args[0], prolog.Atom(q.Words[q.at].Lemma)) })
	define("w_class", 2, func(q query) { q.Yield(q.Args[0], prolog.Atom(q.Words[q.at].Class)) })
	define("path_stem", 3, func(q query) {
		for _, word := range q.inner() {
			q.answer(prolog.Atom(stem(word.Lemma)))
		}
	})
	define("path_label", 3, func(q query) {
		for _, step := range q.Steps {
			q.answer(prolog.Atom(step.Label))
		}
	})
	define("path_steps", 3, func(q query) { q.atMost(len(q.Steps), 2, 3, 4, 5, 6, 8) })
	define("path_verbs", 3, func(q query) { q.atMost(q.count(isVerb), 0, 1, 2) })
	define("path_gap", 3, func(q query) { q.atMost(q.NamesBetween, 0, 1) })
	for name, holds := range map[string]bool{"path_has": true, "path_lacks": false} {
		define(name, 3, func(q query) {
			for _, each := range q.traits() {
				if each.holds == holds {
					q.answer(prolog.Atom(each.name))
				}
			}
		})
	}
}

func dependencies(q query) {
	for i, step := range q.Steps {
		head, dependent := i, i+1
		if step.Up {
			head, dependent = dependent, head
		}
		if i == q.at || i+1 == q.at {
			q.Yield(q.word(head), prolog.Atom(step.Label), q.word(dependent))
		}
	}
}

type trait struct {
	name  string
	holds bool
}

func (p *Path) traits() []trait {
	first, last := p.Words[0], p.Words[len(p.Steps)]
	labelled := func(labels ...string) bool {
		return slices.ContainsFunc(p.Steps, func(step Step) bool { return slices.Contains(labels, step.Label) })
	}
	parallel := false
	for i := range p.Steps[1:] {
		parallel = parallel || p.Steps[i].Up && !p.Steps[i+1].Up && p.Steps[i].Label == p.Steps[i+1].Label
	}
	return []trait{
		{"action", p.count(isAction) > 0},
		{"subject", labelled(subject)},
		{"name", p.count(func(word Word) bool { return word.IsName }) > 0},
		{"list", first.List != 0 && first.List == last.List},
		{"parallel", parallel || labelled("conj")},
		{"second_clause", labelled("advcl", "ccomp", "parataxis")},
		{"negation", p.Marks()&stance.Negated != 0},
		{"doubt", p.Marks()&^stance.Negated != 0},
	}
}

// count counts the words between the names that pass a test.
func (p *Path) count(test func(Word) bool) int {
	count := 0
	for _, word := range p.inner() {
		if test(word) {
			count++
		}
	}
	return count
}

func isVerb(word Word) bool { return word.Class == "verb" }

// isAction reports whether a word is a verb, or is formed from one as "inhibitor" and "dependent" are.
func isAction(word Word) bool {
	if word.IsName {
		return false
	}
	for _, suffix := range []string{"", "ion", "ation", "or", "er", "ment", "ent", "ence", "ing", "ive", "ory"} {
		base, found := strings.CutSuffix(word.Lemma, suffix)
		if found && (wordnet.Has(base, wordnet.Verb) || suffix != "" && wordnet.Has(base+"e", wordnet.Verb)) {
			return true
		}
	}
	return isVerb(word)
}

// stem keeps the first letters of a word, which "activate", "activation" and "activator" share.
func stem(lemma string) string {
	const letters = 6
	runes := []rune(strings.ToLower(lemma))
	return string(runes[:min(len(runes), letters)])
}
