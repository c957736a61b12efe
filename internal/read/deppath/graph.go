// Package deppath describes the dependency path between two names as background knowledge,
// so that rules for relations can be learned and applied.
package deppath

import (
	"slices"

	lang "espalier/internal/language"
	"espalier/internal/language/stance"
	"espalier/internal/read/observation"
)

// The labels that stand for several relations.
const (
	subject    = "subject"
	object     = "object"
	apposition = "appos"
)

// builder turns a tree into a graph in which wordings of the same statement have the same path: a preposition
// becomes a label, the passive turns active, and each member of a list or clause gets the links that it shares.
type builder struct {
	*lang.Tree
	edges []observation.PathEdge
}

// Build gives the paths between names. Each name's Word is a token on entry, and an index into Words on return.
func Build(tree *lang.Tree, names []observation.PathName) observation.Paths {
	b := builder{Tree: tree, edges: make([]observation.PathEdge, 0, len(tree.Tokens))}
	for token := range tree.Tokens {
		if tree.Head(token) == lang.None {
			b.descend(token)
		}
	}
	// Of two equally short paths the one by earlier edges is taken, and subjects and objects say most.
	slices.SortStableFunc(b.edges, func(x, y observation.PathEdge) int { return rank(x.Label) - rank(y.Label) })
	return b.prune(names)
}

func rank(label string) int {
	if label == subject || label == object {
		return 0
	}
	return 1
}

func (b *builder) link(head, dependent int, label string) {
	b.edges = append(b.edges, observation.PathEdge{Head: int32(head), Dependent: int32(dependent), Label: label})
}

// descend links a word's dependents, and then theirs.
func (b *builder) descend(head int) {
	for _, child := range b.Children(head) {
		switch dep := b.Tokens[child].Dep; {
		case isFunctional(dep):
		case b.joinsList(child):
			if dep != lang.DepConj || b.Head(b.listHead(child)) == lang.None {
				b.link(head, child, b.label(child))
			}
		case b.isRelativePronoun(child):
			b.linkList(head, b.Head(head), b.label(child))
		default:
			b.linkList(head, child, b.label(child))
		}
	}
	if antecedent, label := b.impliedArgument(head); antecedent != lang.None {
		b.linkList(head, antecedent, label)
	}
	for _, child := range b.Children(head) {
		b.descend(child)
	}
}

// linkList links a word, and all that is listed with it or stands in apposition to it.
func (b *builder) linkList(head, first int, label string) {
	b.link(head, first, label)
	for _, child := range b.Children(first) {
		if b.joinsList(child) {
			b.linkList(head, child, label)
		}
	}
}

func isFunctional(dep lang.Dep) bool {
	switch dep {
	case lang.DepPunct, lang.DepDet, lang.DepCase, lang.DepCc, lang.DepMark, lang.DepAux, lang.DepAuxPass, lang.DepCop, lang.DepFixed:
		return true
	default:
		return false
	}
}

// joinsList reports whether a word shares the role of its head: "A and B", "A, a B" or "As such as B".
func (b *builder) joinsList(token int) bool {
	switch b.Tokens[token].Dep {
	case lang.DepConj:
		return !b.isPredicate(token) && !b.isPredicate(b.Head(token))
	case lang.DepAppos:
		return true
	case lang.DepNmod:
		marker := b.Word(b.Child(token, lang.DepCase))
		return marker == "such" || marker == "including"
	default:
		return false
	}
}

func (b *builder) listHead(token int) int {
	for b.joinsList(token) {
		token = b.Head(token)
	}
	return token
}

func (b *builder) isPredicate(token int) bool {
	return b.Tag(token).IsVerb() || b.Child(token, lang.DepCop) != lang.None
}

func (b *builder) isRelativePronoun(token int) bool {
	return b.Tokens[b.Head(token)].Dep == lang.DepAclRelcl && b.Head(b.Head(token)) != lang.None &&
		slices.Contains([]string{"which", "that", "who", "whom"}, b.Word(token))
}

func (b *builder) isPassive(verb int) bool {
	return b.Tag(verb) == lang.VBN && b.Child(verb, lang.DepObj) == lang.None &&
		(b.Child(verb, lang.DepAux) == lang.None || b.Child(verb, lang.DepAuxPass) != lang.None)
}

func (b *builder) label(token int) string {
	switch dep := b.Tokens[token].Dep; dep {
	case lang.DepNsubj, lang.DepCsubj, lang.DepOblAgent:
		return subject
	case lang.DepObj, lang.DepIobj, lang.DepNsubjPass:
		return object
	case lang.DepNmod, lang.DepObl:
		preposition := b.Word(b.Child(token, lang.DepCase))
		if preposition == "by" && b.isPassive(b.Head(token)) {
			return subject
		}
		if preposition != "" && !b.joinsList(token) {
			return preposition
		}
		if preposition != "" {
			return apposition
		}
		return lang.DepCompound.String()
	case lang.DepFlat, lang.DepNmodUnmarked, lang.DepOblUnmarked, lang.DepNmodDesc:
		return lang.DepCompound.String()
	case lang.DepAclRelcl:
		return lang.DepAcl.String()
	default:
		return dep.String()
	}
}

// impliedArgument finds the subject that a clause leaves unsaid, which is the object if the clause is passive.
func (b *builder) impliedArgument(verb int) (token int, label string) {
	if !b.isPredicate(verb) && b.Tokens[verb].Dep != lang.DepXcomp ||
		b.Child(verb, lang.DepNsubj, lang.DepNsubjPass, lang.DepCsubj) != lang.None {
		return lang.None, ""
	}
	label = subject
	if b.isPassive(verb) {
		label = object
	}
	for clause := verb; b.Head(clause) != lang.None; clause = b.Head(clause) {
		above, dep := b.Head(clause), b.Tokens[clause].Dep
		if dep == lang.DepAcl || dep == lang.DepAmod {
			return above, label
		}
		if dep != lang.DepConj && dep != lang.DepXcomp && dep != lang.DepAdvcl {
			break
		}
		if controller := b.Child(above, lang.DepObj); dep == lang.DepXcomp && controller != lang.None {
			return controller, label
		}
		if shared := b.Child(above, lang.DepNsubj, lang.DepNsubjPass); shared != lang.None {
			if b.isRelativePronoun(shared) {
				shared = b.Head(above)
			}
			return shared, label
		}
	}
	return lang.None, ""
}

// prune drops the words that lead to no name.
func (b *builder) prune(names []observation.PathName) observation.Paths {
	const named = 2
	degree := make([]int32, len(b.Tokens))
	for _, name := range names {
		degree[name.Word] = named
	}
	for _, edge := range b.edges {
		degree[edge.Head]++
		degree[edge.Dependent]++
	}
	for before := -1; before != len(b.edges); {
		before = len(b.edges)
		b.edges = slices.DeleteFunc(b.edges, func(edge observation.PathEdge) bool {
			if degree[edge.Head] > 1 && degree[edge.Dependent] > 1 {
				return false
			}
			degree[edge.Head]--
			degree[edge.Dependent]--
			return true
		})
	}
	paths := observation.Paths{Names: names, Edges: b.edges}
	index := degree
	for token := range b.Tokens {
		if degree[token] > 0 {
			index[token] = int32(len(paths.Words))
			paths.Words = append(paths.Words, b.word(token))
		}
	}
	for i := range names {
		names[i].Word = index[names[i].Word]
	}
	for i, edge := range paths.Edges {
		paths.Edges[i].Head, paths.Edges[i].Dependent = index[edge.Head], index[edge.Dependent]
	}
	return paths
}

func (b *builder) word(token int) observation.PathWord {
	word := observation.PathWord{Lemma: b.Tokens[token].Lemma, Class: "other", Position: int32(token)}
	switch tag := b.Tag(token); {
	case tag.IsNoun():
		word.Class = "noun"
	case tag.IsVerb():
		word.Class = "verb"
	case tag.IsAdjective():
		word.Class = "adjective"
	}
	if b.isPredicate(token) {
		word.Marks = stance.Of(b.Tree, token)
	}
	if stance.Denies(b.Tree, token) {
		word.Marks |= stance.Negated
	}
	if b.joinsList(token) || slices.ContainsFunc(b.Children(token), b.joinsList) {
		word.List = int32(b.listHead(token)) + 1
	}
	return word
}
