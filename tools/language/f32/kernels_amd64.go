package f32

// Every slice's length must be a positive multiple of 8.

//go:noescape
func tile(c *float32, cStride, rows int, a *float32, aOffsets *[6]int, aStep int, b *float32, bStride, depth int)

// tileWide is tile for twice as many columns, with the same sums. It needs AVX-512.
//
//go:noescape
func tileWide(c *float32, cStride, rows int, a *float32, aOffsets *[6]int, aStep int, b *float32, bStride, depth int)

// Dot gives the inner product.
//
//go:noescape
func Dot(x, y []float32) (sum float32)

// AddScaled adds scale·x to y.
//
//go:noescape
func AddScaled(y, x []float32, scale float32)

// Multiply sets out to x times y, element by element.
//
//go:noescape
func Multiply(out, x, y []float32)

// Adam moves the weights one step and clears the gradient.
//
//go:noescape
func Adam(weights, gradient, mean, variance []float32, rates *AdamRates)

// CellForward is one step of the recurrent cell that package kernel describes.
//
//go:noescape
func CellForward(out, cell, previous, gates []float32)

// CellBackward overwrites the gates with their gradient, and carries dCell back one step.
//
//go:noescape
func CellBackward(dOut, dCell, previous, gates []float32)
