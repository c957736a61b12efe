package projective

import (
	"math/rand/v2"
	"slices"
	"testing"

	"espalier/internal/language"
)

// isTree is true of heads that make one tree in which each arc spans only its head's descendants.
func isTree(heads []int32) bool {
	below := func(word, top int32) bool {
		for range len(heads) + 1 {
			if word == top || word == language.Root {
				break
			}
			word = heads[word]
		}
		return word == top
	}
	for i, head := range heads {
		word := int32(i)
		if !below(word, language.Root) || head == language.Root && slices.Index(heads, language.Root) != i {
			return false
		}
		for between := min(word, head) + 1; head != language.Root && between < max(word, head); between++ {
			if !below(between, head) {
				return false
			}
		}
	}
	return true
}

func TestNoTreeScoresMore(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	var decoder Decoder
	for round := range 120 {
		n := 1 + round%6
		scores := make([]float32, n*n)
		for i := range scores {
			scores[i] = float32(random.IntN(40) - 20)
		}
		sum := func(heads []int32) (total float32) {
			for word, head := range heads {
				if head == language.Root {
					head = int32(word)
				}
				total += scores[word*n+int(head)]
			}
			return total
		}
		best, other := make([]int32, n), make([]int32, n)
		if decoder.Decode(best, scores, n); !isTree(best) {
			t.Fatalf("%v is no projective tree", best)
		}
		var try func(word int)
		try = func(word int) {
			if word == n {
				if sum(other) > sum(best) && isTree(other) {
					t.Fatalf("%v beats %v", other, best)
				}
				return
			}
			for other[word] = language.Root; int(other[word]) < n; other[word]++ {
				try(word + 1)
			}
		}
		try(0)
	}
}
