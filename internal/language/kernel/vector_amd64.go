package kernel

import "golang.org/x/sys/cpu"

var vectorised = cpu.X86.HasAVX2

//go:noescape
func denseAVX2(out *float32, in *uint8, weights *int8, offsets *int32, scales, bias *float32, inputs, outputs, rows int)

//go:noescape
func cellAVX2(out *uint8, cell, gates *float32, width int)

//go:noescape
func combineAVX2(out *float32, width int, factors *float32, count int, matrix *float32, stride int)

//go:noescape
func maxPlusAVX2(out, a *float32, aStep int, b *float32, bStep, count, width int)

//go:noescape
func embedAVX2(out *uint8, width int, base *float32, table *int8, rows *uint16, count int, scale float32)

//go:noescape
func bestAVX2(scores *float32, count int) int
