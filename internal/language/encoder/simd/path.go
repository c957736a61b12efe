// Package simd is the arithmetic of the text encoder. Every path gives the same bits: sums of integers are exact,
// and floating-point steps keep one order and are never fused. tools/kernels writes the assembly.
package simd

import "espalier/internal/language/kernel/processor"

// Step is the multiple of which every row's length must be.
const Step = 64

// MaxLanes is how many floats the widest vector holds. Sums keep that many parts on every path.
const MaxLanes = 16

// A Path is the arithmetic for one set of instructions.
type Path struct {
	Name string
	kernels
	lanes     int
	tileWidth int
	centre    int32 // of the levels: 128 where tile takes them as unsigned, and 0 where signed
}

// Paths gives those that this processor can run, the fastest first and the portable one last.
func Paths() (paths []*Path) {
	for _, set := range processor.Available() {
		p := &Path{Name: set.String(), kernels: kernels(set), lanes: set.Lanes(), tileWidth: PanelWidth}
		if set == processor.AVX2 || set == processor.NEON {
			p.tileWidth = 16
		}
		if set == processor.AVX2 || set == processor.AVX512 {
			p.centre = 128
		}
		paths = append(paths, p)
	}
	return paths
}
