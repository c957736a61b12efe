package main

import "espalier/internal/language/encoder/simd"

var encoderLibrary = library{folder: "internal/language/encoder/simd", kernels: []kernel{
	{"tile", "(out *float32, outStride int, in *uint8, depth int, grids *[2]uint32, panel *int8, ahead uintptr)", tile},
	{"extent", "(values *float32, count int) (least, most float32)", extent},
	{"round", "(out *uint8, values *float32, count int, factor float32, zero int32)", round},
	{"moments", "(values, change *float32, count int) (sum, squares float32)", moments},
	{"normalise", "(values, gain, bias *float32, count int, mean, factor float32)", normalise},
	{"gelu", "(values *float32, count int)", gelu},
	{"accumulate", "(sums *float32, levels *int8, count int, scale float32)", accumulate},
	{"dot", "(a, b *int8, count int) (sum float32)", dot},
	{"block", "(out *float32, outRow, outColumn int, a *float32, aRow, aStep int, b *float32, bColumn, bStep, count, lanes int)", block},
	{"softmax", "(scores *float32, bytes int)", softmax},
}}

func tile(m *machine) {
	const panelRow = 4 * simd.PanelWidth
	across, size := m.registers/8, 4*m.lanes
	var sums [][]vector
	for range simd.TileRows {
		sums = append(sums, m.vectors(across))
	}
	room := m.vectors(across)
	panel, grids := m.argument("panel"), m.argument("grids")
	for column := range across {
		m.load(room[column], at(panel).plus(simd.TotalsRow*panelRow+column*size))
	}
	for row := range sums {
		m.spread(spare, at(grids).plus(8*row+4))
		for column, sum := range sums[row] {
			m.do(multiplyIntegers, sum, spare, room[column])
		}
	}

	depth, k, ahead := m.argument("depth"), m.number(0), m.argument("ahead")
	inputs := []address{byteAt(m.argument("in"), k)}
	for row := range simd.TileRows - 1 {
		inputs = append(inputs, byteAt(m.sum(inputs[row].base, depth), k))
	}
	addProducts := m.products(room)
	m.advance(panel, simd.HeaderRows*panelRow)
	m.repeat(k, 4, depth, func() {
		addProducts(sums, inputs, at(panel))
		m.prefetch(address{ahead, k, simd.PanelWidth / simd.TilesAhead, 0})
		m.advance(panel, panelRow)
	})

	panel, grids = m.argument("panel"), m.argument("grids")
	out, step, other := m.argument("out"), room[0], room[1]
	for row := range sums {
		m.spread(step, at(grids).plus(8*row))
		for column, sum := range sums[row] {
			m.load(other, at(panel).plus(simd.ScalesRow*panelRow+column*size))
			m.do(multiply, other, other, step)
			m.do(toFloat, sum, sum)
			m.do(multiply, sum, sum, other)
			m.load(other, at(panel).plus(simd.BiasRow*panelRow+column*size))
			m.do(add, sum, sum, other)
			m.store(sum, at(out).plus(column*size))
		}
		m.advanceBy(out, "outStride")
	}
}

func extent(m *machine) {
	values, least, most := m.argument("values"), m.zeros(4), m.zeros(4)
	m.each("count", 4*m.lanes, func(i integer) {
		for part := range 4 {
			x := m.loaded(floatAt(values, i).plus(4 * m.lanes * part))
			m.do(lesser, least[part], least[part], x)
			m.do(greater, most[part], most[part], x)
		}
	})
	m.result(m.fold(lesser, least), "least")
	m.result(m.fold(greater, most), "most")
}

func round(m *machine) {
	out, values, factor, zero := m.argument("out"), m.argument("values"), m.uniform("factor"), m.uniform("zero")
	m.each("count", m.lanes, func(i integer) {
		x := m.loaded(floatAt(values, i))
		m.do(multiply, x, x, factor)
		m.do(toNearestInteger, x, x)
		m.do(addIntegers, x, x, zero)
		m.storeBytes(x, byteAt(out, i))
	})
}

func moments(m *machine) {
	parts := simd.MaxLanes / m.lanes
	values, change, sums, squares := m.argument("values"), m.argument("change"), m.zeros(parts), m.zeros(parts)
	m.each("count", simd.MaxLanes, func(i integer) {
		for part := range parts {
			offset := 4 * m.lanes * part
			x := m.loaded(floatAt(values, i).plus(offset))
			m.do(add, x, x, m.loaded(floatAt(change, i).plus(offset)))
			m.store(x, floatAt(values, i).plus(offset))
			m.do(add, sums[part], sums[part], x)
			m.do(multiply, x, x, x)
			m.do(add, squares[part], squares[part], x)
		}
	})
	m.result(m.fold(add, sums), "sum")
	m.result(m.fold(add, squares), "squares")
}

func normalise(m *machine) {
	values, gain, bias, mean, factor := m.argument("values"), m.argument("gain"), m.argument("bias"), m.uniform("mean"), m.uniform("factor")
	m.each("count", m.lanes, func(i integer) {
		x := m.loaded(floatAt(values, i))
		m.do(subtract, x, x, mean)
		m.do(multiply, x, x, factor)
		m.do(multiply, x, x, m.loaded(floatAt(gain, i)))
		m.do(add, x, x, m.loaded(floatAt(bias, i)))
		m.store(x, floatAt(values, i))
	})
}

func gelu(m *machine) {
	values, low, high, half := m.argument("values"), m.constant(-simd.GELULimit), m.constant(simd.GELULimit), m.constant(0.5)
	coefficients := m.constants(simd.GELUPolynomial[:]...)
	m.each("count", m.lanes, func(i integer) {
		x, held, square, share := m.loaded(floatAt(values, i)), m.vector(), m.vector(), m.vector()
		m.do(greater, x, x, low)
		m.do(lesser, held, x, high)
		m.do(multiply, square, held, held)
		m.polynomial(share, square, coefficients)
		m.do(multiply, share, share, held)
		m.do(add, share, share, half)
		m.do(multiply, x, x, share)
		m.store(x, floatAt(values, i))
	})
}

func widened(m *machine, from address) vector {
	x := m.vector()
	m.loadBytes(x, from)
	m.do(toFloat, x, x)
	return x
}

func accumulate(m *machine) {
	sums, levels, scale := m.argument("sums"), m.argument("levels"), m.uniform("scale")
	m.each("count", m.lanes, func(i integer) {
		x := widened(m, byteAt(levels, i))
		m.do(multiply, x, x, scale)
		m.do(add, x, x, m.loaded(floatAt(sums, i)))
		m.store(x, floatAt(sums, i))
	})
}

func dot(m *machine) {
	a, b, sums := m.argument("a"), m.argument("b"), m.zeros(4)
	m.each("count", 4*m.lanes, func(i integer) {
		for part, sum := range sums {
			x, y := m.vector(), m.vector()
			m.loadBytes(x, byteAt(a, i).plus(part*m.lanes))
			m.loadBytes(y, byteAt(b, i).plus(part*m.lanes))
			m.do(multiplyIntegers, x, x, y)
			m.do(addIntegers, sum, sum, x)
		}
	})
	sum := m.fold(addIntegers, sums)
	m.do(toFloat, sum, sum)
	m.result(sum, "sum")
}

// block takes as many columns at once as there are registers for.
func block(m *machine) {
	across := m.registers / 8
	m.keepLanes("lanes")
	for first := 0; first < simd.BlockSize; first += across {
		m.scope(func() { blockColumns(m, first, across) })
	}
}

func blockColumns(m *machine, first, across int) {
	strided := func(start, stride string, count int) []integer {
		pointers, step := []integer{m.argument(start)}, m.argument(stride)
		for i := range count - 1 {
			pointers = append(pointers, m.sum(pointers[i], step))
		}
		return pointers
	}
	rows, columns := strided("a", "aRow", simd.BlockSize), strided("b", "bColumn", first+across)[first:]
	var sums [][]vector
	for range rows {
		sums = append(sums, m.zeros(across))
	}
	inRow, inColumn := m.number(0), m.number(0)
	m.each("count", 1, func(integer) {
		var others []vector
		for _, column := range columns {
			others = append(others, m.loaded(byteAt(column, inColumn)))
		}
		x := m.vector()
		for i, row := range rows {
			m.load(x, byteAt(row, inRow))
			for j, other := range others {
				m.do(multiply, spare, x, other)
				m.do(add, sums[i][j], sums[i][j], spare)
			}
		}
		m.advanceBy(inRow, "aStep")
		m.advanceBy(inColumn, "bStep")
	})
	outs, offset := strided("out", "outColumn", first+across)[first:], m.number(0)
	for i := range rows {
		for j, out := range outs {
			m.storeKept(sums[i][j], byteAt(out, offset))
		}
		m.advanceBy(offset, "outRow")
	}
}

func softmax(m *machine) {
	const step = 4 * simd.MaxLanes
	scores := m.argument("scores")
	top, total, floor := m.loaded(at(scores)), m.constant(0), m.constant(simd.LeastPower)
	coefficients := m.constants(simd.PowerPolynomial[:]...)
	m.each("bytes", step, func(i integer) { m.do(greater, top, top, m.loaded(byteAt(scores, i))) })
	m.each("bytes", step, func(i integer) {
		x, whole, power := m.loaded(byteAt(scores, i)), m.vector(), m.vector()
		m.do(subtract, x, x, top)
		m.do(greater, x, x, floor)
		m.do(toNearestInteger, whole, x)
		m.do(toFloat, power, whole)
		m.do(subtract, x, x, power)
		m.polynomial(power, x, coefficients)
		m.do(toExponent, whole, whole)
		m.do(addIntegers, power, power, whole)
		m.do(add, total, total, power)
		m.store(power, byteAt(scores, i))
	})
	m.do(divide, total, m.constant(1), total)
	m.each("bytes", step, func(i integer) {
		x := m.loaded(byteAt(scores, i))
		m.do(multiply, x, x, total)
		m.store(x, byteAt(scores, i))
	})
}
