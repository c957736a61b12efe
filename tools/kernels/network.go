package main

import (
	"math"

	network "espalier/internal/language/kernel"
)

var networkLibrary = library{
	folder: "internal/language/kernel",
	kernels: []kernel{
		{"denseRow", "(out *float32, in *uint8, inputs int, block *int8, bias *float32, outputs int)", denseRow},
		{"denseRows", "(out *float32, outStride int, in *uint8, inputs int, block *int8, bias *float32, rows int)", denseRows},
		{"step", "(out *uint8, cell, forgets, candidates, shows *float32, width int)", step},
		{"embed", "(out *uint8, width int, base *float32, table *int8, starts *int, count int, scale float32)", embed},
		{"combine", "(out *float32, width int, factors *float32, count int, matrix *float32, stride int)", combiner(1)},
		{"combineTwice", "(out *float32, width int, factors *float32, count int, matrix *float32, stride int)", combiner(2)},
		{"maxPlus", "(out, a *float32, aStep int, b *float32, bStep, count, width int)", maxPlus},
		{"best", "(scores *float32, lastEight int, countdown *float32) (rank float32)", best},
	},
	narrow: []string{"maxPlus", "best"},
}

// blockRow is the bytes in a row of a block of weights.
const blockRow = 4 * network.OutputStep

// tileRows is how many rows of a block's sums there are registers for.
func tileRows(m *machine) int {
	if m.lanes == 16 {
		return network.RowStep
	}
	return 1
}

func denseRow(m *machine) {
	out, in, block, bias := m.argument("out"), m.argument("in"), m.argument("block"), m.argument("bias")
	m.each("outputs", network.OutputStep, func(first integer) {
		scales := m.copy(block)
		finishBlock(m, blockSums(m, block, in, 1, tileRows(m))[0], scales, floatAt(bias, first), floatAt(out, first))
	})
}

func denseRows(m *machine) {
	out, in := m.argument("out"), m.argument("in")
	m.each("rows", tileRows(m), func(integer) {
		all := blockSums(m, m.argument("block"), in, tileRows(m), 1)
		block, bias := m.argument("block"), m.argument("bias")
		for _, sums := range all {
			finishBlock(m, sums, block, at(bias), at(out))
			m.advanceBy(out, "outStride")
			m.advanceBy(in, "inputs")
		}
	})
}

// blockSums multiplies some rows by a block, and moves past it. A lone row is summed in several parts, so that none waits.
func blockSums(m *machine, block, in integer, rows, parts int) [][]vector {
	columns := network.OutputStep / m.lanes
	sums := make([][]vector, rows*parts)
	for i := range sums {
		if i >= rows {
			sums[i] = m.zeros(columns)
			continue
		}
		for column := range columns {
			sums[i] = append(sums[i], m.loaded(at(block).plus(network.OffsetsRow*blockRow+4*m.lanes*column)))
		}
	}
	m.advance(block, network.HeaderRows*blockRow)
	m.scope(func() {
		k, limit := m.number(0), m.argument("inputs")
		inputs := []address{byteAt(in, k)}
		for row := range rows - 1 {
			inputs = append(inputs, byteAt(m.sum(inputs[row].base, limit), k))
		}
		addSixteen := sixteenProducts(m, sums, inputs, block)
		m.repeat(k, network.InputStep, limit, func() {
			addSixteen()
			m.advance(block, network.InputStep/4*blockRow)
		})
	})
	for _, part := range sums[rows:] {
		for column, sum := range sums[0] {
			m.do(addIntegers, sum, sum, part[column])
		}
	}
	return sums[:rows]
}

func sixteenProducts(m *machine, sums [][]vector, inputs []address, block integer) func() {
	if x, isX86 := m.instructionSet.(*x86); isX86 && !x.wide {
		return x.smallProducts(sums[0], inputs[0], at(block), blockRow, m.vectors(7))
	}
	addProducts, rows := m.products(m.vectors(len(sums[0]))), len(inputs)
	return func() {
		for quarter := range 4 {
			var fours []address
			for _, input := range inputs {
				fours = append(fours, input.plus(4*quarter))
			}
			addProducts(sums[quarter*rows%len(sums):][:rows], fours, at(block).plus(quarter*blockRow))
		}
	}
}

func finishBlock(m *machine, sums []vector, block integer, bias, out address) {
	for column, sum := range sums {
		offset := 4 * m.lanes * column
		m.do(toFloat, sum, sum)
		m.load(spare, at(block).plus(network.ScalesRow*blockRow+offset))
		m.do(multiply, sum, sum, spare)
		m.load(spare, bias.plus(offset))
		m.do(add, sum, sum, spare)
		m.store(sum, out.plus(offset))
	}
}

// levelStorer gives what stores the levels of values that are within ±1.
func levelStorer(m *machine) func(x vector, to address) {
	unit, zero := m.constant(network.Unit), m.constant(math.Float32frombits(network.Zero))
	return func(x vector, to address) {
		m.do(multiply, x, x, unit)
		m.do(toNearestInteger, x, x)
		m.do(addIntegers, x, x, zero)
		m.storeBytes(x, to)
	}
}

func step(m *machine) {
	out, cell := m.argument("out"), m.argument("cell")
	forgets, candidates, shows := m.argument("forgets"), m.argument("candidates"), m.argument("shows")
	one, minusOne, two, half, quarter := m.constant(1), m.constant(-1), m.constant(2), m.constant(0.5), m.constant(0.25)
	unsigned, storeLevels := m.constant(math.Float32frombits(math.MaxInt32)), levelStorer(m)
	squash := func(from address, scale vector) vector {
		x := m.loaded(from)
		m.do(multiply, x, x, scale)
		m.do(lesser, x, x, one)
		m.do(greater, x, x, minusOne)
		m.do(and, spare, x, unsigned)
		m.do(subtract, spare, two, spare)
		m.do(multiply, x, x, spare)
		return x
	}
	gate := func(from address) vector {
		x := squash(from, quarter)
		m.do(multiply, x, x, half)
		m.do(add, x, x, half)
		return x
	}
	m.each("width", m.lanes, func(i integer) {
		forget, candidate, show := gate(floatAt(forgets, i)), squash(floatAt(candidates, i), half), gate(floatAt(shows, i))
		x := m.loaded(floatAt(cell, i))
		m.do(subtract, x, x, candidate)
		m.do(multiply, x, x, forget)
		m.do(add, x, x, candidate)
		m.store(x, floatAt(cell, i))
		m.do(multiply, x, x, show)
		storeLevels(x, byteAt(out, i))
	})
}

func embed(m *machine) {
	out, base, table, starts := m.argument("out"), m.argument("base"), m.argument("table"), m.argument("starts")
	scale, one, minusOne, storeLevels := m.uniform("scale"), m.constant(1), m.constant(-1), levelStorer(m)
	m.each("width", m.lanes, func(i integer) {
		sum, column := m.constant(0), m.sum(table, i)
		m.each("count", 1, func(row integer) {
			m.loadBytes(spare, byteAt(column, m.fetch(address{starts, row, 8, 0})))
			m.do(addIntegers, sum, sum, spare)
		})
		m.do(toFloat, sum, sum)
		m.do(multiply, sum, sum, scale)
		m.do(add, sum, sum, m.loaded(floatAt(base, i)))
		m.do(lesser, sum, sum, one)
		m.do(greater, sum, sum, minusOne)
		storeLevels(sum, byteAt(out, i))
	})
}

// combiner takes as many times CombineWidth at once, so that more sums are under way.
func combiner(times int) func(*machine) {
	return func(m *machine) { combine(m, times*network.CombineWidth) }
}

func combine(m *machine, step int) {
	out, factors, matrix := m.argument("out"), m.argument("factors"), m.argument("matrix")
	m.each("width", step, func(i integer) {
		var sums []vector
		for part := range step / m.lanes {
			sums = append(sums, m.loaded(floatAt(out, i).plus(4*m.lanes*part)))
		}
		row, factor := m.copy(matrix), m.vector()
		m.each("count", 1, func(k integer) {
			m.spread(factor, floatAt(factors, k))
			for part, sum := range sums {
				m.load(spare, floatAt(row, i).plus(4*m.lanes*part))
				m.do(multiply, spare, spare, factor)
				m.do(add, sum, sum, spare)
			}
			m.advanceBy(row, "stride")
		})
		for part, sum := range sums {
			m.store(sum, floatAt(out, i).plus(4*m.lanes*part))
		}
	})
}

func maxPlus(m *machine) {
	out := m.argument("out")
	m.each("width", m.lanes, func(i integer) {
		a, b, top := m.argument("a"), m.argument("b"), m.constant(float32(math.Inf(-1)))
		m.each("count", 1, func(integer) {
			x := m.loaded(floatAt(a, i))
			m.do(add, x, x, m.loaded(floatAt(b, i)))
			m.do(greater, top, top, x)
			m.advanceBy(a, "aStep")
			m.advanceBy(b, "bStep")
		})
		m.store(top, floatAt(out, i))
	})
}

// best has no branch that depends on the scores. The last eight overlap those before them.
func best(m *machine) {
	scores, countdown := m.argument("scores"), m.argument("countdown")
	everyScore := func(visit func(i integer, offset int)) {
		eight := func(i integer) {
			for lane := 0; lane < 8; lane += m.lanes {
				visit(i, 4*lane)
			}
		}
		m.each("lastEight", 8, eight)
		eight(m.argument("lastEight"))
	}
	top, rank := m.loaded(at(scores)), m.constant(0)
	everyScore(func(i integer, offset int) { m.do(greater, top, top, m.loaded(floatAt(scores, i).plus(offset))) })
	m.fold(greater, []vector{top})
	everyScore(func(i integer, offset int) {
		x := m.loaded(floatAt(scores, i).plus(offset))
		m.do(equal, x, x, top)
		m.do(and, x, x, m.loaded(floatAt(countdown, i).plus(offset)))
		m.do(greater, rank, rank, x)
	})
	m.result(m.fold(greater, []vector{rank}), "rank")
}
