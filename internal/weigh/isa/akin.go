package isa

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"espalier/internal/language/wordnet"
	"espalier/internal/ontology/lexicon"
	"espalier/internal/weigh/taxonomy"
)

// kinship learns what class a phrase stands for in this corpus, from the members that are placed already.
// The ontology may lack "disorder", but most known things that are called one are its diseases.
type kinship struct {
	pool *Candidates
	// members holds, for each ending of a class phrase, the known members that it was said of.
	members map[string][]int32
	found   map[string]placement
}

const (
	// akinShare of a phrase's known members must stand under a class, after akinDoubt members that do not are added.
	akinShare     = 0.55
	akinDoubt     = 2
	akinNearlyAll = 0.8
)

func (p *Candidates) newKinship(statements []statement) *kinship {
	k := &kinship{p, map[string][]int32{}, map[string]placement{}}
	for i := range statements {
		s := &statements[i]
		member := &p.members[s.member]
		if !member.mention.Whole && !p.graph.IsTerm(member.node) ||
			!slices.ContainsFunc(s.mentions, func(m *Mention) bool { return m.Accepted() && !p.isOwnHead(m) }) {
			continue
		}
		for ending := range lexicon.Endings(p.classes[s.class].key) {
			if list := k.members[ending]; len(list) == 0 || list[len(list)-1] != s.member {
				k.members[ending] = append(list, s.member)
			}
		}
	}
	return k
}

// place finds a class for the longest ending of a phrase that says more than its first words accounted for.
func (k *kinship) place(s *statement, accounted int) (placement, bool) {
	key := k.pool.classes[s.class].key
	for ending := range lexicon.Endings(key) {
		// A "subtype" is of whatever the text speaks of.
		if wordCount(ending) <= accounted || lexicon.IsCarrier(ending) {
			break
		}
		if found := k.classOf(ending); found.fit > 0 && k.isNear(s, found.class) {
			found.class = k.narrow(found.class, strings.TrimSuffix(key, ending), k.pool.members[s.member].node)
			return found, true
		}
	}
	return placement{}, false
}

// narrow tries a phrase's modifiers on each name of its class: with "disorder" for disease, "skin disorder" is "skin disease".
func (k *kinship) narrow(class taxonomy.Node, modifiers string, member taxonomy.Node) taxonomy.Node {
	g := k.pool.graph
	names := []string{g.Key(class)}
	if modifiers != "" && !g.IsSense(class) {
		for _, synonym := range g.Ontology().Terms[class].Synonyms {
			names = append(names, lexicon.Key(synonym.Text))
		}
	}
	for _, name := range names {
		if narrower, _, found := k.pool.namedClass(modifiers+name, member); found && narrower != class && g.Entails(narrower, class) {
			return narrower
		}
	}
	return class
}

func (k *kinship) classOf(ending string) placement {
	found, done := k.found[ending]
	if done || len(k.members[ending]) <= akinDoubt {
		return found
	}
	g := k.pool.graph
	counts := map[taxonomy.Node]int{}
	for _, member := range k.members[ending] {
		for _, class := range k.classesOf(&k.pool.members[member]) {
			counts[class]++
		}
	}
	total := float64(len(k.members[ending]) + akinDoubt)
	maps.DeleteFunc(counts, func(class taxonomy.Node, count int) bool {
		return float64(count) < k.leastShare(ending, class)*total || !k.isTelling(class) || k.isBroader(ending, class)
	})
	if len(counts) > 0 {
		// The deepest class that holds nearly as many as any: half of all infections are viral, but "infection" does not mean that.
		enough := akinNearlyAll * float64(slices.Max(slices.Collect(maps.Values(counts))))
		maps.DeleteFunc(counts, func(_ taxonomy.Node, count int) bool { return float64(count) < enough })
		deepest := slices.MaxFunc(slices.Sorted(maps.Keys(counts)), func(a, b taxonomy.Node) int {
			return cmp.Compare(len(g.Ancestors(a)), len(g.Ancestors(b)))
		})
		found = placement{deepest, viaMembers, wordCount(ending), 1, k.trust(ending, deepest, float64(counts[deepest])/total)}
	}
	k.found[ending] = found
	return found
}

// classesOf gives the classes above a member, by the ontology or, failing that, by WordNet in any of its senses.
func (k *kinship) classesOf(m *member) []taxonomy.Node {
	g := k.pool.graph
	if g.IsTerm(m.node) && !g.IsSense(m.node) {
		return g.Ancestors(m.node)
	}
	var classes []taxonomy.Node
	for queue := slices.Clone(m.senses); len(queue) > 0; queue = queue[1:] {
		for _, parent := range queue[0].Parents() {
			queue = append(queue, parent)
			classes = k.appendTerm(classes, parent)
		}
	}
	slices.Sort(classes)
	return slices.Compact(classes)
}

func (k *kinship) appendTerm(classes []taxonomy.Node, sense wordnet.Synset) []taxonomy.Node {
	g := k.pool.graph
	switch node := g.OfSense(sense); {
	case g.LinksBySense():
		return append(classes, node)
	case g.IsTerm(node):
		return append(append(classes, node), g.Ancestors(node)...)
	}
	return classes
}

// isTelling leaves out classes so broad that most of anything is under them.
func (k *kinship) isTelling(class taxonomy.Node) bool {
	const shallowest = 5
	sense, _ := k.pool.graph.Sense(class)
	isNarrow := sense == wordnet.NoSynset || sense.Depth() >= shallowest && sense.Lexname() != "noun.Tops"
	return k.pool.graph.InScope(class) && k.pool.isClass(class) && isNarrow
}

// isNear refuses a phrase that WordNet has as another sort of thing, as a symptom is no disease, whatever is called one.
func (k *kinship) isNear(s *statement, class taxonomy.Node) bool {
	const near = 0.55
	senses := k.pool.classes[s.class].senses
	sense, _ := k.pool.graph.Sense(class)
	// The phrase is meant in a sense that the class's own word has too, as "nation" is in one of "country".
	if s.classSense != wordnet.NoSynset && slices.Contains(s.classSense.Words(), k.pool.graph.Label(class)) {
		return true
	}
	// WordNet has nearly every word for a sort of animal, place or device, so one that it has elsewhere is something else.
	if sense != wordnet.NoSynset && (sort(sense) == "living" || sort(sense) == "place" || sort(sense) == "artifact") {
		return false
	}
	// A word that has a sense under the class, and is not meant in it here, is meant otherwise: the state of Ohio.
	if k.pool.graph.IsSense(class) && under(senses, sense) != wordnet.NoSynset {
		return false
	}
	meant := []wordnet.Synset{sense}
	if sense == wordnet.NoSynset {
		meant = lexicon.HeadSenses(k.pool.graph.Label(class))
	}
	return len(senses) == 0 || len(meant) == 0 || slices.ContainsFunc(senses, func(other wordnet.Synset) bool {
		return slices.ContainsFunc(meant, func(sense wordnet.Synset) bool { return wordnet.WuPalmer(other, sense) >= near })
	})
}

// isBroader refuses "disease" and "illness" for "infectious disease", however many of these documents' are infectious.
func (k *kinship) isBroader(ending string, class taxonomy.Node) bool {
	words := strings.Fields(lexicon.Key(k.pool.graph.Label(class)))
	return wordCount(ending) == 1 && len(words) > 1 && slices.ContainsFunc(words, func(word string) bool {
		senses := wordnet.Senses(word)
		return word == ending || len(senses) > 0 && slices.ContainsFunc(wordnet.Senses(ending), senses[0].IsA)
	})
}

// leastShare asks more of a phrase with modifiers, whose few members may share a class by chance.
func (k *kinship) leastShare(ending string, class taxonomy.Node) float64 {
	const withStem, withModifiers = 0.25, 0.7
	switch {
	case k.sharesStem(ending, class):
		return withStem
	case wordCount(ending) > 1:
		return withModifiers
	}
	return akinShare
}

// sharesStem is true of "infection" and "infectious disease".
func (k *kinship) sharesStem(ending string, class taxonomy.Node) bool {
	const stemLength = 6
	return wordCount(ending) == 1 && len(ending) > stemLength && strings.Contains(k.pool.graph.Label(class), ending[:stemLength])
}

// trust is the chance that what is called by a phrase is of the class. It is more than the share that is known to be,
// as the ontology lacks members.
func (k *kinship) trust(ending string, class taxonomy.Node, share float64) float64 {
	const lacking = 0.75
	if k.sharesStem(ending, class) {
		return 1
	}
	return share + lacking*(1-share)
}
