package main

import (
	"math"

	"github.com/mmcloughlin/avo/operand"
)

// trainingKernels are those that package f32 declares and describes. They fuse products, and are for AVX2. The first is for AVX-512 too.
var trainingKernels = []kernel{
	{"tile", "(c *float32, cStride, rows int, a *float32, aOffsets *[6]int, aStep int, b *float32, bStride, depth int)", floatTile},
	{"Dot", "(x, y []float32) (sum float32)", floatDot},
	{"AddScaled", "(y, x []float32, scale float32)", addScaled},
	{"Multiply", "(out, x, y []float32)", multiplyEach},
	{"Adam", "(weights, gradient, mean, variance []float32, rates *[8]float32)", adam},
	{"CellForward", "(out, cell, previous, gates []float32)", cellForward},
	{"CellBackward", "(dOut, dCell, previous, gates []float32)", cellBackward},
}

func floatTile(m *machine) {
	x, a, b, table := m.instructionSet.(*x86), m.argument("a"), m.argument("b"), m.argument("aOffsets")
	var (
		offsets []integer
		sums    [][]vector
	)
	for row := range 6 {
		offsets, sums = append(offsets, m.fetch(at(table).plus(8*row))), append(sums, m.zeros(2))
	}
	m.each("depth", 1, func(integer) {
		halves := []vector{m.loaded(at(b)), m.loaded(at(b).plus(4 * m.lanes))}
		x.PREFETCHT0(x.memory(at(b).plus(8 * m.lanes)))
		for row, offset := range offsets {
			m.spread(spare, byteAt(a, offset))
			for half, sum := range sums[row] {
				m.do(addProduct, sum, spare, halves[half])
			}
		}
		m.advanceBy(a, "aStep")
		m.advanceBy(b, "bStride")
	})
	c, rows := m.argument("c"), m.argument("rows")
	for _, row := range sums {
		for half, sum := range row {
			m.load(spare, at(c).plus(4*m.lanes*half))
			m.do(add, sum, sum, spare)
			m.store(sum, at(c).plus(4*m.lanes*half))
		}
		m.advanceBy(c, "cStride")
		x.DECQ(x.r(rows))
		x.JZ(operand.LabelRef("done"))
	}
	x.Label("done")
}

// floatDot sums from the end, and neighbours first, as the shipped models were trained.
func floatDot(m *machine) {
	x, y, i, sum := m.argument("x.base"), m.argument("y.base"), m.argument("x.len"), m.constant(0)
	m.each("x.len", m.lanes, func(integer) {
		m.advance(i, -m.lanes)
		m.do(addProduct, sum, m.loaded(floatAt(x, i)), m.loaded(floatAt(y, i)))
	})
	for _, distance := range []int{4, 1, 2} {
		m.swap(spare, sum, distance)
		m.do(add, sum, sum, spare)
	}
	m.result(sum, "sum")
}

func addScaled(m *machine) {
	y, x, scale := m.argument("y.base"), m.argument("x.base"), m.uniform("scale")
	m.each("y.len", m.lanes, func(i integer) {
		sum := m.loaded(floatAt(y, i))
		m.do(addProduct, sum, scale, m.loaded(floatAt(x, i)))
		m.store(sum, floatAt(y, i))
	})
}

func multiplyEach(m *machine) {
	out, x, y := m.argument("out.base"), m.argument("x.base"), m.argument("y.base")
	m.each("out.len", m.lanes, func(i integer) {
		m.do(multiply, spare, m.loaded(floatAt(x, i)), m.loaded(floatAt(y, i)))
		m.store(spare, floatAt(out, i))
	})
}

func adam(m *machine) {
	weights, gradients := m.argument("weights.base"), m.argument("gradient.base")
	means, variances, table, rates := m.argument("mean.base"), m.argument("variance.base"), m.argument("rates"), m.vectors(8)
	for i, rate := range rates {
		m.spread(rate, at(table).plus(4*i))
	}
	beta1, rest1, beta2, rest2, scale, rate, epsilon, keep := rates[0], rates[1], rates[2], rates[3], rates[4], rates[5], rates[6], rates[7]
	zero, tiny := m.constant(0), m.constant(0x1p-60) // keeps the moments clear of slow denormal numbers
	m.each("weights.len", m.lanes, func(i integer) {
		gradient := m.loaded(floatAt(gradients, i))
		m.store(zero, floatAt(gradients, i))
		moment := func(from integer, beta, rest vector) vector {
			v := m.loaded(floatAt(from, i))
			m.do(multiply, v, v, beta)
			m.do(addProduct, v, gradient, rest)
			m.store(v, floatAt(from, i))
			return v
		}
		m.do(multiply, gradient, gradient, scale)
		m.do(add, gradient, gradient, tiny)
		mean := moment(means, beta1, rest1)
		m.do(multiply, gradient, gradient, gradient)
		m.do(add, gradient, gradient, tiny)
		spread := moment(variances, beta2, rest2)
		m.do(squareRoot, spread, spread)
		m.do(add, spread, spread, epsilon)
		m.do(divide, mean, mean, spread)
		weight := m.loaded(floatAt(weights, i))
		m.do(multiply, weight, weight, keep)
		m.do(subtractProduct, weight, mean, rate)
		m.store(weight, floatAt(weights, i))
	})
}

// A gate is u(2−|u|) with its slope 1−|u|, where u is a scaled input held within ±1.
type gate struct {
	value, slope vector
	place        address
}

// A cellStep is some lanes of a cell. The difference is the previous cell less the candidate.
type cellStep struct {
	i                         integer
	forget, candidate, show   gate
	cell, difference, quarter vector
}

func eachCellStep(m *machine, width string, body func(cellStep)) {
	previous, gates, length := m.argument("previous.base"), m.argument("gates.base"), m.argument(width)
	one, minusOne, two, half, quarter := m.constant(1), m.constant(-1), m.constant(2), m.constant(0.5), m.constant(0.25)
	unsigned := m.constant(math.Float32frombits(math.MaxInt32))
	squash := func(from address, scale vector) gate {
		g := gate{m.loaded(from), m.vector(), from}
		m.do(multiply, g.value, g.value, scale)
		m.do(lesser, g.value, g.value, one)
		m.do(greater, g.value, g.value, minusOne)
		m.do(and, spare, g.value, unsigned)
		m.do(subtract, g.slope, one, spare)
		m.do(subtract, spare, two, spare)
		m.do(multiply, g.value, g.value, spare)
		return g
	}
	m.each(width, m.lanes, func(i integer) {
		s := cellStep{i: i, quarter: quarter, difference: m.loaded(floatAt(previous, i))}
		s.forget, s.candidate = squash(at(gates), quarter), squash(floatAt(gates, length), half)
		s.show, s.cell = squash(address{gates, length, 8, 0}, quarter), s.candidate.value
		m.do(scaleAndAdd, s.forget.value, half, half)
		m.do(scaleAndAdd, s.show.value, half, half)
		m.do(subtract, s.difference, s.difference, s.candidate.value)
		m.do(addProduct, s.cell, s.forget.value, s.difference)
		body(s)
		m.advance(gates, 4*m.lanes)
	})
}

func cellForward(m *machine) {
	out, cell := m.argument("out.base"), m.argument("cell.base")
	eachCellStep(m, "out.len", func(s cellStep) {
		m.store(s.cell, floatAt(cell, s.i))
		m.do(multiply, spare, s.cell, s.show.value)
		m.store(spare, floatAt(out, s.i))
	})
}

func cellBackward(m *machine) {
	dOut, dCell := m.argument("dOut.base"), m.argument("dCell.base")
	storeProduct := func(to address, first vector, others ...vector) {
		for _, other := range others {
			m.do(multiply, spare, first, other)
			first = spare
		}
		m.store(spare, to)
	}
	eachCellStep(m, "dOut.len", func(s cellStep) {
		change := m.loaded(floatAt(dOut, s.i))
		storeProduct(s.show.place, s.cell, change, s.show.slope, s.quarter)
		m.load(spare, floatAt(dCell, s.i))
		m.do(scaleAndAdd, change, s.show.value, spare) // now the whole gradient of the cell
		storeProduct(s.forget.place, s.difference, change, s.forget.slope, s.quarter)
		storeProduct(floatAt(dCell, s.i), s.forget.value, change)
		m.do(subtract, change, change, spare)
		storeProduct(s.candidate.place, change, s.candidate.slope)
	})
}
