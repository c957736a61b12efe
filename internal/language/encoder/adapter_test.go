package encoder

import (
	"slices"
	"strings"
	"testing"

	"espalier/internal/base/packed"
	"espalier/internal/language/encoder/simd"
)

func TestShiftedWeightsStayWithinTheKernelsBounds(t *testing.T) {
	const depth = 64
	panel := func(weights ...int8) []int8 {
		made := make([]int8, simd.PanelSize(depth))
		for column := range simd.PanelWidth {
			simd.SetColumn(made, column, slices.Repeat(weights, depth/4), float32(column), 0)
		}
		return made
	}
	// The steps are -6, -2, 2 and 6, and the four weights take the last, the third, the second and the first.
	file := packed.File{
		"m": strings.Repeat("\x1b", depth/4*simd.PanelWidth), "m.steps": strings.Repeat("\xfa\xfe\x02\x06", simd.PanelWidth),
		"m.bias": string(make([]byte, 4*simd.PanelWidth)),
	}
	for _, c := range [][2][]int8{
		{{10, 20, 30, 40}, {16, 22, 28, 34}},
		{{125, -50, -126, 50}, {127, -48, -127, 44}},
		{{60, 65, -60, -65}, {66, 61, -62, -65}},
	} {
		if !slices.Equal(shifted(panel(c[0]...), depth, file, "m"), panel(c[1]...)) {
			t.Errorf("%v is not shifted to %v", c[0], c[1])
		}
	}
}
