package propose

import (
	"slices"
	"strings"

	"espalier/internal/engine/logistic"
	"espalier/internal/language/encoder"
	"espalier/internal/ontology"
	"espalier/internal/ontology/lexicon"
	"espalier/internal/weigh/place"
	"espalier/internal/weigh/taxonomy"
)

// describeOption gives the evidence that a term belongs directly under a class. No feature names a word or a class.
// What stands before a feature's slash is its kind, by which a reason speaks of it.
func (p *Proposals) describeOption(option *Option, v *logistic.Vector) {
	term, anchor := option.Term, p.anchor(option.Class)
	v.Add(term.meansTerm, "name/means a term")
	v.FlagIf(p.graph.IsTerm(term.Node), "habit/moves a term")
	v.FlagIf(p.graph.IsTerm(term.Node) && p.graph.Entails(term.Node, anchor), "habit/stays in its branch")
	if p.graph.IsTerm(term.Node) {
		v.Add(float64(len(p.Scope.Children()[term.Node])), "habit/terms moved")
		v.FlagIf(p.graph.Entails(anchor, term.Node), "habit/is above the class")
	}
	v.FlagIf(p.graph.IsName(term.Node) && p.graph.Individual(term.Node) && p.Habits.HasOnlyKinds(), "habit/is a named thing among kinds")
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
	p.describeLineage(term.Node, option.Class, v)
	if term.Answer != nil {
		p.describePlacing(option, anchor, v)
		p.describeSubject(term, anchor, v)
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
	if keyEndsIn(key, classKey) {
		v.Flag("place/ends in the class")
		v.Add(p.Stated.FilesByEnding(option.Class), "habit/files by ending")
	}
	v.FlagIf(headOf(key) == headOf(classKey), "place/has the class's head")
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

// describeLineage says whether the editors use a name as they would the class's own: "minor salivary gland" is a child of
// "saliva-secreting gland", so "salivary gland" is rather that class than a new one.
func (p *Proposals) describeLineage(name, class taxonomy.Node, v *logistic.Vector) {
	const mostChildren = 32
	used := p.Names.Of(name)
	if used == nil || !used.IsInOntologysWords() || !p.graph.IsTerm(class) || !p.graph.IsName(name) {
		return
	}
	key, children := " "+p.graph.Key(name)+" ", p.Scope.Children()[class]
	var seen, holding, heading float64
	for i := 0; i < len(children); i += 1 + len(children)/mostChildren {
		label := p.graph.Key(taxonomy.Node(children[i]))
		if seen++; strings.Contains(" "+label+" ", key) {
			holding++
		}
		if strings.HasSuffix(" "+lexicon.BeforeLink(label)+" ", key) {
			heading++
		}
	}
	v.Add(holding/max(seen, 1), "twin/children that hold it")
	v.Add(heading/max(seen, 1), "twin/children named after it")
	if definition := p.Scope.Ontology.Definition(ontology.TermID(class)); definition != "" {
		if at := strings.Index(" "+lexicon.Key(definition)+" ", key); at >= 0 {
			v.Add(1/float64(1+at), "twin/how early the definition has it")
		}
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
	if p.trial.describe(answer, v); len(answer.Parents) > 0 {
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
