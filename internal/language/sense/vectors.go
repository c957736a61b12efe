package sense

import (
	"encoding/binary"
	"math"
	"slices"

	"espalier/internal/base/packed"
)

// levels are the sixteen values that best stand for a normal distribution (Max 1960).
var levels = [16]float32{
	-2.733, -2.069, -1.618, -1.256, -0.942, -0.657, -0.388, -0.128, 0.128, 0.388, 0.657, 0.942, 1.256, 1.618, 2.069, 2.733,
}

// scaleBytes is the size of a row's scale, which is the upper half of a float32.
const scaleBytes = 2

// vectorTable holds rows of a scale and then four bits a number.
type vectorTable struct {
	data    []byte
	rowSize int
	// pairs gives the two levels of each byte.
	pairs *[256][2]float32
}

func openVectors(file packed.File, name string, width int) vectorTable {
	var pairs [256][2]float32
	for both := range pairs {
		pairs[both] = [2]float32{levels[both&15], levels[both>>4]}
	}
	return vectorTable{packed.Array[byte](file, name), scaleBytes + width/2, &pairs}
}

func (t *vectorTable) row(number int) (scale float32, codes []byte) {
	row := t.data[number*t.rowSize:][:t.rowSize]
	return math.Float32frombits(uint32(binary.LittleEndian.Uint16(row)) << 16), row[scaleBytes:]
}

// unpack writes a row's levels, which are still to be multiplied by its scale.
func (t *vectorTable) unpack(into []float32, codes []byte) {
	into, pairs := into[:2*len(codes)], t.pairs
	for i, both := range codes {
		*(*[2]float32)(into[2*i:]) = pairs[both]
	}
}

// dot is the product of a row and a vector. The conversions forbid fused steps, so that all processors agree.
func (t *vectorTable) dot(number int, vector []float32) float32 {
	scale, codes := t.row(number)
	var a, b, c, d float32
	for pairs := t.pairs; len(codes) >= 2 && len(vector) >= 4; codes, vector = codes[2:], vector[4:] {
		low, high := &pairs[codes[0]], &pairs[codes[1]]
		a, b = a+float32(low[0]*vector[0]), b+float32(low[1]*vector[1])
		c, d = c+float32(high[0]*vector[2]), d+float32(high[1]*vector[3])
	}
	return float32(scale * (a + b + (c + d)))
}

// AddVectors rounds rows of an even width and adds them to the model's file.
func AddVectors(builder *packed.Builder, name string, values []float32, width int) {
	var data []byte
	for row := range slices.Chunk(values, width) {
		scale := float32(math.Sqrt(float64(dot(row, row)) / float64(width)))
		data = binary.LittleEndian.AppendUint16(data, uint16((math.Float32bits(scale)+1<<15)>>16))
		for i := 0; i < width; i += 2 {
			data = append(data, nearestLevel(row[i], scale)|nearestLevel(row[i+1], scale)<<4)
		}
	}
	packed.AddArray(builder, name, data)
}

func nearestLevel(value, scale float32) (level byte) {
	for level < 15 && value > scale*(levels[level]+levels[level+1])/2 {
		level++
	}
	return level
}
