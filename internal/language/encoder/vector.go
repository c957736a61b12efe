package encoder

import (
	"encoding/binary"
	"errors"
	"fmt"
	"math"
	"slices"

	"espalier/internal/language/encoder/simd"
)

// A Vector is Scale times Levels, and has length 1 or is zero. Levels are within ±63, and their number is a multiple of 64.
type Vector struct {
	Levels []int8
	Scale  float32
}

// NewVector gives the direction of some values.
func NewVector(values []float32) Vector {
	v := Vector{Levels: make([]int8, len(values))}
	if len(values)%simd.Step != 0 {
		panic("encoder: a vector's width must be a multiple of 64")
	}
	if len(values) == 0 {
		return v
	}
	if least, most := arithmetic.Extent(values); most-least > 1e-30 {
		arithmetic.Round(v.Levels, values, simd.MaxLevel/max(most, -least))
		v.Scale = 1 / float32(math.Sqrt(float64(arithmetic.Dot(v.Levels, v.Levels))))
	}
	return v
}

// Dot gives the cosine between two vectors of one kind, or 0 if either is zero.
func Dot(a, b Vector) float32 {
	if a.Scale == 0 || b.Scale == 0 {
		return 0
	}
	return float32(arithmetic.Dot(a.Levels, b.Levels) * (a.Scale * b.Scale))
}

// AddTo adds the vector, times a weight, to as many sums as it has levels.
func (v Vector) AddTo(sums []float32, weight float32) {
	if v.Scale != 0 {
		arithmetic.Accumulate(sums[:len(v.Levels)], v.Levels, v.Scale*weight)
	}
}

// AppendBinary appends the scale and the levels.
func (v Vector) AppendBinary(data []byte) ([]byte, error) {
	return binary.Append(binary.LittleEndian.AppendUint32(data, math.Float32bits(v.Scale)), binary.LittleEndian, v.Levels)
}

// UnmarshalBinary reads what AppendBinary wrote.
func (v *Vector) UnmarshalBinary(data []byte) error {
	if len(data)%simd.Step != 4 {
		return fmt.Errorf("%d bytes are not a vector", len(data))
	}
	read := Vector{make([]int8, len(data)-4), math.Float32frombits(binary.LittleEndian.Uint32(data))}
	if _, err := binary.Decode(data[4:], binary.LittleEndian, read.Levels); err != nil {
		return err
	}
	tooLarge := func(level int8) bool { return level < -simd.MaxLevel || level > simd.MaxLevel }
	scaleFits := read.Scale == 0 || (read.Scale > 0 && read.Scale <= 1 && len(read.Levels) > 0)
	if !scaleFits || slices.ContainsFunc(read.Levels, tooLarge) {
		return errors.New("a stored vector is damaged")
	}
	*v = read
	return nil
}
