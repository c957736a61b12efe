package group

import (
	"slices"
	"testing"
)

func TestLists(t *testing.T) {
	keys, want := []int32{2, 0, -1, 2, 0, 2}, [][]int32{{1, 4}, {}, {0, 3, 5}, {}}
	for name, lists := range map[string]Lists{
		"By":      By(len(keys), len(want), func(number int) int32 { return keys[number] }),
		"Collect": Collect(len(want), func(into []int32, key int32) []int32 { return append(into, want[key]...) }),
	} {
		for key := range int32(len(want)) {
			if from, to := lists.Span(key); !slices.Equal(lists.Of(key), want[key]) || !slices.Equal(lists.All()[from:to], want[key]) {
				t.Errorf("%s: key %d has %v, want %v", name, key, lists.Of(key), want[key])
			}
		}
	}
}
