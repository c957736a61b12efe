package propose

import (
	"maps"
	"strings"

	"espalier/internal/engine/logistic"
	"espalier/internal/language/encoder"
	"espalier/internal/ontology/lexicon"
)

// tasteFeature starts the name of each feature of DescribeTaste.
const tasteFeature = "word "

// TasteBias names the weight that every option gets.
const TasteBias = tasteFeature + "bias"

// IsTaste reports whether a weight is for a feature of DescribeTaste.
func IsTaste(feature string) bool { return strings.HasPrefix(feature, tasteFeature) }

func tasteOf(weights logistic.Model) logistic.Model {
	taste := maps.Clone(weights)
	maps.DeleteFunc(taste, func(feature string, _ float64) bool { return !IsTaste(feature) })
	return taste
}

// DescribeTaste gives the features by which one curator's decisions adjust the built-in model. They name classes and words.
func (p *Proposals) DescribeTaste(option *Option, v *logistic.Vector) {
	// A larger value is pulled less towards zero, so a few decisions move these first.
	const telling, ancestors = 2, 3
	name := p.graph.Label(option.Term.Node)
	key, way := lexicon.Key(name), "inferred "
	if p.isSaid(option) {
		way = "said "
		pattern, rule := p.Stated.Manner(option.Pair)
		v.Flag(tasteFeature, "pattern=", pattern)
		v.Flag(tasteFeature, "rule=", rule)
		v.Flag(tasteFeature, way, "phrase=", lexicon.LastWord(p.Stated.Phrase(option.Pair)))
	}
	v.Flag(tasteFeature, way, "at all")
	v.Flag(tasteFeature, way, "class=", p.graph.Key(option.Class))
	v.Add(telling, tasteFeature, "class=", p.graph.Key(option.Class))
	above := p.graph.Ancestors(p.anchor(option.Class))
	for _, class := range above[:min(len(above), ancestors)] {
		v.Flag(tasteFeature, "under=", p.graph.Key(class))
	}
	v.FlagIf(name != strings.ToLower(name), tasteFeature, "has a capital")
	v.Add(telling, tasteFeature, "last=", lexicon.LastWord(key))
	if first, _, isLong := strings.Cut(key, " "); isLong {
		v.Add(telling, tasteFeature, "first=", first)
	}
	addVector(v, encoder.Default().Quick(name), telling, tasteFeature+"meaning ")
}
