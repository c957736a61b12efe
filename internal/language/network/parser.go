package network

import (
	"math"
	"math/bits"

	"espalier/internal/language"
	"espalier/internal/language/kernel"
)

// NextConjunct labels an arc from one conjunct to the next. Universal Dependencies hangs a whole list on its first item;
// the network learns it as a chain, whose arcs are short however long the list is.
const NextConjunct = language.DepCount

// Distance classes how far a head is from its dependent. An offset of 0 stands for the root.
func Distance(offset int) int {
	side := 0
	if offset < 0 {
		side, offset = Distances/2, -offset
	}
	if offset >= 8 {
		doublings := bits.Len(uint(offset)) - 4
		offset = min(8+2*doublings+offset>>(doublings+2)&1, Distances/2-1)
	}
	return side + offset
}

type parser struct {
	outputs, asHead, scores []float32
	distances               []uint8 // by offset + MaxWords
	heads                   []int32
}

// Parse sets the tree of the sentence that Tag last read.
func (r *Reader) Parse(tokens []language.Token) {
	r.run(&r.parseLayer)
	p := &r.parser
	p.outputs, p.heads = sized(p.outputs, r.count*ParseOutputs), sized(p.heads, r.count)
	r.parseHead.Apply(p.outputs, r.states, r.parseHead.bias, r.count)
	stride := p.scoreArcs(r.count)
	r.decode(tokens, stride)
	// A verb has one object. Of two, the arc that the network is less sure of goes.
	const mostRetries, barred = 2, -1e4
	for range mostRetries {
		first, second, found := twoObjects(tokens)
		if !found {
			break
		}
		if p.margin(second, stride) < p.margin(first, stride) {
			first = second
		}
		p.scores[first*stride+int(p.heads[first])] = barred
		r.decode(tokens, stride)
	}
}

// twoObjects finds two objects of one word.
func twoObjects(tokens []language.Token) (first, second int, found bool) {
	for second := range tokens {
		for first := 0; first < second && tokens[second].Dep == language.DepObj; first++ {
			if tokens[first].Dep == language.DepObj && tokens[first].Head == tokens[second].Head {
				return first, second, true
			}
		}
	}
	return 0, 0, false
}

// margin is how far a word's head outscores the next best.
func (p *parser) margin(word, stride int) float32 {
	scores, head, next := p.scores[word*stride:][:len(p.heads)], int(p.heads[word]), float32(math.Inf(-1))
	for other, score := range scores {
		if other != head {
			next = max(next, score)
		}
	}
	return scores[head] - next
}

func (r *Reader) decode(tokens []language.Token, stride int) {
	p := &r.parser
	r.trees.Decode(p.heads, p.scores, stride)
	for i, head := range p.heads {
		token := &tokens[i]
		token.Head, token.Dep = head, language.DepRoot
		if head != language.Root {
			token.Dep = r.label(i, int(head))
		}
		if token.Dep == NextConjunct {
			token.Dep = language.DepConj
			if int(head) < i && tokens[head].Dep == language.DepConj {
				token.Head = tokens[head].Head
			}
		}
	}
}

// scoreArcs scores every pair of words: the inner product of their vectors, plus the dependent's liking for the distance.
func (p *parser) scoreArcs(count int) (stride int) {
	for offset := len(p.distances) - MaxWords; offset < MaxWords; offset++ {
		p.distances = append(p.distances, uint8(Distance(offset)))
	}
	stride = (count + kernel.CombineWidth - 1) &^ (kernel.CombineWidth - 1)
	p.asHead, p.scores = sized(p.asHead, PairWidth*stride), sized(p.scores, count*stride)
	for word := range count {
		for k, value := range p.outputs[word*ParseOutputs+ArcAsHead:][:PairWidth] {
			p.asHead[k*stride+word] = value
		}
	}
	for word := range count {
		outputs, scores := p.outputs[word*ParseOutputs:], p.scores[word*stride:][:stride]
		liking := (*[Distances]float32)(outputs[DistanceScores:])
		for head, distance := range p.distances[MaxWords-word:][:count] {
			scores[head] = liking[distance%Distances]
		}
		kernel.Combine(scores, outputs[ArcAsDependent:][:PairWidth], p.asHead, stride)
	}
	return stride
}

func (r *Reader) label(word, head int) language.Dep {
	type vector = *[PairWidth]float32
	outputs := r.parser.outputs
	below, above := vector(outputs[word*ParseOutputs+LabelAsDependent:]), vector(outputs[head*ParseOutputs+LabelAsHead:])
	bias := vector(r.labelDistances[Distance(head-word)*PairWidth:])
	var hidden [PairWidth]float32
	for k := range hidden {
		sum := math.Float32bits(below[k] + above[k] + bias[k])
		hidden[k] = math.Float32frombits(sum &^ uint32(int32(sum)>>31)) // 0 if negative, and faster than max
	}
	scores := [LabelOutputs]float32(r.labelBias)
	kernel.Combine(scores[:], hidden[:], r.labelWeights, LabelOutputs)
	scores[language.DepRoot] = scores[1] - 1 // the decoder has chosen the root
	return language.Dep(1 + kernel.Best(scores[1:NextConjunct+1]))
}
