package encoder

import (
	_ "embed" // for the weights
	"sync"
)

//go:embed encoder.bin
var weights string

var embedded = sync.OnceValue(func() *Model { return Open(weights) })

// Default gives the model in the binary.
func Default() *Model { return embedded() }
