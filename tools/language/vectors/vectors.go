package vectors

import (
	"log"
	"math"
	"math/rand/v2"

	"espalier/internal/language"
	"espalier/internal/language/token"
	"espalier/internal/language/vocab"
	"espalier/tools/language/f32"
)

const (
	epochs    = 7
	negatives = 4
	// Rarer words are known as contexts only by their case class, which keeps the tables in the processor's cache.
	contextWords = 12000
	contextCount = contextWords + 8
	frequent     = 5e-5 // words more common than this are sampled down
	startRate    = 0.035
)

// Train gives a vector for each rank, by skip-gram with negative sampling. Each nearby position has a table of its own
// (Ling et al. 2015), so that the vectors tell syntax as well as meaning.
func Train(texts []string, words *vocab.Vocabulary, width int) f32.Matrix {
	random := rand.New(rand.NewPCG(1, 2))
	documents, counts, total := number(texts, words)
	t := trainer{words: words, random: random, vectors: f32.New(len(counts), width), change: make([]float32, width)}
	for i := range t.vectors.Data {
		t.vectors.Data[i] = (random.Float32() - 0.5) / float32(width)
	}
	for i := range t.contexts {
		t.contexts[i] = f32.New(contextCount, width)
	}
	for i := range t.sigmoid {
		t.sigmoid[i] = float32(1 / (1 + math.Exp(8-float64(i)/32)))
	}
	keep, shares := make([]float32, len(counts)), make([]float64, contextCount)
	for rank, count := range counts {
		keep[rank] = float32(math.Sqrt(frequent * float64(total) / float64(count+1)))
		shares[t.context(int32(rank))] += float64(count)
	}
	for context, share := range shares {
		for range int(math.Pow(share, 0.75)/32) + 1 {
			t.noise = append(t.noise, uint16(context))
		}
	}
	done := 0
	for epoch := range epochs {
		for _, index := range random.Perm(len(documents)) {
			ranks := documents[index]
			t.rate = startRate * max(0.01, 1-float32(done)/float32(epochs*total))
			for at, rank := range ranks {
				if random.Float32() < keep[rank] {
					t.learn(ranks, at)
				}
			}
			done += len(ranks)
		}
		log.Printf("vectors: epoch %d of %d", epoch+1, epochs)
	}
	standardise(t.vectors)
	return t.vectors
}

func number(texts []string, words *vocab.Vocabulary) (documents [][]int32, counts []int, total int) {
	counts = make([]int, words.Len()+1)
	var tokens []language.Token
	for _, text := range texts {
		tokens = token.Append(tokens[:0], text, 0, len(text), words)
		ranks := make([]int32, len(tokens))
		for i := range tokens {
			ranks[i] = words.Rank(tokens[i].Form)
			counts[ranks[i]]++
		}
		documents, total = append(documents, ranks), total+len(ranks)
	}
	return documents, counts, total
}

type trainer struct {
	words    *vocab.Vocabulary
	random   *rand.Rand
	vectors  f32.Matrix
	contexts [5]f32.Matrix
	noise    []uint16
	sigmoid  [513]float32
	change   []float32
	rate     float32
}

func (t *trainer) context(rank int32) int {
	if rank < contextWords {
		return int(rank)
	}
	return contextWords + int(t.words.Case(rank))
}

// learn has a word predict its four nearest neighbours and one further off.
func (t *trainer) learn(ranks []int32, at int) {
	vector := t.vectors.Row(int(ranks[at]))
	far := [...]int{-5, -4, -3, 3, 4, 5}[t.random.IntN(6)]
	for table, offset := range [...]int{-2, -1, 1, 2, far} {
		if at+offset < 0 || at+offset >= len(ranks) {
			continue
		}
		rows := [negatives + 1][]float32{t.contexts[table].Row(t.context(ranks[at+offset]))}
		for i := 1; i < len(rows); i++ {
			rows[i] = t.contexts[table].Row(int(t.noise[t.random.IntN(len(t.noise))]))
		}
		errors := [negatives + 1]float32{1}
		for i, row := range rows {
			errors[i] -= t.sigmoid[min(max(int(f32.Dot(vector, row)*32+256.5), 0), 512)]
		}
		clear(t.change)
		for i, row := range rows {
			f32.AddScaled(t.change, row, errors[i]*t.rate)
			f32.AddScaled(row, vector, errors[i]*t.rate)
		}
		f32.AddScaled(vector, t.change, 1)
	}
}

// standardise centres the vectors and gives their elements a spread of one third. Unknown words get zeros.
func standardise(vectors f32.Matrix) {
	mean := make([]float32, vectors.Cols)
	for rank := range vectors.Rows {
		f32.AddScaled(mean, vectors.Row(rank), 1/float32(vectors.Rows))
	}
	for rank := range vectors.Rows {
		row := vectors.Row(rank)
		f32.AddScaled(row, mean, -1)
		scale := float32(math.Sqrt(float64(vectors.Cols)/float64(f32.Dot(row, row)))) / 3
		for i := range row {
			row[i] *= scale
		}
	}
	clear(vectors.Row(0))
}
