package propose

import (
	"bytes"
	"fmt"
	"maps"
	"math"
	"strings"

	"espalier/internal/engine/logistic"
	"espalier/internal/language/encoder"
	"espalier/internal/ontology/lexicon"
	"espalier/internal/weigh/taxonomy"
)

// tasteFeature starts the name of each feature of DescribeTaste.
const tasteFeature = "word "

// TasteBias names the weight that every option gets.
const TasteBias = tasteFeature + "bias"

// measureFeature starts the names of those that measure a name, each in its own unit.
const measureFeature = tasteFeature + "measure "

// UsualMeasures names a measure that is always 1. Its weight makes the others count from their usual values.
const UsualMeasures = measureFeature + "as usual"

// IsMeasure reports whether a feature of DescribeTaste needs a scale before weights are fitted to it.
func IsMeasure(feature string) bool { return strings.HasPrefix(feature, measureFeature) }

// IsTaste reports whether a weight is for a feature of DescribeTaste.
func IsTaste(feature string) bool { return strings.HasPrefix(feature, tasteFeature) }

func tasteOf(weights logistic.Model) logistic.Model {
	taste := maps.Clone(weights)
	maps.DeleteFunc(taste, func(feature string, _ float64) bool { return !IsTaste(feature) })
	return taste
}

// TasteOfBranches names the weights that every option at or below a class gets, for the class and each above it.
// Only a class that a curator has shown to be wrong has one.
func (p *Proposals) TasteOfBranches(class taxonomy.Node) (features []string) {
	p.graph.Climb(class, func(above taxonomy.Node) bool {
		features = append(features, tasteFeature+"branch="+p.graph.Key(above))
		return false
	})
	return features
}

// tasteKinds describe an option to one curator's weights, and say in words which decisions those come from.
// A smaller value is pulled harder towards zero, so it takes more decisions to move it.
var tasteKinds = [...]struct {
	words    string
	describe func(*Proposals, *Option, *scratch)
}{
	{"on terms under this class or near it", (*Proposals).tasteOfPlace},
	{"on names that begin or end alike", ofName(tasteOfWords)},
	{"on names of like meaning", ofName(tasteOfMeaning)},
	{"on names that are formed and used alike", (*Proposals).tasteOfUse},
	{"on terms with the same kind of evidence", (*Proposals).tasteOfEvidence},
}

const slightTaste = 0.6

// DescribeTaste gives the features by which one curator's decisions adjust the built-in model. They name classes and words.
func (p *Proposals) DescribeTaste(option *Option) logistic.Vector {
	var s scratch
	p.describeName(&s, option.Term.Node)
	for _, kind := range tasteKinds {
		kind.describe(p, option, &s)
	}
	return s.taste
}

// DescribeWording gives those of them that follow from a name alone.
func DescribeWording(name string, v *logistic.Vector) {
	tasteOfWords(name, v)
	tasteOfMeaning(name, v)
}

func ofName(describe func(string, *logistic.Vector)) func(*Proposals, *Option, *scratch) {
	return func(p *Proposals, option *Option, s *scratch) { describe(p.graph.Label(option.Term.Node), &s.taste) }
}

func (p *Proposals) tasteOfPlace(option *Option, s *scratch) {
	const ancestors = 3
	v := &s.taste
	v.Flag(tasteFeature, "class=", p.graph.Key(option.Class))
	anchor := p.anchor(option.Class)
	v.Add(slightTaste, tasteFeature, "under=", p.graph.Key(anchor))
	above := p.graph.Ancestors(anchor)
	for _, class := range above[:min(len(above), ancestors)] {
		v.Add(slightTaste, tasteFeature, "under=", p.graph.Key(class))
	}
}

func tasteOfWords(name string, v *logistic.Vector) {
	// An ontology wants named things or it does not, so a few decisions settle it.
	const capital = 2.2
	key := lexicon.Key(name)
	v.Flag(tasteFeature, "last=", lexicon.LastWord(key))
	if first, _, isLong := strings.Cut(key, " "); isLong {
		v.Flag(tasteFeature, "first=", first)
	}
	if name != strings.ToLower(name) {
		v.Add(capital, tasteFeature, "with a capital")
	}
}

func tasteOfMeaning(name string, v *logistic.Vector) {
	const weight = 1.5
	addVector(v, encoder.Default().Quick(name), weight, tasteFeature+"meaning ")
}

// tasteOfUse lets a curator weigh anew what the scorer knows of a name. Counts are taken by their logarithms.
func (*Proposals) tasteOfUse(_ *Option, s *scratch) {
	s.taste.Flag(UsualMeasures)
	for name, value := range s.name.All() {
		if kind, _, _ := bytes.Cut(name, []byte("/")); string(kind) == "use" || string(kind) == "name" || string(kind) == "like" {
			s.taste.Add(math.Copysign(math.Log1p(math.Abs(value)), value), measureFeature, string(name))
		}
	}
}

func (p *Proposals) tasteOfEvidence(option *Option, s *scratch) {
	v := &s.taste
	if !p.isSaid(option) {
		v.Add(slightTaste, tasteFeature, "inferred at all")
		return
	}
	pattern, rule := p.Stated.Manner(option.Pair)
	for _, feature := range []string{"said at all", "pattern=" + pattern, "rule=" + rule} {
		v.Add(slightTaste, tasteFeature, feature)
	}
	// A class's word that the text means otherwise spoils all its statements.
	v.Flag(tasteFeature, "said phrase=", lexicon.LastWord(p.Stated.Phrase(option.Pair)))
}

// taught is what a curator's weights did to a probability.
type taught struct {
	// Untaught is the probability without them.
	Untaught float64
	// shift is what they added to the log-odds.
	shift float32
	// most is one more than the place in tasteKinds of the kind that did most of it, or 0 for the bias.
	most uint8
}

func (p *Proposals) applyTaste(s *scratch, option *Option) {
	if option.taught = (taught{Untaught: option.Probability}); len(p.taste) == 0 {
		return
	}
	shares := [len(tasteKinds) + 1]float64{p.taste[TasteBias]}
	for _, branch := range p.TasteOfBranches(option.Class) {
		shares[1] += p.taste[branch]
	}
	shift := shares[0]
	for i, kind := range tasteKinds {
		s.taste.Reset()
		kind.describe(p, option, s)
		shares[i+1] = p.taste.Extend(shares[i+1], &s.taste)
		shift += shares[i+1]
	}
	for i, share := range shares {
		if share*shift > shares[option.most]*shift {
			option.most = uint8(i)
		}
	}
	option.shift, option.Probability = float32(shift), logistic.Sigmoid(logistic.Logit(option.Untaught)+shift)
}

// listedAt decides whether an option is listed, and takes members. What a curator's weights lower stays in her queue.
func (o *Option) listedAt() float64 { return max(o.Probability, o.Untaught) }

// asTaught lowers a synonym as far as a curator's weights have lowered the new term that it lost to.
// That she wants fewer terms does not make their names synonyms.
func (s *Synonym) asTaught() float64 {
	if s.Twin == nil || len(s.Twin.Options) == 0 {
		return s.Probability
	}
	rival := s.Twin.Options[0]
	if rival.shift >= 0 || rival.Untaught <= s.Probability {
		return s.Probability
	}
	return logistic.Sigmoid(logistic.Logit(s.Probability) + float64(rival.shift))
}

const taughtOpening = "Your decisions "

func (t taught) taughtInWords() string {
	const noticeable = 0.05
	if math.Abs(float64(t.shift)) < noticeable {
		return ""
	}
	which, verb := "as a whole", "raised"
	if t.most > 0 {
		which = tasteKinds[t.most-1].words
	}
	if t.shift < 0 {
		verb = "lowered"
	}
	return fmt.Sprintf(" %s%s %s it from %.2f.", taughtOpening, which, verb, t.Untaught)
}

// TaughtPart gives the sentence of a reason that says what a curator's decisions did to the fact, or nothing.
func TaughtPart(summary string) string {
	if at := strings.LastIndex(summary, taughtOpening); at >= 0 {
		return summary[at:]
	}
	return ""
}
