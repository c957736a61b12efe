//go:build !amd64

package kernel

var vectorised = false

func denseAVX2(*float32, *uint8, *int8, *int32, *float32, *float32, int, int, int) {}
func cellAVX2(*uint8, *float32, *float32, int)                                     {}
func combineAVX2(*float32, int, *float32, int, *float32, int)                      {}
func maxPlusAVX2(_, _ *float32, _ int, _ *float32, _, _, _ int)                    {}
func embedAVX2(*uint8, int, *float32, *int8, *uint16, int, float32)                {}
func bestAVX2(*float32, int) int                                                   { return 0 }
