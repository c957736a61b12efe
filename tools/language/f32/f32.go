// Package f32 is the floating-point arithmetic of training. It needs a processor with AVX2 and FMA.
package f32

import "golang.org/x/sys/cpu"

// Matrix is a view of rows of numbers.
type Matrix struct {
	Data               []float32
	Rows, Cols, Stride int
}

// New makes a matrix of zeros.
func New(rows, cols int) Matrix { return Matrix{make([]float32, rows*cols), rows, cols, cols} }

// Reset makes the matrix one of zeros, in its old memory if that suffices.
func (m *Matrix) Reset(rows, cols int) {
	if cap(m.Data) < rows*cols {
		m.Data = make([]float32, rows*cols*5/4)
	}
	*m = Matrix{m.Data[:rows*cols], rows, cols, cols}
	clear(m.Data)
}

// Row gives one row.
func (m Matrix) Row(row int) []float32 { return m.Data[row*m.Stride:][:m.Cols] }

// RowRange views some rows.
func (m Matrix) RowRange(first, count int) Matrix {
	return Matrix{m.Data[first*m.Stride:], count, m.Cols, m.Stride}
}

// ColRange views some columns.
func (m Matrix) ColRange(first, count int) Matrix {
	return Matrix{m.Data[first:], m.Rows, count, m.Stride}
}

// Transpose sets m to the transpose of a.
func (m Matrix) Transpose(a Matrix) {
	const band = 16
	for first := 0; first < a.Rows; first += band {
		for col := range a.Cols {
			out := m.Row(col)[first:min(first+band, a.Rows)]
			for i := range out {
				out[i] = a.Data[(first+i)*a.Stride+col]
			}
		}
	}
}

// AddProduct adds a·b to m, whose columns must be a multiple of 16.
func (m Matrix) AddProduct(a, b Matrix) { m.multiply(a.Data, a.Stride, 1, a.Cols, b) }

// AddTransposedProduct adds aᵀ·b to m, whose columns must be a multiple of 16.
func (m Matrix) AddTransposedProduct(a, b Matrix) { m.multiply(a.Data, 1, a.Stride, a.Rows, b) }

func (m Matrix) multiply(a []float32, rowStep, depthStep, depth int, b Matrix) {
	const tileRows, tileCols, slab = 6, 16, 144
	for k := 0; k < depth; k += slab {
		for row := 0; row < m.Rows; row += tileRows {
			rows := min(tileRows, m.Rows-row)
			var offsets [tileRows]int
			for i := range offsets {
				offsets[i] = 4 * rowStep * min(i, rows-1)
			}
			for col := 0; col < m.Cols; {
				kernel, width := tile, tileCols
				if cpu.X86.HasAVX512DQ && col+2*tileCols <= m.Cols {
					kernel, width = tileWide, 2*tileCols
				}
				kernel(&m.Data[row*m.Stride+col], 4*m.Stride, rows, &a[row*rowStep+k*depthStep], &offsets, 4*depthStep,
					&b.Data[k*b.Stride+col], 4*b.Stride, min(slab, depth-k))
				col += width
			}
		}
	}
}

// AdamRates are the constants of one step of Adam.
type AdamRates struct {
	Beta1, Rest1, Beta2, Rest2 float32 // Rest is 1 - Beta
	Scale                      float32 // of the gradient
	Rate, Epsilon              float32
	Keep                       float32 // 1 - weight decay
}
