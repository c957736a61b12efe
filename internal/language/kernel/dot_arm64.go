package kernel

import "golang.org/x/sys/cpu"

var dotProducts = cpu.ARM64.HasASIMDDP

//go:noescape
func sumNEON(sums *[OutputStep]int32, in *uint8, weights *int8, inputs int)
