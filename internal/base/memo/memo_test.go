package memo_test

import (
	"math/rand/v2"
	"strconv"
	"sync"
	"testing"

	"espalier/internal/base/memo"
)

// Words of few letters differ in single places, at every length, and are enough to fill the table twice.
func TestEachWordGetsItsOwnValue(t *testing.T) {
	table := memo.New(func(word string) string { return word })
	random := rand.New(rand.NewPCG(1, 2))
	for range 700_000 {
		word := make([]byte, random.IntN(20))
		for i := range word {
			word[i] = "\x00a\xff"[random.IntN(3)]
		}
		if got := table.Of(string(word)); got != string(word) {
			t.Fatalf("%q has the value of %q", word, got)
		}
	}
}

func TestAWordIsWorkedOutOnce(t *testing.T) {
	calls := 0
	table := memo.New(func(word string) int { calls++; return len(word) })
	for range 3 {
		for _, word := range []string{"", "a", "owl", "heron", "nightingale", "pseudohypoparathyroidism"} {
			table.Of(word)
		}
	}
	if calls != 6 {
		t.Errorf("six words took %d calls", calls)
	}
}

func TestGoroutinesThatShareResultsGetTheirOwn(t *testing.T) {
	of := memo.Shared(func(text string) string { return text + "!" })
	var group sync.WaitGroup
	for range 4 {
		group.Go(func() {
			for i := range 100_000 {
				if text := strconv.Itoa(i); of(text) != text+"!" {
					t.Errorf("%s has the value %s", text, of(text))
					return
				}
			}
		})
	}
	group.Wait()
}
