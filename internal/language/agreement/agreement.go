// Package agreement knows which tags suit a word's place in a tree: what has a subject and no copula is a verb,
// even if it is spelled "lies". The tagger's scores and these together choose the final tag.
package agreement

import (
	"math"
	"slices"

	"espalier/internal/base/packed"
	"espalier/internal/language"
	"espalier/internal/language/kernel"
)

// A place is a word's relation, and a bit for each of these kinds of dependent that it has.
const (
	hasArgument = 1 << iota
	hasCopula
	hasModifier
	hasAuxiliary
	hasPreposition
	dependentKinds

	places = int(language.DepCount) * dependentKinds
	width  = 2 * kernel.CombineWidth
)

var kindOf = [language.DepCount]uint8{
	language.DepNsubj: hasArgument, language.DepNsubjPass: hasArgument, language.DepCsubj: hasArgument,
	language.DepObj: hasArgument, language.DepCcomp: hasArgument, language.DepCop: hasCopula,
	language.DepDet: hasModifier, language.DepAmod: hasModifier, language.DepNmodPoss: hasModifier, language.DepNummod: hasModifier,
	language.DepAux: hasAuxiliary, language.DepAuxPass: hasAuxiliary, language.DepCase: hasPreposition,
}

func appendPlaces(found []int, tokens []language.Token) []int {
	for i := range tokens {
		found = append(found, int(tokens[i].Dep)*dependentKinds)
	}
	for i := range tokens {
		if head := tokens[i].Head; head != language.Root {
			found[head] |= int(kindOf[tokens[i].Dep])
		}
	}
	return found
}

// Retagger serves one goroutine.
type Retagger struct {
	logOdds []float32
	places  []int
}

// Open reads what Train wrote.
func Open(data string) *Retagger {
	return &Retagger{logOdds: packed.Array[float32](packed.Open(data), "tags")}
}

// trust weighs the tree against the tagger. More lowers accuracy on the development sets.
const trust = 0.6

// Retag chooses the tags of a parsed sentence. Each word has a row of the tagger's scores, which it overwrites.
func (r *Retagger) Retag(tokens []language.Token, scores []float32, stride int) {
	r.places = appendPlaces(r.places[:0], tokens)
	for i, place := range r.places {
		row := scores[i*stride:][:width]
		kernel.Combine(row, []float32{trust}, r.logOdds[place*width:], width)
		tokens[i].Tag = language.Tag(1 + kernel.Best(row[1:language.TagCount]))
		tokens[i].Margin = margin(row, tokens[i].Tag)
	}
}

func margin(scores []float32, tag language.Tag) uint8 {
	noun, verb := scores[language.NN:language.NNS+1], scores[language.VB:language.VBZ+1]
	var rival float32
	switch {
	case tag.IsNoun():
		rival = max(slices.Max(verb), scores[language.JJ])
	case tag.IsVerb(), tag.IsAdjective():
		rival = slices.Max(noun)
	default:
		return math.MaxUint8
	}
	return uint8(min(scores[tag]-rival, math.MaxUint8))
}

// Train counts the tags in each place. A tag loses nothing unless it is rare there, since the tagger knows the odds already.
func Train(treebanks []*language.Doc) []byte {
	const rare = 0.02 // of the commonest tag
	counts := make([]float32, places*width)
	for _, treebank := range treebanks {
		for _, sentence := range treebank.Sentences {
			for i, place := range appendPlaces(nil, sentence.Tokens) {
				counts[place*width+int(sentence.Tokens[i].Tag)]++
			}
		}
	}
	for row := range slices.Chunk(counts, width) {
		usual := float64(slices.Max(row))*rare + 0.1
		for tag, count := range row {
			row[tag] = float32(min(0, math.Log((float64(count)+0.1)/usual)))
		}
	}
	var builder packed.Builder
	packed.AddArray(&builder, "tags", counts)
	return builder.Bytes()
}
