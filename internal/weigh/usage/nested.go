package usage

import (
	"strings"

	"espalier/internal/ontology/lexicon"
	"espalier/internal/read/observation"
	"espalier/internal/read/sign"
	"espalier/internal/weigh/taxonomy"
)

// isDoubtful is true of a name that hardly a mention shows to be whole and clean.
func (name *Name) isDoubtful() bool {
	const most = 0.75
	return name.isPart || name.Share(sign.Doubtful) >= most && !name.holdsPart
}

// findParts finds the names of several words that recur, but only ever after the same word. Then "access panel" is no name,
// and "quick access panel" is one.
func (n *Names) findParts() {
	const fewest = 3
	for name := range n.All {
		_, rest, _ := strings.Cut(n.graph.Key(name.Node), " ")
		if name.Signs[sign.Mentioned] < fewest || wordCount(rest) < 2 {
			continue
		}
		part := n.find(rest)
		if part != nil && !n.graph.IsTerm(part.Node) && part.Signs[sign.Mentioned] <= name.Signs[sign.Stretched] {
			part.isPart, name.holdsPart = true, true
		}
	}
}

// addNested makes names of the endings that longer names share after different words, though no phrase is that ending alone.
// So "transport chain" is none where all are electron transport chains. Nor is "receptor pathway" where "receptor" mostly
// ends names, as it then belongs with the word before it.
func (n *Names) addNested() {
	const several = 2
	holders := map[string][]*Name{}
	var order []string
	for name := range n.All {
		key := n.graph.Key(name.Node)
		if n.graph.IsTerm(name.Node) || name.Signs[sign.Stretched] > 0 || name.isDoubtful() || lexicon.BeforeLink(key) != key {
			continue
		}
		for ending := range lexicon.Endings(key) {
			before := lexicon.LastWord(strings.TrimSuffix(key, " "+ending))
			isAlike := func(other *Name) bool { return strings.HasSuffix(" "+n.graph.Key(other.Node), " "+before+" "+ending) }
			isNew := len(holders[ending]) != 1 || !isAlike(holders[ending][0])
			if _, found := n.graph.Find(ending); !found && wordCount(ending) > 1 && !endsInIndex(ending) && isNew && n.EndsIn(name.Node, ending) {
				if holders[ending] = append(holders[ending], name); len(holders[ending]) == several {
					order = append(order, ending)
				}
			}
		}
	}
	leanings := n.leanings()
	for _, ending := range order {
		spelled, _ := spelledEnding(n.graph.Label(holders[ending][0].Node), ending)
		if first, _, _ := strings.Cut(ending, " "); !strings.Contains(spelled, " ") || leanings[first] < 0 {
			continue
		}
		nested := n.make(n.graph.Resolve(observation.Mention{Name: spelled}))
		for _, holder := range holders[ending] {
			nested.spreadAsFarAs(holder)
			nested.keepShown(holder.best)
		}
	}
}

// leanings counts, for each word, how many more names of several words begin with it than end with it.
func (n *Names) leanings() map[string]int32 {
	leanings := map[string]int32{}
	for name := range n.All {
		if first, rest, isLong := strings.Cut(n.graph.Key(name.Node), " "); isLong {
			leanings[first]++
			leanings[lexicon.LastWord(rest)]--
		}
	}
	return leanings
}

// EndsIn reports whether the last words of a name's key are a phrase in it. "High redshift quasar" does not end in
// "redshift quasar", as the corpus speaks more of high redshifts than of those.
func (n *Names) EndsIn(node taxonomy.Node, ending string) bool {
	first, _, isLong := strings.Cut(ending, " ")
	before, isLast := strings.CutSuffix(n.graph.Key(node), " "+ending)
	if !isLong || !isLast {
		return true
	}
	if label := n.graph.Label(node); strings.ContainsAny(label, "-‐–/") {
		if _, isSpelled := spelledEnding(label, ending); !isSpelled {
			return false
		}
	}
	return n.timesAlone(lexicon.LastWord(before)+" "+first) <= n.timesAlone(ending)
}

// timesAlone counts the phrases that are a name and no more.
func (n *Names) timesAlone(key string) uint16 {
	if name := n.find(key); name != nil {
		return name.Signs[sign.Mentioned] - name.Signs[sign.Shortened]
	}
	return 0
}

// endsInIndex is true of "protein 2", which names nothing without the words before it.
func endsInIndex(key string) bool { return len(lexicon.LastWord(key)) <= len("12") }

// spelledEnding gives the whole words at a label's end that have a key.
func spelledEnding(label, key string) (string, bool) {
	for found := true; found; _, label, found = strings.Cut(label, " ") {
		if lexicon.Key(label) == key {
			return label, true
		}
	}
	return "", false
}

// countNesting tells each name of the longer ones that end or begin with it.
func (n *Names) countNesting() {
	for name := range n.All {
		key := n.graph.Key(name.Node)
		count := func(shorter *Name, in func(*extras) *nesting) {
			if shorter != nil && shorter != name {
				counts := in(shorter.own())
				counts.names++
				counts.mentions += int32(name.Signs[sign.Mentioned] - name.Signs[sign.Stretched])
				if n.graph.IsTerm(name.Node) {
					counts.terms++
				}
				if name.Sources > 1 {
					if counts.widespread++; n.graph.IsTerm(name.Node) {
						counts.known++
					}
				}
			}
		}
		if first, _, isLong := strings.Cut(key, " "); isLong {
			opened := n.opened[first]
			opened.names, opened.mentions = opened.names+1, opened.mentions+int32(name.Signs[sign.Mentioned])
			n.opened[first] = opened
		}
		for at := range len(key) {
			if key[at] != ' ' {
				continue
			}
			if ending := n.find(key[at+1:]); ending != nil && n.EndsIn(name.Node, key[at+1:]) {
				count(ending, func(shorter *extras) *nesting { return &shorter.ending })
			}
			count(n.find(key[:at]), func(shorter *extras) *nesting { return &shorter.opening })
		}
	}
}

func (n *Names) find(key string) *Name {
	if node, found := n.graph.Find(key); found {
		return n.Of(node)
	}
	return nil
}

// countInOntology finds the names that the ontology's editors use themselves, in its names and definitions.
func (n *Names) countInOntology() {
	terms := n.graph.Ontology().Terms
	for i := range terms {
		if term := &terms[i]; !term.Obsolete {
			if first, _, isLong := strings.Cut(lexicon.Key(term.Label), " "); isLong {
				opened := n.opened[first]
				opened.terms++
				n.opened[first] = opened
			}
			n.eachNameIn(term.Label, func(name *Name) { name.own().inLabels++ })
			n.eachNameIn(term.Definition, func(name *Name) { name.own().inDefinitions++ })
		}
	}
}

func (n *Names) eachNameIn(text string, visit func(*Name)) {
	const longest = 4
	key := lexicon.Key(text)
	starts := make([]int, 1, 64)
	for end := range len(key) + 1 {
		if end < len(key) && key[end] != ' ' {
			continue
		}
		for _, start := range starts[max(len(starts)-longest, 0):] {
			words := key[start:end]
			name := n.find(words)
			if singular, isPlural := strings.CutSuffix(words, "s"); name == nil && isPlural {
				name = n.find(singular)
			}
			if name != nil {
				visit(name)
			}
		}
		starts = append(starts, end+1)
	}
}
