//go:build !amd64

package f32

const unsupported = "training needs an x86-64 processor with AVX2 and FMA"

func tile(*float32, int, int, *float32, *[6]int, int, *float32, int, int) { panic(unsupported) }

func tileWide(*float32, int, int, *float32, *[6]int, int, *float32, int, int) { panic(unsupported) }

// Dot needs amd64.
func Dot(_, _ []float32) float32 { panic(unsupported) }

// AddScaled needs amd64.
func AddScaled(_, _ []float32, _ float32) { panic(unsupported) }

// Multiply needs amd64.
func Multiply(_, _, _ []float32) { panic(unsupported) }

// Adam needs amd64.
func Adam(_, _, _, _ []float32, _ *AdamRates) { panic(unsupported) }

// CellForward needs amd64.
func CellForward(_, _, _, _ []float32) { panic(unsupported) }

// CellBackward needs amd64.
func CellBackward(_, _, _, _ []float32) { panic(unsupported) }
