package trees

import (
	"slices"
	"strings"
	"testing"

	"espalier/internal/engine/logistic"
)

const forest = "size\tweight\n0:0:2 -1 1:1:5 0.5 3\n0.25\n"

func TestARowFollowsItsBranches(t *testing.T) {
	var layout Layout
	layout.MustParse("size\n1")
	f := layout.MustParse(forest)
	for _, c := range []struct {
		size, weight, sum float64
		shares            []float64
	}{
		{0, 9, -0.75, []float64{-1, 0}},
		{2, 9, -0.75, []float64{-1, 0}},
		{3, 0, 0.75, []float64{1, -0.5}},
		{3, 6, 3.25, []float64{1, 2}},
	} {
		var v logistic.Vector
		v.Add(c.size, "size")
		v.Add(c.weight, "weight")
		v.Flag("unknown to the forest")
		row, shares := layout.Blank([]float32{7, 7}), make([]float64, 2)
		layout.Fill(row, &v)
		if f.Shares(row, shares); f.Sum(row) != c.sum || !slices.Equal(shares, c.shares) {
			t.Errorf("%v: got %v and %v", c, f.Sum(row), shares)
		}
	}
}

func TestManyTreesOfUnequalDepthAllCount(t *testing.T) {
	var layout Layout
	const copies = 2*together + 3
	header, trees, _ := strings.Cut(forest, "\n")
	if sum := layout.MustParse(header + "\n" + strings.Repeat(trees, copies)).Sum([]float32{3, 6}); sum != 3.25*copies {
		t.Errorf("the sum is %v", sum)
	}
}

func TestDamagedTreesAreRefused(t *testing.T) {
	for _, tree := range []string{"0:0:2 -1", "0:2:2 -1 1", "1 1", "x", "0:0 1 1", " "} {
		if _, err := new(Layout).Parse("size\tweight\n" + tree); err == nil {
			t.Errorf("%q was read", tree)
		}
	}
}
