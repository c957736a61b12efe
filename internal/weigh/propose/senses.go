package propose

import (
	"slices"

	"espalier/internal/engine/logistic"
	"espalier/internal/language/wordnet"
	"espalier/internal/ontology/lexicon"
	"espalier/internal/weigh/taxonomy"
)

// classSenses gives the WordNet senses that a class may have, the likeliest first.
// Whole is false if WordNet has only the ending of its name: not every disorder is a muscular one.
func (p *Proposals) classSenses(option *Option) (senses []wordnet.Synset, whole bool) {
	own, whole := p.graph.Sense(option.Class)
	senses = append(senses, own)
	if option.Pair != nil && option.Pair.Direct() {
		_, said := option.Pair.Senses()
		senses = append(senses, said)
		senses[0] = p.Stated.ClassSense(option.Pair)
	}
	if !p.graph.LinksBySense() {
		key := lexicon.SingularKey(p.graph.Label(option.Class))
		senses, whole = append(senses, lexicon.HeadSenses(key)...), len(lexicon.WordNetSenses(key)) > 0
	}
	return slices.DeleteFunc(senses, func(sense wordnet.Synset) bool { return sense == wordnet.NoSynset }), whole
}

// describeSenses says what WordNet makes of the two.
func (p *Proposals) describeSenses(option *Option, v *logistic.Vector) {
	member, whole := p.graph.Sense(option.Term.Node)
	classes, isClassWhole := p.classSenses(option)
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
	v.FlagIf(!isClassWhole, "sense/WordNet has only the class's ending")
	v.Add(float64(class.Depth()), "sense/depth of the class")
	v.FlagIf(slices.ContainsFunc(class.Children(), wordnet.Synset.IsInstance), "sense/class has instances")
	if member == wordnet.NoSynset {
		return
	}
	extent, senses := "WordNet/ending ", lexicon.HeadSenses(p.graph.Label(option.Term.Node))
	if whole {
		extent, senses = "WordNet/name ", lexicon.WordNetSenses(p.graph.Label(option.Term.Node))
	}
	if !isClassWhole {
		extent += "beside the class's ending "
	}
	v.Add(wordnet.WuPalmer(member, class), extent, "likeness")
	v.FlagIf(member.IsA(class), extent, "is under the class")
	endsInClass := headOf(p.graph.Key(option.Term.Node)) == p.graph.Key(option.Class)
	v.FlagIf(whole && endsInClass && !slices.ContainsFunc(classes, member.IsA), "WordNet/name is an idiom")
	v.FlagIf(member.Lexfile() != class.Lexfile(), extent, "seems another sort")
	compareSenses(senses, classes, extent, v)
	if term, found := p.Scope.Lexicon.TermOfSense(member); found && whole && taxonomy.Node(term) != option.Term.Node {
		v.Flag("twin/has a term's sense in WordNet")
	}
}

// compareSenses gives what holds of some sense of the name, and some of the class.
func compareSenses(senses, classes []wordnet.Synset, extent string, v *logistic.Vector) {
	const mostSenses = 6
	var likeness, howUsual, howClose float64
	var same, above, sameSort, sameRank bool
	for _, sense := range senses[:min(len(senses), mostSenses)] {
		for rank, class := range classes[:min(len(classes), mostSenses)] {
			isUnder := sense != class && sense.IsA(class)
			if isUnder {
				howUsual, howClose = max(howUsual, 1/float64(1+rank)), max(howClose, 1/float64(max(sense.Depth()-class.Depth(), 1)))
			}
			likeness = max(likeness, wordnet.WuPalmer(sense, class))
			same, above = same || sense == class, above || sense != class && class.IsA(sense)
			sameSort, sameRank = sameSort || sense.Lexfile() == class.Lexfile(), sameRank || isUnder || !sense.IsInstance()
		}
	}
	v.Add(likeness, extent, "best likeness")
	v.Add(howUsual, extent, "is under how usual a sense")
	v.Add(howClose, extent, "is how closely under")
	v.FlagIf(same, extent, "may be the class")
	v.FlagIf(above, extent, "may be above the class")
	v.FlagIf(!sameSort, extent, "is another sort")
	v.FlagIf(!sameRank, extent, "is an instance of another class")
}
