package memo

import (
	"hash/maphash"
	"strings"
	"sync/atomic"
)

const sharedSlots = 1 << 15

var seed = maphash.MakeSeed()

type remembered[Value any] struct {
	text  string
	value Value
}

// Shared remembers a function's latest results for all goroutines, in bounded memory and without a lock.
// The result must depend on the text alone, and nobody may change it.
func Shared[Value any](compute func(text string) Value) func(text string) Value {
	slots := new([sharedSlots]atomic.Pointer[remembered[Value]])
	return func(text string) Value {
		slot := &slots[maphash.String(seed, text)%sharedSlots]
		known := slot.Load()
		if known == nil || known.text != text {
			text = strings.Clone(text)
			known = &remembered[Value]{text, compute(text)}
			slot.Store(known)
		}
		return known.value
	}
}
