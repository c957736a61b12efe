package senses

import (
	"cmp"
	"math/rand/v2"
	"slices"

	"espalier/internal/language/sense"
	"espalier/internal/language/wordnet"
	"espalier/tools/language/f32"
)

// rows is a table of vectors that learn by AdaGrad, with one rate a row.
type rows struct {
	f32.Matrix
	squares []float32
}

func newRows(count, width int) rows { return rows{f32.New(count, width), make([]float32, count)} }

// step moves a row along scale·direction, whose squared length is given. Inertia slows the first steps.
func (r rows) step(row int, direction []float32, scale, square, rate, inertia float32) {
	r.squares[row] += square
	f32.AddScaled(r.Row(row), direction, scale*rate/sqrt(r.squares[row]+inertia))
}

// lineages lists, for each synset, the rows that it shares: its lexicographer file, its ancestors from the top, and itself.
type lineages [][]int32

const lexfileRows = 29

func newLineages() lineages {
	all := make(lineages, wordnet.Count()+1)
	for synset := wordnet.Synset(1); int(synset) < len(all); synset++ {
		line := []wordnet.Synset{synset}
		for i := 0; i < len(line); i++ {
			for _, parent := range line[i].Parents() {
				if parent.Depth() > 1 && !slices.Contains(line, parent) {
					line = append(line, parent)
				}
			}
		}
		slices.SortStableFunc(line, func(a, b wordnet.Synset) int { return cmp.Compare(a.Depth(), b.Depth()) })
		all[synset] = []int32{int32(len(all) + synset.Lexfile())}
		for _, member := range line {
			all[synset] = append(all[synset], int32(member))
		}
	}
	return all
}

func sumRows[T int32 | uint16](into []float32, table f32.Matrix, numbers []T) {
	for _, number := range numbers {
		f32.AddScaled(into, table.Row(int(number)), 1)
	}
}

// frameModel says which kinds of noun stand in which frames.
type frameModel struct{ Places, Kinds f32.Matrix }

// trainFrames learns from unambiguous nouns to tell a frame's noun from others drawn at random.
func trainFrames(plain *exampleSet, lines lineages) frameModel {
	const epochs, noiseNouns, rate = 2, 3, 0.12
	random := rand.New(rand.NewPCG(3, 3))
	places, kinds := newRows(sense.FrameRows, sense.FrameWidth), newRows(len(lines)+lexfileRows, sense.FrameWidth)
	randomise(places.Matrix, 0.05, random)
	var frame, kind, change [sense.FrameWidth]float32
	for range epochs {
		for _, index := range random.Perm(len(plain.Examples)) {
			e := &plain.Examples[index]
			clear(frame[:])
			clear(change[:])
			sumRows(frame[:], places.Matrix, e.Frame[:])
			size := f32.Dot(frame[:], frame[:])
			// Cutting lineages short makes the upper classes, which ambiguous nouns share, learn all that they can.
			depth := 1 + random.IntN(12)
			for draw := range 1 + noiseNouns {
				line, truth, weight := lines[e.Right[0]], float32(1), float32(1)
				if draw > 0 {
					line, truth, weight = lines[plain.Examples[random.IntN(len(plain.Examples))].Right[0]], 0, 1.0/noiseNouns
				}
				line = line[:min(len(line), depth)]
				clear(kind[:])
				sumRows(kind[:], kinds.Matrix, line)
				miss := weight * (truth - sigmoid(f32.Dot(frame[:], kind[:])))
				f32.AddScaled(change[:], kind[:], miss)
				for _, row := range line {
					kinds.step(int(row), frame[:], miss, miss*miss*size, rate/2, 3)
				}
			}
			size = f32.Dot(change[:], change[:])
			for _, row := range e.Frame {
				places.step(int(row), change[:], 1, size, rate, 1)
			}
		}
	}
	return frameModel{places.Matrix, kinds.Matrix}
}
