package main

import "math"

// A vector is a vector register's number, and an integer is a general register's, from 1.
type (
	vector  int
	integer int
)

// An address is base + index·scale + offset. The index may be absent.
type address struct {
	base, index   integer
	scale, offset int
}

func at(base integer) address             { return address{base: base} }
func byteAt(base, index integer) address  { return address{base, index, 1, 0} }
func floatAt(base, index integer) address { return address{base, index, 4, 0} }
func (a address) plus(bytes int) address  { a.offset += bytes; return a }

// An operation works on each 32-bit lane, and gives the same bits on every machine.
type operation int

const (
	add operation = iota
	subtract
	multiply
	divide
	greater
	lesser
	addIntegers
	multiplyIntegers
	and
	equal // sets all bits or none; not on AVX-512
	toNearestInteger
	toFloat
	toExponent // shifts an integer to where a float has its exponent

	// These are for training, on x86 alone. The fused ones also read their target.
	squareRoot
	addProduct
	subtractProduct
	scaleAndAdd
)

// An instructionSet emits what the kernels are written in. Arguments and results go by their names in the signature.
type instructionSet interface {
	begin(name, signature string)
	end()

	argument(name string) integer
	number(value int) integer
	sum(a, b integer) integer
	fetch(from address) integer
	advance(pointer integer, bytes int)
	advanceBy(pointer integer, argument string)
	// repeat runs the body, adds the step to the counter, and goes on while that is below the limit.
	repeat(counter integer, step int, limit integer, body func())
	prefetch(from address)

	spreadArgument(to vector, name string)
	spreadBits(to vector, bits uint32)
	spread(to vector, from address)
	load(to vector, from address)
	loadBytes(to vector, from address) // each signed byte fills a lane
	store(from vector, to address)
	storeBytes(from vector, to address) // the low byte of each lane; it spoils the vector
	// keepLanes readies storeKept, which stores as many lanes as an argument says: all of them, on a machine of 8 or fewer.
	keepLanes(argument string)
	storeKept(from vector, to address)
	result(from vector, name string)

	do(op operation, to vector, from ...vector)
	swap(to, from vector, distance int)  // lane i gets lane i^distance
	products(room []vector) productAdder // the room is as many vectors as a row has sums, and at least two
}

// A productAdder adds to each row's sums the products of its four bytes of input with the four signed bytes in each lane of weights.
type productAdder func(sums [][]vector, inputs []address, weights address)

// A machine is an instruction set and its registers.
type machine struct {
	instructionSet
	name             string
	lanes, registers int
	used             int
}

// spare is the vector that an instruction set keeps for itself.
const spare vector = 0

// function emits a kernel, with a suffix to its name.
func (m *machine) function(k kernel, suffix string) {
	m.used = 1
	m.begin(k.name+suffix, k.signature)
	k.body(m)
	m.end()
}

func (m *machine) vector() vector {
	if m.used == m.registers {
		panic("out of vector registers on " + m.name)
	}
	m.used++
	return vector(m.used - 1)
}

func (m *machine) vectors(count int) (fresh []vector) {
	for range count {
		fresh = append(fresh, m.vector())
	}
	return fresh
}

// scope frees the vectors that the body takes.
func (m *machine) scope(body func()) {
	used := m.used
	body()
	m.used = used
}

func (m *machine) constant(value float32) vector {
	v := m.vector()
	m.spreadBits(v, math.Float32bits(value))
	return v
}

func (m *machine) constants(values ...float32) (all []vector) {
	for _, value := range values {
		all = append(all, m.constant(value))
	}
	return all
}

func (m *machine) zeros(count int) []vector { return m.constants(make([]float32, count)...) }

func (m *machine) copy(of integer) integer { return m.sum(of, m.number(0)) }

func (m *machine) uniform(argument string) vector {
	v := m.vector()
	m.spreadArgument(v, argument)
	return v
}

func (m *machine) loaded(from address) vector {
	v := m.vector()
	m.load(v, from)
	return v
}

// each runs the body for i from 0, by a step, below an argument.
func (m *machine) each(limit string, step int, body func(i integer)) {
	i := m.number(0)
	m.repeat(i, step, m.argument(limit), func() { m.scope(func() { body(i) }) })
}

// fold combines all the lanes of some vectors, each half with the other, and leaves the result in every lane of the first.
func (m *machine) fold(op operation, parts []vector) vector {
	for half := len(parts) / 2; half > 0; half /= 2 {
		for i := range half {
			m.do(op, parts[i], parts[i], parts[i+half])
		}
	}
	for distance := m.lanes / 2; distance > 0; distance /= 2 {
		m.swap(spare, parts[0], distance)
		m.do(op, parts[0], parts[0], spare)
	}
	return parts[0]
}

// polynomial follows Horner's rule. The coefficients go from the lowest power up.
func (m *machine) polynomial(to, x vector, coefficients []vector) {
	sofar := coefficients[len(coefficients)-1]
	for i := len(coefficients) - 2; i >= 0; i-- {
		m.do(multiply, to, sofar, x)
		m.do(add, to, to, coefficients[i])
		sofar = to
	}
}
