package main

import (
	"fmt"
	"math/bits"
	"strings"

	"github.com/mmcloughlin/avo/gotypes"
)

// arm is NEON with the dot-product instructions. It writes its own text, as avo knows only x86.
type arm struct {
	text             *strings.Builder
	signature        *gotypes.Signature
	integers, labels int
}

// R0 is for working out addresses. R18 and those from R26 belong to the system and to Go.
const lastInteger = 25

func neon(text *strings.Builder) *machine {
	return &machine{instructionSet: &arm{text: text}, name: "NEON", lanes: 4, registers: 32}
}

func (a *arm) emit(format string, values ...any) { fmt.Fprintf(a.text, "\t"+format+"\n", values...) }

// encode emits an instruction that Go's assembler has no name for.
func (a *arm) encode(name string, code uint32, to vector, from ...vector) {
	code |= uint32(to) | uint32(from[0])<<5
	if len(from) == 2 {
		code |= uint32(from[1]) << 16
	}
	a.emit("WORD $0x%08x // %s %d, %v", code, name, to, from)
}

func (a *arm) begin(name, signature string) {
	a.signature, a.integers, a.labels = must(gotypes.ParseSignature("func"+signature)), 0, 0
	fmt.Fprintf(a.text, "\n// func %s%s\nTEXT ·%[1]s(SB), NOSPLIT, $0-%[3]d\n", name, signature, a.signature.Bytes())
}

func (a *arm) end() { a.emit("RET") }

func place(tuple *gotypes.Tuple, name string) string {
	return must(tuple.Lookup(name).Resolve()).Addr.Asm()
}

func (a *arm) fresh() integer {
	if a.integers++; a.integers == 18 {
		a.integers++
	}
	if a.integers > lastInteger {
		panic("out of general registers on NEON")
	}
	return integer(a.integers)
}

// resolve leaves only a base and an offset.
func (a *arm) resolve(of address) string {
	if of.index != 0 {
		a.emit("ADD R%d<<%d, R%d, R0", of.index, bits.TrailingZeros(uint(of.scale)), of.base)
		of.base = 0
	}
	return fmt.Sprintf("%d(R%d)", of.offset, of.base)
}

func (a *arm) argument(name string) integer {
	i := a.fresh()
	a.emit("MOVD %s, R%d", place(a.signature.Params(), name), i)
	return i
}

func (a *arm) number(value int) integer {
	i := a.fresh()
	a.emit("MOVD $%d, R%d", value, i)
	return i
}

func (a *arm) sum(x, y integer) integer {
	i := a.fresh()
	a.emit("ADD R%d, R%d, R%d", x, y, i)
	return i
}

func (a *arm) fetch(from address) integer {
	i := a.fresh()
	a.emit("MOVD %s, R%d", a.resolve(from), i)
	return i
}

func (a *arm) advance(pointer integer, bytes int) { a.emit("ADD $%d, R%d", bytes, pointer) }

func (a *arm) advanceBy(pointer integer, argument string) {
	a.emit("MOVD %s, R0", place(a.signature.Params(), argument))
	a.emit("ADD R0, R%d", pointer)
}

func (a *arm) repeat(counter integer, step int, limit integer, body func()) {
	a.labels++
	label := a.labels
	fmt.Fprintf(a.text, "\nloop%d:\n", label)
	body()
	a.advance(counter, step)
	a.emit("CMP R%d, R%d", limit, counter)
	a.emit("BLT loop%d", label)
}

func (a *arm) prefetch(address) {}
func (a *arm) keepLanes(string) {}

func (a *arm) spreadArgument(to vector, name string) {
	a.emit("MOVWU %s, R0", place(a.signature.Params(), name))
	a.emit("VDUP R0, V%d.S4", to)
}

func (a *arm) spreadBits(to vector, bits uint32) {
	a.emit("MOVD $0x%08x, R0", bits)
	a.emit("VDUP R0, V%d.S4", to)
}

func (a *arm) spread(to vector, from address) {
	a.emit("FMOVS %s, F%d", a.resolve(from), to)
	a.emit("VDUP V%d.S[0], V%[1]d.S4", to)
}

func (a *arm) load(to vector, from address)      { a.emit("FMOVQ %s, F%d", a.resolve(from), to) }
func (a *arm) store(from vector, to address)     { a.emit("FMOVQ F%d, %s", from, a.resolve(to)) }
func (a *arm) storeKept(from vector, to address) { a.store(from, to) }
func (a *arm) result(from vector, name string) {
	a.emit("FMOVS F%d, %s", from, place(a.signature.Results(), name))
}

func (a *arm) loadBytes(to vector, from address) {
	a.emit("FMOVS %s, F%d", a.resolve(from), to)
	a.encode("sxtl.8h", 0x0f08a400, to, to)
	a.encode("sxtl.4s", 0x0f10a400, to, to)
}

func (a *arm) storeBytes(from vector, to address) {
	a.encode("xtn.4h", 0x0e612800, from, from)
	a.encode("xtn.8b", 0x0e212800, from, from)
	a.emit("FMOVS F%d, %s", from, a.resolve(to))
}

var armInstructions = map[operation]struct {
	name string
	code uint32
}{
	add: {"fadd", 0x4e20d400}, subtract: {"fsub", 0x4ea0d400}, multiply: {"fmul", 0x6e20dc00}, divide: {"fdiv", 0x6e20fc00},
	greater: {"fmax", 0x4e20f400}, lesser: {"fmin", 0x4ea0f400}, and: {"and", 0x4e201c00}, equal: {"fcmeq", 0x4e20e400},
	addIntegers: {"add", 0x4ea08400}, multiplyIntegers: {"mul", 0x4ea09c00},
	toNearestInteger: {"fcvtns", 0x4e21a800}, toFloat: {"scvtf", 0x4e21d800}, toExponent: {"shl #23", 0x4f375400},
}

func (a *arm) do(op operation, to vector, from ...vector) {
	a.encode(armInstructions[op].name, armInstructions[op].code, to, from...)
}

func (a *arm) swap(to, from vector, distance int) {
	if distance == 1 {
		a.emit("VREV64 V%d.S4, V%d.S4", from, to)
	} else {
		a.emit("VEXT $8, V%d.B16, V%[1]d.B16, V%d.B16", from, to)
	}
}

// products takes signed inputs.
func (a *arm) products(room []vector) productAdder {
	return func(sums [][]vector, inputs []address, weights address) {
		for column := range sums[0] {
			a.load(room[column], weights.plus(16*column))
		}
		for row, input := range inputs {
			a.emit("FMOVS %s, F%d", a.resolve(input), spare)
			for column, sum := range sums[row] {
				a.encode("sdot by element 0", 0x4f80e000, sum, room[column], spare)
			}
		}
	}
}
