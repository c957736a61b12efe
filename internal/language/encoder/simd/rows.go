package simd

import "math"

// Extent gives the least and the greatest of some values and 0.
func (p *Path) Extent(values []float32) (least, most float32) {
	return p.extent(&values[0], len(values))
}

// Round sets each level to the integer nearest to a value times a factor.
func (p *Path) Round(levels []int8, values []float32, factor float32) {
	p.round(&unsigned(levels[:len(values)])[0], &values[0], len(values), factor, 0)
}

// Normalise adds a change to a row, and applies layer normalisation. The parameters are the gains and then the biases.
func (p *Path) Normalise(values, change, parameters []float32) {
	count := len(values)
	change, parameters = change[:count], parameters[:2*count]
	sum, squares := p.moments(&values[0], &change[0], count)
	mean := sum / float32(count)
	variance := max(squares/float32(count)-float32(mean*mean), 1e-12)
	p.normalise(&values[0], &parameters[0], &parameters[count], count, mean, 1/float32(math.Sqrt(float64(variance))))
}

// GELU multiplies each value by the normal distribution's share below it.
func (p *Path) GELU(values []float32) { p.gelu(&values[0], len(values)) }

// Accumulate adds levels times a scale to some sums.
func (p *Path) Accumulate(sums []float32, levels []int8, scale float32) {
	p.accumulate(&sums[0], &levels[:len(sums)][0], len(sums), scale)
}

// Dot gives the inner product.
func (p *Path) Dot(a, b []int8) float32 { return p.dot(&a[0], &b[:len(a)][0], len(a)) }
