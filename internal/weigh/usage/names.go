// Package usage pools how a corpus uses its names, and tells which of them are used like the ontology's terms.
package usage

import (
	"math"
	"slices"
	"strings"

	"espalier/internal/base/cache"
	"espalier/internal/base/chunked"
	"espalier/internal/base/intern"
	"espalier/internal/ontology/lexicon"
	"espalier/internal/read/observation"
	"espalier/internal/read/sign"
	"espalier/internal/weigh/claim"
	"espalier/internal/weigh/taxonomy"
)

// Names holds every name of a corpus.
type Names struct {
	graph   *taxonomy.Graph
	lexicon *lexicon.Lexicon
	list    chunked.List[Name]
	byNode  intern.Map[int32]
	// sources and mentions are those of the whole corpus.
	sources, mentions int
	lastSource        int32
	// known counts the ontology's own terms that the corpus has.
	known int
	// everyday is the share of the recurring names that WordNet has, which is low in papers and high in textbooks.
	everyday float64
	compared []*Name
	// kept holds the names' nearness by their labels, for the release that identity names.
	kept     cache.Results[nearness, *nearness]
	identity string
	// opened counts, for each word, the names and the ontology's terms that begin with it.
	opened map[string]nesting
	// ownWording is that of the ontology's names, and usedWording that of the corpus's.
	ownWording, usedWording *wording
}

// Name is how a corpus uses one name, or all the names of one term.
type Name struct {
	Node taxonomy.Node
	// Sources counts a long document's parts apart.
	Documents, Sources, lastDocument int32
	// Signs stops counting when it is full, which keeps its shares.
	Signs [sign.Count]uint16
	// isPart says that it only occurs inside one longer name, and holdsPart that it is such a longer name.
	isPart, holdsPart bool
	best              shown
	*extras
}

// extras is what most names, being seen once, have none of. They share one that stays empty.
type extras struct {
	// Beside holds a few of the ontology's terms that it is listed with.
	Beside []taxonomy.Node
	// nextBest follow the name's best sentence.
	nextBest []shown
	// ending and opening count the longer names that end and that begin with it.
	ending, opening nesting
	// inLabels and inDefinitions count the ontology's names and definitions that hold it.
	inLabels, inDefinitions int32
	likeness                *likeness
}

var noExtras extras

// own gives the extras to write to.
func (name *Name) own() *extras {
	if name.extras == &noExtras {
		name.extras = new(extras)
	}
	return name.extras
}

func addSigns[Count uint8 | uint16](name *Name, signs [sign.Count]Count) {
	if int(name.Signs[sign.Mentioned])+int(signs[sign.Mentioned]) <= math.MaxUint16 {
		for one, count := range signs {
			name.Signs[one] += uint16(count)
		}
	}
}

// nesting counts names. Widespread ones are in several sources, and known ones of those are terms.
type nesting struct{ names, mentions, terms, widespread, known int32 }

// shown is one of the sentences that show a name best.
type shown struct {
	witness claim.Witness
	rank    uint8
}

const mostBeside = 6

// New makes an empty pool.
func New(graph *taxonomy.Graph, lex *lexicon.Lexicon) *Names {
	return &Names{graph: graph, lexicon: lex, lastSource: -1, opened: map[string]nesting{}}
}

// Add pools the uses that stand with a sentence of a document.
func (n *Names) Add(sentence claim.Sentence, document int32, uses []observation.Use) {
	if sentence.Source != n.lastSource {
		n.lastSource, n.sources = sentence.Source, n.sources+1
	}
	for i := range uses {
		use := &uses[i]
		name := n.make(n.graph.Resolve(use.Mention))
		if name.Sources++; name.Documents == 0 || name.lastDocument != document {
			name.Documents, name.lastDocument = name.Documents+1, document
		}
		addSigns(name, use.Signs)
		n.mentions += int(use.Signs[sign.Mentioned])
		if use.Beside != 0 {
			name.keepBeside(taxonomy.Node(use.Beside - 1))
		}
		name.keepShown(shown{claim.NewWitness(sentence, &use.Mention, &observation.Mention{}), use.Shows})
	}
}

func (n *Names) make(node taxonomy.Node) *Name {
	if name := n.Of(node); name != nil {
		return name
	}
	n.byNode.Set(intern.ID(node), int32(n.list.Len()))
	n.list.Append(Name{Node: node, extras: &noExtras})
	return n.list.At(n.list.Len() - 1)
}

// Of gives a node's usage, or nil if the corpus has none.
func (n *Names) Of(node taxonomy.Node) *Name {
	if at, found := n.byNode.Get(intern.ID(node)); found {
		return n.list.At(int(at))
	}
	return nil
}

// All yields the names, in the order in which the corpus first has them. Those that were merged into another are left out.
func (n *Names) All(yield func(*Name) bool) {
	for i := range n.list.Len() {
		if name := n.list.At(i); n.graph.Canonical(name.Node) == name.Node && !yield(name) {
			return
		}
	}
}

func (name *Name) keepBeside(term taxonomy.Node) {
	if len(name.Beside) < mostBeside && !slices.Contains(name.Beside, term) {
		own := name.own()
		own.Beside = append(own.Beside, term)
	}
}

// appendShown adds the sentences that show a name best, best first.
func (name *Name) appendShown(all []shown) []shown {
	if name.best == (shown{}) {
		return all
	}
	return append(append(all, name.best), name.nextBest...)
}

func (name *Name) keepShown(next shown) {
	var room [claim.MaxWitnesses + 1]shown
	all := name.appendShown(room[:0])
	if slices.ContainsFunc(all, func(s shown) bool { return s.witness.Sentence.Wording == next.witness.Sentence.Wording }) {
		return
	}
	at := slices.IndexFunc(all, func(s shown) bool { return s.rank < next.rank })
	if at < 0 {
		at = len(all)
	}
	all = slices.Insert(all, at, next)
	if name.best = all[0]; len(all) > 1 {
		own := name.own()
		own.nextBest = append(own.nextBest[:0], all[1:min(len(all), claim.MaxWitnesses)]...)
	}
}

// Witnesses gives the sentences that show a name best, best first.
func (name *Name) Witnesses() (witnesses []claim.Witness) {
	for _, s := range name.appendShown(nil) {
		witnesses = append(witnesses, s.witness)
	}
	return witnesses
}

// Mentions counts a name's uses, alone and at the end of longer names.
func (name *Name) Mentions() int { return int(name.Signs[sign.Mentioned]) + int(name.ending.mentions) }

// IsInOntologysWords reports whether one of the ontology's names or definitions holds it.
func (name *Name) IsInOntologysWords() bool { return name.inLabels+name.inDefinitions > 0 }

// Share gives the share of a name's own mentions that show a sign.
func (name *Name) Share(one sign.Sign) float64 {
	return float64(name.Signs[one]) / float64(max(name.Signs[sign.Mentioned], 1))
}

// takeMerged gives the uses of each name that was merged to the one that stands for it.
func (n *Names) takeMerged() {
	for i := range n.list.Len() {
		other := n.list.At(i)
		if main := n.graph.Canonical(other.Node); main != other.Node {
			name := n.make(main)
			name.spreadAsFarAs(other)
			if addSigns(name, other.Signs); name.best == (shown{}) {
				name.best, name.own().nextBest = other.best, other.nextBest
			}
		}
	}
}

func (name *Name) spreadAsFarAs(other *Name) {
	name.Documents, name.Sources = max(name.Documents, other.Documents), max(name.Sources, other.Sources)
}

func wordCount(key string) int { return strings.Count(key, " ") + 1 }
