//go:build !purego

package simd

import "golang.org/x/sys/cpu"

func vectorPaths() []*Path {
	if cpu.ARM64.HasASIMDDP {
		return []*Path{{"NEON", kernelsNEON, 4, 16, 0}}
	}
	return nil
}
