//go:build !arm64

package kernel

var dotProducts = false

func sumNEON(*[OutputStep]int32, *uint8, *int8, int) {}
