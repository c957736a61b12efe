//go:build !purego

package simd

import "golang.org/x/sys/cpu"

func vectorPaths() (paths []*Path) {
	if cpu.X86.HasAVX512VNNI && cpu.X86.HasAVX512DQ && cpu.X86.HasAVX512VL && cpu.X86.HasBMI2 {
		paths = append(paths, &Path{"AVX-512", kernelsAVX512, 16, 64, 128})
	}
	if cpu.X86.HasAVX2 {
		paths = append(paths, &Path{"AVX2", kernelsAVX2, 8, 16, 128})
	}
	return paths
}
