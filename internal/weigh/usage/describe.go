package usage

import (
	"math"
	"strings"
	"sync"
	"unicode"

	"espalier/internal/engine/logistic"
	"espalier/internal/language/model"
	"espalier/internal/language/vocab"
	"espalier/internal/language/wordnet"
	"espalier/internal/ontology/lexicon"
	"espalier/internal/read/sign"
	"espalier/internal/weigh/taxonomy"
)

// Describe gives, as features, how a node's name is made and used, and how much it is like the ontology's terms.
func (n *Names) Describe(node taxonomy.Node, v *logistic.Vector) {
	n.describeWords(node, v)
	if n.graph.IsName(node) {
		n.describeWording(n.graph.Key(node), v)
	}
	name := n.Of(node)
	if name == nil {
		return
	}
	n.describeUse(name, v)
	v.Add(float64(name.inLabels), "like/in labels")
	v.Add(float64(name.inDefinitions), "like/in definitions")
	v.Add(float64(name.ending.terms), "like/ends terms")
	v.Add(float64(name.opening.terms), "like/opens terms")
	v.Add(math.Floor(math.Log2(float64(n.known+1))), "like/terms in corpus")
	v.Add(n.everyday, "use/everyday names in the corpus")
	if like := name.likeness; like != nil {
		v.Add(float64(like.taught), "like/taught")
		v.Add(float64(like.rank), "like/taught rank")
		v.Add(float64(like.nearest), "like/nearest")
		v.Add(float64(like.near), "like/near")
		v.Add(float64(like.amongOwn), "like/among own")
		v.Add(float64(like.amongForeign), "like/among foreign")
		if like.foreign > 0 {
			v.Add(float64(like.foreign-like.nearest), "like/nearer to foreign")
		}
	}
}

func (n *Names) describeUse(name *Name, v *logistic.Vector) {
	alone := float64(name.Signs[sign.Mentioned])
	v.Add(alone, "use/mentions")
	v.Add(float64(name.Sources), "use/documents")
	v.Add(alone/float64(name.Sources), "use/mentions a document")
	v.Add(float64(name.Sources)/float64(n.sources), "use/share of documents")
	v.Add(float64(name.Mentions())/float64(n.mentions), "use/share of mentions")
	for one := sign.Mentioned + 1; one < sign.Count; one++ {
		v.Add(name.Share(one), "use/", sign.Names[one])
	}
	v.Add(float64(name.Signs[sign.Explained])+float64(name.Signs[sign.Introduced]), "use/times explained")
	v.Add(float64(len(name.Beside)), "use/terms beside")
	v.Add(float64(name.ending.names), "use/ends names")
	v.Add(float64(name.opening.names), "use/opens names")
	v.Add(float64(name.ending.mentions)/float64(name.Mentions()), "use/as ending")
	v.Add(float64(name.opening.mentions)/float64(name.Mentions()), "use/as opening")

	key := n.graph.Key(name.Node)
	first, rest, isLong := strings.Cut(key, " ")
	if !isLong {
		return
	}
	if head := n.find(rest); head != nil {
		v.Add(float64(name.Mentions())/float64(max(head.Mentions(), 1)), "name/share of its ending")
		v.Add(float64(head.ending.names), "name/names with its ending")
		v.FlagIf(n.graph.IsTerm(head.Node), "name/ending is a term")
		v.Add(float64(head.ending.terms)/float64(head.ending.names+1), "habit/names with its ending are terms")
	}
	if head := n.find(lexicon.LastWord(key)); head != nil {
		v.Add(float64(head.ending.known)/float64(head.ending.widespread+1), "habit/widespread names with its head are terms")
		v.Add(float64(head.ending.widespread-head.ending.known), "name/widespread new names with its head")
	}
	opened := n.opened[first]
	v.Add(float64(opened.names), "name/names with its first word")
	v.Add(float64(opened.terms), "name/terms with its first word")
	v.Add(float64(opened.terms)/float64(opened.names+1), "name/first word makes terms")
	v.Add(alone/float64(opened.mentions+1), "name/share of its first word")
}

var english = sync.OnceValue(func() *vocab.Vocabulary { return vocab.Open(model.Embedded().Vocabulary) })

// rarity is the logarithm of a word's rank in general English.
func rarity(word string) float64 {
	const unknown = 1 << 20
	if rank := english().Rank(word); rank > 0 {
		return math.Log2(float64(rank))
	}
	return math.Log2(unknown)
}

func (n *Names) describeWords(node taxonomy.Node, v *logistic.Vector) {
	label := n.graph.Label(node)
	key := lexicon.Key(label)
	first, _, isLong := strings.Cut(key, " ")
	last := headOf(key)
	v.Add(float64(wordCount(key)), "name/words")
	v.Add(float64(len(key)), "name/letters")
	v.Add(rarity(last), "name/rarity of head")
	v.Add(float64(len(wordnet.Senses(last))), "name/senses of head")
	v.FlagIf(lexicon.BeforeLink(key) != key, "name/has link")
	v.FlagIf(strings.ContainsFunc(label, unicode.IsDigit), "name/has digit")
	v.FlagIf(strings.Contains(label, "-"), "name/has hyphen")
	v.FlagIf(strings.ContainsAny(label, "/.,:;()+$%^&"), "name/has mark")
	v.FlagIf(label == strings.ToUpper(label), "name/in capitals")
	v.FlagIf(label != strings.ToLower(label), "name/has capital")
	v.FlagIf(lexicon.IsPlural(label), "name/is plural")
	v.FlagIf(len(lexicon.WordNetSenses(label)) > 0, "name/in WordNet")
	v.FlagIf(n.graph.Individual(node), "name/is individual")
	if isLong {
		v.Add(rarity(first), "name/rarity of first word")
		v.FlagIf(wordnet.Has(first, wordnet.Adjective), "name/opens with adjective")
		v.FlagIf(wordnet.Has(first, wordnet.Noun), "name/opens with noun")
		v.FlagIf(strings.HasSuffix(first, "ed") || strings.HasSuffix(first, "ing"), "name/opens with participle")
	}
}
