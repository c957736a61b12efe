package parallel

import (
	"cmp"
	"context"
	"errors"
	"math/rand/v2"
	"slices"
	"testing"
)

func TestForVisitsEachNumberOnce(t *testing.T) {
	for _, count := range []int{0, 1, 1024, 5000} {
		visits := make([]int, count)
		if err := For(t.Context(), 3, count, func(i int) { visits[i]++ }); err != nil || !slices.Equal(visits, slices.Repeat([]int{1}, count)) {
			t.Errorf("%d numbers: %v", count, err)
		}
	}
}

func TestForStopsWithItsContext(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	visits := 0
	if err := For(ctx, 1, 1e6, func(int) { visits++; cancel() }); !errors.Is(err, context.Canceled) || visits > 1e4 {
		t.Errorf("%d visits, %v", visits, err)
	}
}

func TestSort(t *testing.T) {
	for jobs := range 6 {
		items := rand.New(rand.NewPCG(1, 2)).Perm(40_001)
		want := slices.Sorted(slices.Values(items))
		if Sort(jobs, items, cmp.Compare); !slices.Equal(items, want) {
			t.Errorf("%d threads left it unsorted", jobs)
		}
	}
}
