package main

import (
	"fmt"
	"strings"

	"github.com/mmcloughlin/avo/attr"
	"github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

// x86 is AVX2, or AVX-512 with VNNI if it is wide.
type x86 struct {
	*build.Context
	wide     bool
	integers []reg.GPVirtual
	labels   int
	kept     reg.OpmaskVirtual
}

func avx2(c *build.Context) *machine {
	return &machine{instructionSet: &x86{Context: c}, name: "AVX2", lanes: 8, registers: 16}
}

func avx512(c *build.Context) *machine {
	return &machine{instructionSet: &x86{Context: c, wide: true}, name: "AVX512", lanes: 16, registers: 32}
}

func (x *x86) begin(name, signature string) {
	x.integers, x.labels = nil, 0
	x.Function(name)
	x.Attributes(attr.NOSPLIT)
	x.SignatureExpr("func" + signature)
}

func (x *x86) end() {
	x.VZEROUPPER()
	x.RET()
}

func sized(v vector, size reg.Spec) reg.Physical { return reg.Vector.Lookup(reg.Index(v), size) }
func xmm(v vector) reg.Physical                  { return sized(v, reg.S128) }

func (x *x86) v(v vector) reg.Physical {
	if x.wide {
		return sized(v, reg.S512)
	}
	return sized(v, reg.S256)
}

func (x *x86) r(i integer) reg.GPVirtual { return x.integers[i-1] }

func (x *x86) memory(a address) operand.Mem {
	if a.index == 0 {
		return operand.Mem{Base: x.r(a.base), Disp: a.offset}
	}
	return operand.Mem{Base: x.r(a.base), Index: x.r(a.index), Scale: uint8(a.scale), Disp: a.offset}
}

// parameter also takes the parts of a slice, as "name.base" and "name.len".
func (x *x86) parameter(name string) operand.Mem {
	name, part, _ := strings.Cut(name, ".")
	component := x.Param(name)
	switch part {
	case "base":
		component = component.Base()
	case "len":
		component = component.Len()
	}
	return must(component.Resolve()).Addr
}

func (x *x86) fresh() integer {
	x.integers = append(x.integers, x.GP64())
	return integer(len(x.integers))
}

func (x *x86) label() string {
	x.labels++
	name := fmt.Sprint("loop", x.labels)
	x.Label(name)
	return name
}

func (x *x86) argument(name string) integer {
	i := x.fresh()
	x.MOVQ(x.parameter(name), x.r(i))
	return i
}

func (x *x86) number(value int) integer {
	i := x.fresh()
	x.MOVQ(operand.I32(value), x.r(i))
	return i
}

func (x *x86) sum(a, b integer) integer {
	i := x.fresh()
	x.LEAQ(x.memory(byteAt(a, b)), x.r(i))
	return i
}

func (x *x86) fetch(from address) integer {
	i := x.fresh()
	x.MOVQ(x.memory(from), x.r(i))
	return i
}

func (x *x86) advance(pointer integer, bytes int) { x.ADDQ(operand.I32(bytes), x.r(pointer)) }
func (x *x86) advanceBy(pointer integer, argument string) {
	x.ADDQ(x.parameter(argument), x.r(pointer))
}
func (x *x86) prefetch(from address) { x.PREFETCHT1(x.memory(from)) }

func (x *x86) repeat(counter integer, step int, limit integer, body func()) {
	start := x.label()
	body()
	x.advance(counter, step)
	x.CMPQ(x.r(counter), x.r(limit))
	x.JL(operand.LabelRef(start))
}

func (x *x86) spreadArgument(to vector, name string) { x.VBROADCASTSS(x.parameter(name), x.v(to)) }
func (x *x86) spread(to vector, from address)        { x.VBROADCASTSS(x.memory(from), x.v(to)) }
func (x *x86) load(to vector, from address)          { x.VMOVUPS(x.memory(from), x.v(to)) }
func (x *x86) loadBytes(to vector, from address)     { x.VPMOVSXBD(x.memory(from), x.v(to)) }
func (x *x86) store(from vector, to address)         { x.VMOVUPS(x.v(from), x.memory(to)) }
func (x *x86) result(from vector, name string) {
	x.VMOVSS(xmm(from), must(x.Return(name).Resolve()).Addr)
}

func (x *x86) spreadBits(to vector, bits uint32) {
	if bits == 0 {
		x.VXORPS(x.v(to), x.v(to), x.v(to))
		return
	}
	value := x.GP32()
	x.MOVL(operand.U32(bits), value)
	x.VMOVD(value, xmm(to))
	x.VPBROADCASTD(xmm(to), x.v(to))
}

func (x *x86) storeBytes(from vector, to address) {
	if x.wide {
		x.VPMOVDB(x.v(from), x.memory(to))
		return
	}
	x.VPSLLD(operand.U8(24), x.v(from), x.v(from)) // so that packing never saturates
	x.VPSRLD(operand.U8(24), x.v(from), x.v(from))
	x.VEXTRACTI128(operand.U8(1), x.v(from), xmm(spare))
	x.VPACKUSDW(xmm(spare), xmm(from), xmm(from))
	x.VPACKUSWB(xmm(from), xmm(from), xmm(from))
	x.VMOVQ(xmm(from), x.memory(to))
}

func (x *x86) keepLanes(argument string) {
	if x.wide {
		mask := x.number(-1)
		x.BZHIQ(x.r(x.argument(argument)), x.r(mask), x.r(mask))
		x.kept = x.K()
		x.KMOVW(x.r(mask).As32(), x.kept)
	}
}

func (x *x86) storeKept(from vector, to address) {
	if x.wide {
		x.VMOVUPS(x.v(from), x.kept, x.memory(to))
	} else {
		x.store(from, to)
	}
}

func (x *x86) do(op operation, to vector, from ...vector) {
	operands := []operand.Op{x.v(from[0]), x.v(to)}
	if len(from) == 2 {
		operands = append([]operand.Op{x.v(from[1])}, operands...)
	}
	map[operation]func(...operand.Op){
		add: x.VADDPS, subtract: x.VSUBPS, multiply: x.VMULPS, divide: x.VDIVPS, greater: x.VMAXPS, lesser: x.VMINPS,
		addIntegers: x.VPADDD, multiplyIntegers: x.VPMULLD, and: x.VANDPS, toNearestInteger: x.VCVTPS2DQ, toFloat: x.VCVTDQ2PS,
		squareRoot: x.VSQRTPS, addProduct: x.VFMADD231PS, subtractProduct: x.VFNMADD231PS, scaleAndAdd: x.VFMADD213PS,
		equal:      func(operands ...operand.Op) { x.VCMPPS(operand.U8(0), operands[0], operands[1], operands[2]) },
		toExponent: func(operands ...operand.Op) { x.VPSLLD(operand.U8(23), operands[0], operands[1]) },
	}[op](operands...)
}

func (x *x86) swap(to, from vector, distance int) {
	const neighbours, halves = operand.U8(0b10_11_00_01), operand.U8(0b01_00_11_10)
	switch {
	case distance == 1:
		x.VPERMILPS(neighbours, x.v(from), x.v(to))
	case distance == 2:
		x.VPERMILPS(halves, x.v(from), x.v(to))
	case !x.wide:
		x.VPERM2F128(operand.U8(1), x.v(from), x.v(from), x.v(to))
	case distance == 4:
		x.VSHUFF32X4(neighbours, x.v(from), x.v(from), x.v(to))
	default:
		x.VSHUFF32X4(halves, x.v(from), x.v(from), x.v(to))
	}
}

// products takes unsigned inputs. AVX2 saturates the sum of each pair of products at 16 bits, so the weights must rule that out.
func (x *x86) products(room []vector) productAdder {
	if x.wide {
		return func(sums [][]vector, inputs []address, weights address) {
			for column := range sums[0] {
				x.load(room[column], weights.plus(64*column))
			}
			for row, input := range inputs {
				x.spread(spare, input)
				for column, sum := range sums[row] {
					x.VPDPBUSD(x.v(room[column]), x.v(spare), x.v(sum))
				}
			}
		}
	}
	x.spreadBits(room[0], 0x0001_0001)
	ones, pairs := x.v(room[0]), x.v(room[1])
	return func(sums [][]vector, inputs []address, weights address) {
		for row, input := range inputs {
			x.spread(spare, input)
			for column, sum := range sums[row] {
				x.VPMADDUBSW(x.memory(weights.plus(32*column)), x.v(spare), pairs)
				x.VPMADDWD(ones, pairs, pairs)
				x.VPADDD(pairs, x.v(sum), x.v(sum))
			}
		}
	}
}

// smallProducts gives what adds sixteen inputs' products on AVX2, for weights so small that eight products fit in 16 bits.
func (x *x86) smallProducts(sums []vector, input, weights address, stride int, room []vector) func() {
	x.spreadBits(room[0], 0x0001_0001)
	ones, total, pairs, fours := x.v(room[0]), x.v(room[1]), x.v(room[2]), room[3:7]
	return func() {
		for quarter, four := range fours {
			x.spread(four, input.plus(4*quarter))
		}
		for column, sum := range sums {
			x.VPMADDUBSW(x.memory(weights.plus(32*column)), x.v(fours[0]), total)
			for quarter := 1; quarter < 4; quarter++ {
				x.VPMADDUBSW(x.memory(weights.plus(32*column+quarter*stride)), x.v(fours[quarter]), pairs)
				x.VPADDW(pairs, total, total)
			}
			x.VPMADDWD(ones, total, total)
			x.VPADDD(total, x.v(sum), x.v(sum))
		}
	}
}
