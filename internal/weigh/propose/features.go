package propose

import (
	"slices"
	"strings"

	"espalier/internal/engine/logistic"
	"espalier/internal/language/encoder"
	"espalier/internal/language/wordnet"
	"espalier/internal/ontology"
	"espalier/internal/ontology/lexicon"
	"espalier/internal/weigh/place"
	"espalier/internal/weigh/taxonomy"
)

// describeOption gives the evidence that a term belongs directly under a class. No feature names a word or a class.
// What stands before a feature's slash is its kind, by which a reason speaks of it.
func (p *Proposals) describeOption(option *Option, v *logistic.Vector) {
	term, anchor := option.Term, p.anchor(option.Class)
	v.FlagIf(p.graph.IsTerm(term.Node), "habit/moves a term")
	v.FlagIf(p.graph.IsTerm(term.Node) && p.graph.Entails(term.Node, anchor), "habit/stays in its branch")
	if p.graph.IsTerm(term.Node) {
		v.Add(float64(len(p.Scope.Children()[term.Node])), "habit/terms moved")
		v.FlagIf(p.graph.Entails(anchor, term.Node), "habit/is above the class")
	}
	p.Habits.DescribeClass(ontology.TermID(anchor), v)
	if class := p.byNode[option.Class]; anchor != option.Class {
		v.Add(class.asClass, "place/probability of the new class")
		v.Add(float64(p.Stated.Members(option.Class)), "place/members of the new class")
	}
	if option.Pair != nil {
		p.Stated.Summarise(option.Pair, v)
	}
	if option.meaning != nil {
		v.Add(option.meaning.Same, "sense/word means the class")
		v.Add(option.meaning.Under, "sense/word means a kind of it")
	}
	p.describeOtherStatements(option, v)
	p.describeWording(option, v)
	p.describeSenses(option, v)
	p.describeCompany(option, v)
	if term.Answer != nil {
		p.describePlacing(option, anchor, v)
	}
}

// anchor gives the nearest term of the ontology at or above a class.
func (p *Proposals) anchor(class taxonomy.Node) taxonomy.Node {
	if !p.graph.IsTerm(class) {
		ancestors := p.graph.Ancestors(class)
		if i := slices.IndexFunc(ancestors, p.graph.IsTerm); i >= 0 {
			return ancestors[i]
		}
	}
	return class
}

func (p *Proposals) describeOtherStatements(option *Option, v *logistic.Vector) {
	const mostOthers = 24
	var above, below, apart, endsAbove, endsBelow float64
	for _, pair := range option.Term.pairs[:min(len(option.Term.pairs), mostOthers)] {
		isAbove, isBelow := p.graph.IsA(option.Class, pair.Class), p.graph.IsA(pair.Class, option.Class)
		switch onlyEnds := p.Stated.OnlyEndsInClass(pair); {
		case pair.Class == option.Class:
		case isAbove && onlyEnds:
			endsAbove = max(endsAbove, pair.Stated)
		case isBelow && onlyEnds:
			endsBelow = max(endsBelow, pair.Stated)
		case isAbove:
			above = max(above, pair.Stated)
		case isBelow:
			below = max(below, pair.Stated)
		case !onlyEnds:
			apart = max(apart, pair.Stated)
		}
	}
	v.Add(above, "said/under a broader class")
	v.Add(below, "specific/said to be under a narrower class")
	v.Add(apart, "said/under another branch")
	v.Add(endsAbove, "place/ends in a broader class")
	v.Add(endsBelow, "specific/ends in a narrower class")
}

func (p *Proposals) describeWording(option *Option, v *logistic.Vector) {
	model := encoder.Default()
	name, label := p.graph.Label(option.Term.Node), p.graph.Label(option.Class)
	key, classKey, class := lexicon.Key(name), lexicon.SingularKey(label), model.Quick(label)
	v.Add(float64(encoder.Dot(model.Quick(name), class)), "place/likeness of the names")
	if genus := p.genera[option.Term.Node].Phrase; genus != "" {
		v.Add(float64(encoder.Dot(model.Quick(genus), class)), "place/likeness of what it is said to be")
	}
	if strings.HasSuffix(lexicon.BeforeLink(key), " "+classKey) {
		v.Flag("place/ends in the class")
		v.Add(p.Stated.FilesByEnding(option.Class), "habit/files by ending")
	}
	v.FlagIf(lexicon.LastWord(lexicon.BeforeLink(key)) == lexicon.LastWord(lexicon.BeforeLink(classKey)), "place/has the class's head")
	words, classWords := strings.Fields(key), strings.Fields(classKey)
	shared := 0
	for _, word := range classWords {
		if slices.Contains(words, word) {
			shared++
		}
	}
	v.Add(float64(shared)/float64(max(len(classWords), 1)), "place/share of the class's words")
	v.Add(float64(shared)/float64(max(len(words), 1)), "twin/share of its words in the class")
	v.Add(float64(len(classWords)), "place/words of the class")
	v.FlagIf(strings.Contains(label, "("), "sense/class has a qualifier")
}

// classSenses gives the WordNet senses that a class may have, the likeliest first.
func (p *Proposals) classSenses(option *Option) (senses []wordnet.Synset) {
	own, _ := p.graph.Sense(option.Class)
	said := wordnet.NoSynset
	if option.Pair != nil && option.Pair.Direct() {
		_, said = option.Pair.Senses()
	}
	senses = append(senses, own, said)
	if !p.graph.LinksBySense() {
		senses = append(senses, lexicon.HeadSenses(lexicon.SingularKey(p.graph.Label(option.Class)))...)
	}
	return slices.DeleteFunc(senses, func(sense wordnet.Synset) bool { return sense == wordnet.NoSynset })
}

// describeSenses says what WordNet makes of the two.
func (p *Proposals) describeSenses(option *Option, v *logistic.Vector) {
	member, whole := p.graph.Sense(option.Term.Node)
	classes := p.classSenses(option)
	if member != wordnet.NoSynset {
		v.FlagIf(member.IsInstance(), "name/is an instance in WordNet")
		v.Add(float64(member.Depth()), "name/depth in WordNet")
		if whole {
			v.Add(float64(len(member.Children())), "name/kinds in WordNet")
		}
	}
	if len(classes) == 0 {
		return
	}
	class := classes[0]
	v.Flag("sense/class is ", class.Lexname())
	v.Add(float64(class.Depth()), "sense/depth of the class")
	v.FlagIf(slices.ContainsFunc(class.Children(), wordnet.Synset.IsInstance), "sense/class has instances")
	if member == wordnet.NoSynset {
		return
	}
	extent, senses := "WordNet/ending ", lexicon.HeadSenses(p.graph.Label(option.Term.Node))
	if whole {
		extent, senses = "WordNet/name ", lexicon.WordNetSenses(p.graph.Label(option.Term.Node))
	}
	// Each of these holds if it does of some sense of the name, and some of the class.
	const mostSenses = 6
	var likeness float64
	var same, above, under, sameSort, sameRank bool
	for _, sense := range senses[:min(len(senses), mostSenses)] {
		for _, class := range classes[:min(len(classes), mostSenses)] {
			likeness = max(likeness, wordnet.WuPalmer(sense, class))
			same, above, under = same || sense == class, above || sense != class && class.IsA(sense), under || sense != class && sense.IsA(class)
			sameSort = sameSort || sense.Lexfile() == class.Lexfile()
			sameRank = sameRank || !sense.IsInstance() || sense.IsA(class)
		}
	}
	v.Add(wordnet.WuPalmer(member, class), extent, "likeness")
	v.Add(likeness, extent, "best likeness")
	v.FlagIf(member.IsA(class), extent, "is under the class")
	v.FlagIf(same, extent, "may be the class")
	v.FlagIf(above, extent, "may be above the class")
	v.FlagIf(under, extent, "may be under the class")
	v.FlagIf(!sameSort, extent, "is another sort")
	v.FlagIf(!sameRank, extent, "is an instance of another class")
	if term, found := p.Scope.Lexicon.TermOfSense(member); found && whole && taxonomy.Node(term) != option.Term.Node {
		v.Flag("twin/has a term's sense in WordNet")
	}
}

// describeCompany says where the terms stand that text lists a name with.
func (p *Proposals) describeCompany(option *Option, v *logistic.Vector) {
	name := p.Names.Of(option.Term.Node)
	if name == nil || len(name.Beside) == 0 {
		return
	}
	var children, under float64
	for _, term := range name.Beside {
		if slices.Contains(p.Scope.Ontology.Terms[term].Parents, ontology.TermID(option.Class)) {
			children++
		}
		if term != option.Class && p.graph.Entails(term, option.Class) {
			under++
		}
	}
	v.Add(children, "place/listed with its children")
	v.Add(under/float64(len(name.Beside)), "place/listed with terms below it")
	v.FlagIf(slices.Contains(name.Beside, option.Class), "place/listed with the class")
}

func (p *Proposals) describePlacing(option *Option, anchor taxonomy.Node, v *logistic.Vector) {
	answer := option.Term.Answer
	var narrower, broader, rival float64
	for rank, parent := range answer.Parents {
		switch class := taxonomy.Node(parent.Class); {
		case class == anchor:
			v.Add(parent.Probability, "place/probability")
			v.Add(parent.Under, "place/probability of being below")
			v.Add(1/float64(rank+1), "place/rank")
			for i, name := range place.FeatureNames() {
				v.Add(float64(parent.Features[i]), "place/", name)
			}
		case p.graph.Entails(class, anchor):
			narrower += parent.Probability
		case p.graph.Entails(anchor, class):
			broader = max(broader, parent.Probability)
		default:
			rival = max(rival, parent.Probability)
		}
	}
	v.Add(narrower, "specific/probability of narrower classes")
	v.Add(broader, "place/probability of a broader class")
	v.Add(rival, "place/probability of another branch")
	v.Add(answer.Nearest, "like/nearest by the network")
	if len(answer.Parents) > 0 {
		v.Add(answer.Parents[0].Probability, "like/best place")
		v.Add(answer.Parents[0].Under, "like/below the best place")
	}
	if len(answer.SameAs) > 0 {
		v.Add(answer.SameAs[0].Probability, "twin/same as a term")
		v.FlagIf(p.hasName(taxonomy.Node(answer.SameAs[0].Term), p.graph.Label(option.Term.Node)), "twin/is a loose synonym")
		v.FlagIf(taxonomy.Node(answer.SameAs[0].Term) == option.Class, "twin/nearest term is the class")
	}
	v.Add(option.Term.twin, "twin/probability of a synonym")
}
