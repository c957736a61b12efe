package kernel

import (
	"math"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"espalier/internal/language/kernel/processor"
)

func normal(random *rand.Rand, count int, spread float64) []float32 {
	values := make([]float32, count)
	for i := range values {
		values[i] = float32(random.NormFloat64() * spread)
	}
	return values
}

func TestEveryPathGivesTheSameBits(t *testing.T) {
	defer func(fastest kernels) { chosen = fastest }(chosen)
	for seed := range uint64(50) {
		var portable []any
		for _, set := range slices.Backward(processor.Available()) {
			chosen = kernels(set)
			rows := 1 + int(seed/2%11)
			random := rand.New(rand.NewPCG(seed, 0))
			matrix := normal(random, 144*96, 1)
			in := make([]uint8, rows*144)
			for i := range in {
				in[i] = Level(float32(random.NormFloat64()))
			}
			if seed%2 == 0 { // the greatest sums that 16 bits must hold
				in = slices.Repeat([]uint8{Level(1)}, len(in))
				for i := range matrix {
					matrix[i] = 1 + matrix[i]/10
				}
			}
			product := make([]float32, rows*96)
			NewDense(Quantise(matrix, 144, 96)).Apply(product, in, normal(random, 96, 1), rows)
			levels, cell := make([]uint8, 16), normal(random, 16, 0.2)
			Cell(levels, cell, normal(random, 48, 3))
			combined := normal(random, CombineWidth*(1+int(seed%4)), 1)
			Combine(combined, normal(random, 9, 1), matrix, 70)
			MaxPlus(matrix, 0, 100, 40, 900, -39, 7, 13)
			table, embedded := make([]int8, 5*16), make([]uint8, 16)
			for i := range table {
				table[i] = int8(random.Int())
			}
			Embed(embedded, normal(random, 16, 0.5), table, []uint16{4, 0, 4, 2}, 0.004)
			tied := make([]float32, 1+seed)
			for i := range tied {
				tied[i] = float32(random.IntN(12))
			}
			got := []any{Best(tied), embedded, product, levels, cell, combined, matrix[:13]}
			if set == processor.Portable {
				portable = got
			} else if !reflect.DeepEqual(got, portable) {
				t.Fatalf("seed %d:\n%v %v\nportable %v", seed, set, got, portable)
			}
		}
	}
}

func TestDenseIsCloseToTheExactProduct(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 0))
	matrix, bias, values := normal(random, 64*96, 0.2), normal(random, 96, 1), normal(random, 64, 0.25)
	in, got := make([]uint8, 64), make([]float32, 96)
	for i, value := range values {
		in[i] = Level(value)
	}
	NewDense(Quantise(matrix, 64, 96)).Apply(got, in, bias, 1)
	for output, want := range bias {
		for input, value := range values {
			want += value * matrix[input*96+output]
		}
		if math.Abs(float64(got[output]-want)) > 0.04 {
			t.Errorf("output %d is %v, want %v", output, got[output], want)
		}
	}
}

func BenchmarkDense(b *testing.B) {
	const inputs, outputs, rows = 192, 576, 24
	dense := NewDense(Quantise(make([]float32, inputs*outputs), inputs, outputs))
	out, in, bias := make([]float32, rows*outputs), make([]uint8, rows*inputs), make([]float32, outputs)
	for b.Loop() {
		dense.Apply(out, in, bias, rows)
	}
	b.ReportMetric(float64(b.N*inputs*outputs*rows)/float64(b.Elapsed().Nanoseconds()), "products/ns")
}
