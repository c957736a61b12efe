package propose

import (
	"slices"
	"strings"

	"espalier/internal/engine/logistic"
	"espalier/internal/ontology/lexicon"
	"espalier/internal/weigh/isa"
	"espalier/internal/weigh/taxonomy"
)

// Some evidence is too rare for a forest, or is one number for a whole run. Each such feature has a weight of its own, which is
// added to the log-odds. What follows doubtFeature is fit for a reason.
const (
	doubtFeature = isa.DoubtFeature
	trialFeature = "trial/"
)

func (p *Proposals) describeAdjustments(option *Option, v *logistic.Vector) {
	name, class := option.Term.Node, option.Class
	v.FlagIf(p.takesBack(name, class), doubtFeature, "its name or its description denies the class")
	if option.Pair != nil {
		p.Stated.DescribeDoubts(option.Pair, v)
	}
	if p.isSaid(option) {
		return
	}
	v.FlagIf(p.onlyModifiesGenus(name, class), doubtFeature, "the class's name only describes what it is said to be")
	if p.endsIn(name, class) {
		v.Add(p.trial.byEnding.shift(), trialFeature, "parents by ending")
	} else {
		v.Add(p.trial.byMeaning.shift(), trialFeature, "parents by meaning")
	}
}

// adjust gives what a claim's adjustments add to its log-odds, and the doubt that takes most away.
func (p *Proposals) adjust(adjustments *logistic.Vector) (shift float64, doubt string) {
	least := -worthSaying
	for name, value := range adjustments.All() {
		weight := float64(value * p.models.adjustments[string(name)])
		if text, isDoubt := strings.CutPrefix(string(name), doubtFeature); isDoubt && weight < least {
			least, doubt = weight, text
		}
		shift += weight
	}
	return shift, doubt
}

func (p *Proposals) endsIn(name, class taxonomy.Node) bool {
	return keyEndsIn(lexicon.Key(p.graph.Label(name)), lexicon.SingularKey(p.graph.Label(class)))
}

func keyEndsIn(key, classKey string) bool {
	return strings.HasSuffix(lexicon.BeforeLink(key), " "+classKey)
}

// takesBack is true of the class "alcoholic beverage" for "non-alcoholic beverage", and for what the text calls one.
func (p *Proposals) takesBack(name, class taxonomy.Node) bool {
	return slices.ContainsFunc([]string{p.graph.Key(name), lexicon.Key(p.genera[name].Phrase)}, func(key string) bool {
		before, found := strings.CutSuffix(key, " "+p.graph.Key(class))
		return found && lexicon.IsPrivative(lexicon.LastWord(before))
	})
}

// onlyModifiesGenus is true of the class "drug" for what the text calls a drug company. The placer finds the class in those words.
func (p *Proposals) onlyModifiesGenus(name, class taxonomy.Node) bool {
	genus, key := lexicon.BeforeLink(lexicon.Key(p.genera[name].Phrase)), lexicon.SingularKey(p.graph.Label(class))
	return strings.Contains(" "+genus, " "+key+" ") && headOf(genus) != headOf(key) && headOf(p.graph.Key(name)) != headOf(key)
}
