package kernel

import (
	"slices"
	"unsafe"
)

// These are the kernels' portable forms. Strides are in bytes. Each product is converted before it is added,
// or Go would fuse the two on some processors.

func offset[T any](pointer *T, bytes int) *T { return (*T)(unsafe.Add(unsafe.Pointer(pointer), bytes)) }

func step(out *uint8, cell, forgets, candidates, shows *float32, width int) {
	for i := range width {
		state := offset(cell, 4*i)
		forget := float32(squash(*offset(forgets, 4*i), 0.25)*0.5) + 0.5
		candidate := squash(*offset(candidates, 4*i), 0.5)
		show := float32(squash(*offset(shows, 4*i), 0.25)*0.5) + 0.5
		*state = candidate + float32(forget*(*state-candidate))
		*offset(out, i) = Level(show * *state)
	}
}

func squash(x, scale float32) float32 {
	u := min(max(float32(x*scale), -1), 1)
	return float32(u * (2 - max(u, -u)))
}

func embed(out *uint8, width int, base *float32, table *int8, starts *int, count int, scale float32) {
	for i, value := range unsafe.Slice(base, width) {
		var sum int32
		for _, start := range unsafe.Slice(starts, count) {
			sum += int32(*offset(table, start+i))
		}
		*offset(out, i) = Level(value + float32(float32(sum)*scale))
	}
}

func combine(out *float32, width int, factors *float32, count int, matrix *float32, stride int) {
	sums := unsafe.Slice(out, width)
	for k, factor := range unsafe.Slice(factors, count) {
		for i, value := range unsafe.Slice(offset(matrix, k*stride), width) {
			sums[i] += float32(factor * value)
		}
	}
}

func combineTwice(out *float32, width int, factors *float32, count int, matrix *float32, stride int) {
	combine(out, width, factors, count, matrix, stride)
}

func maxPlus(out, a *float32, aStep int, b *float32, bStep, count, width int) {
	for i := 0; i < 4*width; i += 4 {
		top := *offset(a, i) + *offset(b, i)
		for k := 1; k < count; k++ {
			top = max(top, *offset(a, k*aStep+i)+*offset(b, k*bStep+i))
		}
		*offset(out, i) = top
	}
}

// best gives what the countdown holds for the first greatest score.
func best(scores *float32, lastEight int, countdown *float32) float32 {
	return *offset(countdown, 4*firstGreatest(unsafe.Slice(scores, lastEight+8)))
}

func firstGreatest(scores []float32) int { return max(0, slices.Index(scores, slices.Max(scores))) }
