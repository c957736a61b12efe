package taxonomy

import (
	"slices"
	"strings"

	"espalier/internal/base/intern"
	"espalier/internal/base/vote"
	"espalier/internal/language/wordnet"
	"espalier/internal/ontology"
	"espalier/internal/ontology/lexicon"
	"espalier/internal/read/observation"
)

// name is a term that only the documents have. Its mentions vote on how it is written and what it is.
type name struct {
	key    intern.ID
	label  vote.Majority[intern.ID]
	sense  vote.Majority[wordnet.Synset]
	proper int32 // proper mentions less common ones
	whole  bool
}

func (g *Graph) name(n Node) *name { return &g.names[n-g.firstName] }

// Spell numbers a name as the documents write it, and keeps the only copy of it that weighing needs.
func (g *Graph) Spell(name string) intern.ID { return g.texts.Add(name) }

// Text gives a spelling or a key.
func (g *Graph) Text(id intern.ID) string { return g.texts.Text(id) }

// KeyOf gives the lexicon's key of a spelling.
func (g *Graph) KeyOf(spelling intern.ID) intern.ID {
	key, found := g.keys.Get(spelling)
	if !found {
		key = g.texts.Add(lexicon.Key(g.texts.Text(spelling)))
		g.keys.Set(spelling, key)
	}
	return key
}

// Resolve gives the node that a mention names, and makes it if the name is new.
func (g *Graph) Resolve(mention observation.Mention) Node {
	if mention.Term != 0 {
		return g.ResolveSpelled(mention, 0)
	}
	return g.ResolveSpelled(mention, g.Spell(mention.Name))
}

// ResolveSpelled is Resolve for a caller that has the number of the name already.
func (g *Graph) ResolveSpelled(mention observation.Mention, spelling intern.ID) Node {
	if mention.Term != 0 {
		node := Node(mention.Term - 1)
		if g.IsSense(node) {
			g.voteOnWord(node, mention.Name)
		}
		return node
	}
	key := g.KeyOf(spelling)
	node, found := g.byKey.Get(key)
	if !found {
		node = Node(g.Len())
		g.byKey.Set(key, node)
		g.names = append(g.names, name{key: key})
	}
	entry := g.name(node)
	entry.label.Add(spelling)
	entry.sense.Add(mention.Sense)
	if entry.sense.Leader == mention.Sense {
		entry.whole = mention.Whole
	}
	if mention.Proper {
		entry.proper++
	} else {
		entry.proper--
	}
	return node
}

// Find gives the node that has a key: a term of the user's ontology, or a name that Resolve has met.
func (g *Graph) Find(key string) (Node, bool) {
	if id, found := g.lexicon.Term(key); found {
		return Node(id), true
	}
	id, found := g.texts.Find(key)
	if !found {
		return 0, false
	}
	node, found := g.byKey.Get(id)
	return g.Canonical(node), found
}

// SetIndividual settles whether a new name is one thing or a class.
func (g *Graph) SetIndividual(n Node, individual bool) {
	g.name(n).proper = -1
	if individual {
		g.name(n).proper = 1
	}
}

// Merge makes a new name a synonym of another node.
func (g *Graph) Merge(synonym, into Node) {
	if into = g.Canonical(into); into != synonym {
		g.merged[synonym] = into
	}
}

// Canonical gives the node that n was merged into, or n. Nodes from Resolve need it once all documents are pooled.
func (g *Graph) Canonical(n Node) Node {
	for into, found := g.merged[n]; found; into, found = g.merged[n] {
		n = into
	}
	return n
}

// voteOnWord lets the text choose among a WordNet sense's synonyms, whose first may be one that nobody uses.
func (g *Graph) voteOnWord(n Node, used string) {
	if g.words == nil {
		g.words = make([]vote.Majority[string], g.firstName)
	}
	word := &g.words[n]
	if !strings.EqualFold(word.Leader, used) {
		synonyms := ontology.SenseOf(ontology.TermID(n)).Words()
		at := slices.IndexFunc(synonyms, func(synonym string) bool { return strings.EqualFold(synonym, used) })
		if at < 0 || lexicon.IsAbbreviation(synonyms[at]) {
			return
		}
		word.Add(synonyms[at])
		return
	}
	word.Add(word.Leader)
}

// MeansOther reports whether a name that leads to a term is likely meant otherwise in text: "mushroom" for a pizza
// of that name, "Phobos" for the concept "Martian satellites", or "cloud" for "Earth's clouds".
func (g *Graph) MeansOther(n Node, name string) bool {
	if !g.IsTerm(n) || g.IsSense(n) {
		return false
	}
	id := ontology.TermID(n)
	return g.lexicon.IsNamesake(id) || g.lexicon.IsExampleOf(id, name) ||
		!strings.Contains(name, " ") && !strings.Contains(g.Label(n), "(") && g.lexicon.IsShortened(id, lexicon.Key(name))
}
