// Package simd is the arithmetic of the text encoder. Every path gives the same bits: sums of integers are exact,
// and floating-point steps keep one order and are never fused. tools/kernels writes the assembly.
package simd

// Step is the multiple of which every row's length must be.
const Step = 64

// MaxLanes is how many floats the widest vector holds. Sums keep that many parts on every path.
const MaxLanes = 16

// kernels are described by their portable forms. Strides are in bytes.
type kernels struct {
	tile       func(out *float32, outStride int, in *uint8, depth int, grids *[2]uint32, panel *int8, ahead uintptr)
	extent     func(values *float32, count int) (least, most float32)
	round      func(out *uint8, values *float32, count int, factor float32, zero int32)
	moments    func(values, change *float32, count int) (sum, squares float32)
	normalise  func(values, gain, bias *float32, count int, mean, factor float32)
	gelu       func(values *float32, count int)
	accumulate func(sums *float32, levels *int8, count int, scale float32)
	dot        func(a, b *int8, count int) float32
	block      func(out *float32, outRow, outColumn int, a *float32, aRow, aStep int, b *float32, bColumn, bStep, count, lanes int)
	softmax    func(scores *float32, bytes int)
}

// A Path is the arithmetic for one kind of processor.
type Path struct {
	Name string
	kernels
	lanes     int
	tileWidth int
	centre    int32 // of the levels: 128 where tile takes them as unsigned, and 0 where signed
}

// Paths gives those that this processor can run, the fastest first and the portable one last.
func Paths() []*Path {
	return append(vectorPaths(), &Path{"portable", portable, 1, PanelWidth, 0})
}
