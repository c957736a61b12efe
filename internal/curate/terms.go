package curate

import (
	"cmp"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"espalier/internal/fact"
	"espalier/internal/fact/mint"
	"espalier/internal/ontology"
	"espalier/internal/ontology/hierarchy"
	"espalier/internal/ontology/lexicon"
	"espalier/internal/store"
)

// Node is a term of the ontology, a new one, or a stranger: one that was the ontology's when a fact was proposed.
type Node = hierarchy.Node

const noNode Node = -1

// terms holds the terms as they were proposed.
type terms struct {
	// described is indexed by node. It is nil for a term of the ontology that the result lacks.
	described []*fact.Term
	isNew     []bool
	// listed holds the node of each term of the result.
	listed []Node
	// listedAt holds, by node, one more than its index there, or 0.
	listedAt []int32
	// strangerLinks holds the strangers' own parents.
	strangerLinks [][2]Node
	// byIRI and byKey find the nodes that are not the ontology's. They are nil until they are needed.
	byIRI, byKey map[string]Node
}

func (g *Grown) takeTerms(list []fact.Term) {
	count := len(g.Ontology().Terms)
	g.described, g.isNew, g.listed = make([]*fact.Term, count, count+len(list)), make([]bool, count), make([]Node, len(list))
	g.listedAt = make([]int32, count, count+len(list))
	for i := range list {
		term := &list[i]
		if id, found := g.Ontology().ByIRI(term.IRI); found && !term.New {
			g.listed[i], g.described[id] = Node(id), term
		} else {
			g.listed[i] = g.addTerm(term)
		}
		g.listedAt[g.listed[i]] = int32(i + 1)
	}
}

func (g *Grown) addTerm(term *fact.Term) Node {
	n := Node(len(g.described))
	g.described, g.isNew, g.listedAt = append(g.described, term), append(g.isNew, term.New), append(g.listedAt, 0)
	if _, taken := g.byIRI[term.IRI]; g.byIRI != nil && !taken {
		g.byIRI[term.IRI] = n
	}
	if g.byKey != nil && term.New {
		g.byKey[g.key(n)] = n
	}
	return n
}

// linkStrangers takes those parents of the result's strangers that no fact gave them.
func (g *Grown) linkStrangers() {
	var added map[[2]Node]bool
	for _, n := range g.listed {
		if g.IsTerm(n) || g.isNew[n] {
			continue
		}
		if added == nil {
			added = map[[2]Node]bool{}
			for i := range g.proposed {
				if r := &g.proposed[i]; r.Links() && !g.isNew[r.Subject] {
					added[[2]Node{r.Subject, r.Object}] = true
				}
			}
		}
		for _, iri := range g.described[n].Parents {
			if parent, found := g.proposedWith(iri); found && !added[[2]Node{n, parent}] {
				g.strangerLinks = append(g.strangerLinks, [2]Node{n, parent})
			}
		}
	}
}

func (g *Grown) nodeOfRef(ref store.TermRef) Node {
	if ref.IRI != "" {
		return g.resolve(fact.Term{IRI: ref.IRI})
	}
	return g.listed[ref.Index]
}

// key stands for all the spellings of the name that a new term was proposed with.
func (g *Grown) key(n Node) string { return lexicon.Key(g.described[n].Label) }

// proposedWith finds a term of the ontology by its IRI or CURIE, or another by the IRI that it was proposed with.
func (g *Grown) proposedWith(iri string) (Node, bool) {
	if id, found := g.Ontology().ByIRI(iri); found {
		return Node(id), true
	}
	if g.byIRI == nil {
		g.byIRI = map[string]Node{}
		for n := len(g.described) - 1; n >= len(g.Ontology().Terms); n-- {
			g.byIRI[g.described[n].IRI] = Node(n)
		}
	}
	n, found := g.byIRI[iri]
	return n, found && iri != ""
}

// ByIRI finds a term by the IRI or CURIE that it has now.
func (g *Grown) ByIRI(iri string) (Node, bool) {
	for _, iris := range [...]map[Node]string{g.spelled, g.iris} {
		for n, given := range iris {
			if given == iri {
				return n, true
			}
		}
	}
	return g.proposedWith(iri)
}

// newTerm finds the new term that was proposed with a name.
func (g *Grown) newTerm(name string) (Node, bool) {
	if g.byKey == nil {
		g.byKey = map[string]Node{}
		for n := Node(len(g.isNew)) - 1; !g.IsTerm(n); n-- {
			if g.isNew[n] {
				g.byKey[g.key(n)] = n
			}
		}
	}
	n, found := g.byKey[lexicon.Key(name)]
	return n, found
}

// ownTerm finds the term of the ontology that has a name, as weighing would. WordNet's are not found by name alone.
func (g *Grown) ownTerm(name string) (Node, bool) {
	id, found := g.lexicon().Term(lexicon.Key(name))
	return Node(id), found && name != ""
}

// resolve gives the node of a term that an earlier run or a decision describes, which may have another name by now.
func (g *Grown) resolve(term fact.Term, otherNames ...string) Node {
	if !term.New {
		if n, found := g.proposedWith(term.IRI); found {
			return g.successor(n)
		}
		label := cmp.Or(term.Label, ontology.LocalName(term.IRI))
		return g.addTerm(&fact.Term{IRI: term.IRI, Label: label, Individual: term.Individual, Concept: term.Concept})
	}
	if n, found := g.newTerm(term.Label); found {
		return n
	}
	if n, found := g.released(term.IRI, append(otherNames, term.Label)...); found {
		return n
	}
	term.Parents = nil
	if _, taken := g.proposedWith(term.IRI); taken {
		term.IRI = ""
	}
	return g.addTerm(&term)
}

// released finds the term of the ontology that a new one has become. A number proves nothing, as a colleague may have used it.
func (g *Grown) released(iri string, names ...string) (Node, bool) {
	if id, found := g.Ontology().ByIRI(iri); found && !mint.IsNumbered(iri) {
		return g.successor(Node(id)), true
	}
	for _, name := range names {
		if n, found := g.ownTerm(name); found {
			return n, true
		}
	}
	return 0, false
}

// successor follows the ontology from an obsolete term to its replacement.
func (g *Grown) successor(n Node) Node {
	if g.IsTerm(n) {
		if term := &g.Ontology().Terms[n]; term.Obsolete && len(term.ReplacedBy) == 1 {
			return Node(term.ReplacedBy[0])
		}
	}
	return n
}

// target gives the node that a correction names, or noNode.
func (g *Grown) target(name string) Node {
	switch _, isOwn := g.Ontology().ByIRI(name); {
	case name == "":
		return noNode
	case isOwn || strings.Contains(name, "://") || strings.HasPrefix(name, "urn:"):
		return g.resolve(fact.Term{IRI: name})
	}
	return g.resolve(fact.Term{Label: name, New: true})
}

// targetName is the inverse of target. A new term goes by its name, as its IRI differs between folders.
func (g *Grown) targetName(n Node) string {
	if g.isNew[n] {
		return g.described[n].Label
	}
	return g.IRI(n)
}

// Nodes counts the nodes.
func (g *Grown) Nodes() int { return len(g.described) }

// IsNew reports whether the ontology lacks a term.
func (g *Grown) IsNew(n Node) bool { return g.isNew[n] }

// IsListed reports whether a fact names a term, or one below it.
func (g *Grown) IsListed(n Node) bool { return g.described[n] != nil }

// proposedTerm describes a term before any decision. The parents are not to be used.
func (g *Grown) proposedTerm(n Node) fact.Term {
	if g.described[n] != nil {
		return *g.described[n]
	}
	own := &g.Ontology().Terms[n]
	return fact.Term{IRI: own.IRI, Label: own.Label, Definition: own.Definition, Individual: own.Individual, Concept: own.Concept}
}

// Label gives a term's name, as corrected.
func (g *Grown) Label(n Node) string {
	if edit := g.editOf(n); edit != nil && cmp.Or(edit.label, edit.spelling) != "" {
		return cmp.Or(edit.label, edit.spelling)
	} else if g.described[n] != nil {
		return g.described[n].Label
	}
	return g.Ontology().Terms[n].Label
}

// Individual reports whether a term is one thing, as corrected.
func (g *Grown) Individual(n Node) bool {
	if edit := g.editOf(n); edit != nil && edit.kind != "" {
		return edit.kind == fact.Instance
	} else if g.described[n] != nil {
		return g.described[n].Individual
	}
	return g.Ontology().Terms[n].Individual
}

// IRI gives the IRI that a term has in the module, or would have.
func (g *Grown) IRI(n Node) string {
	if iri, found := g.spelled[n]; found {
		return iri
	}
	return g.givenIRI(n)
}

// givenIRI is IRI before any renaming.
func (g *Grown) givenIRI(n Node) string {
	if iri, found := g.iris[n]; found {
		return iri
	} else if g.described[n] != nil {
		return g.described[n].IRI
	}
	return g.Ontology().Terms[n].IRI
}

// Term describes a term as it stands. A renamed one has its old name as a synonym, so that documents still lead to it.
func (g *Grown) Term(n Node) fact.Term {
	term := g.proposedTerm(n)
	if edit := g.editOf(n); edit != nil {
		term.Synonyms = slices.Clone(term.Synonyms)
		if lexicon.Key(g.Label(n)) != lexicon.Key(term.Label) {
			term.Synonyms = append(term.Synonyms, term.Label)
			slices.Sort(term.Synonyms)
		}
		term.Synonyms = slices.DeleteFunc(term.Synonyms, func(name string) bool { return name == edit.label || hasName(edit.notCalled, name) })
	}
	if len(g.renamed) > 0 && g.isNew[n] {
		term.Synonyms = slices.DeleteFunc(slices.Clone(term.Synonyms), func(name string) bool {
			other := g.termNamed(synonymName{key: lexicon.Key(name), term: noNode})
			return other != noNode && other != n
		})
	}
	term.IRI, term.Label, term.Individual, term.Parents = g.IRI(n), g.Label(n), g.Individual(n), nil
	var buffer [8]Node
	for _, parent := range g.AppendParents(buffer[:0], n) {
		term.Parents = append(term.Parents, g.IRI(parent))
	}
	slices.Sort(term.Parents)
	return term
}

// isCalled reports whether a term has a name without any fact.
func (g *Grown) isCalled(n Node, name string) bool {
	return strings.EqualFold(g.Label(n), name) || g.IsTerm(n) && slices.ContainsFunc(g.Ontology().Terms[n].Synonyms,
		func(synonym ontology.Synonym) bool { return strings.EqualFold(synonym.Text, name) })
}

func hasName(names []string, name string) bool {
	return slices.ContainsFunc(names, func(other string) bool { return strings.EqualFold(norm.NFC.String(other), norm.NFC.String(name)) })
}
