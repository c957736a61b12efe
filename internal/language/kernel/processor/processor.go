// Package processor tells which of the kernels' instruction sets this processor has.
package processor

import "golang.org/x/sys/cpu"

// Instructions is a set of instructions that kernels are written for.
type Instructions int

// AVX512 includes VNNI, and NEON the dot-product instructions.
const (
	Portable Instructions = iota
	NEON
	AVX2
	AVX512
)

func (i Instructions) String() string { return [...]string{"portable", "NEON", "AVX2", "AVX-512"}[i] }

// Lanes gives how many floats a vector holds.
func (i Instructions) Lanes() int { return [...]int{1, 4, 8, 16}[i] }

// Available gives the sets that can run here, the fastest first and Portable last.
func Available() (sets []Instructions) {
	x := &cpu.X86
	if assembly && x.HasAVX2 && x.HasBMI2 && x.HasAVX512VNNI && x.HasAVX512DQ && x.HasAVX512VL {
		sets = append(sets, AVX512)
	}
	if assembly && x.HasAVX2 {
		sets = append(sets, AVX2)
	}
	if assembly && cpu.ARM64.HasASIMDDP {
		sets = append(sets, NEON)
	}
	return append(sets, Portable)
}
