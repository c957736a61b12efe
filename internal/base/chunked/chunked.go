// Package chunked has a list that grows without moving its items, and so never needs room for two copies of them.
package chunked

import "iter"

const chunkItems = 1 << 12

// List is empty at its zero value.
type List[T any] struct {
	chunks []*[chunkItems]T
	length int
}

// Len counts the items.
func (l *List[T]) Len() int { return l.length }

// At points to an item.
func (l *List[T]) At(i int) *T { return &l.chunks[i/chunkItems][i%chunkItems] }

// Append adds items at the end.
func (l *List[T]) Append(items ...T) {
	for i := range items {
		if l.length%chunkItems == 0 {
			l.chunks = append(l.chunks, new([chunkItems]T))
		}
		*l.At(l.length) = items[i]
		l.length++
	}
}

// All yields each item with its index.
func (l *List[T]) All() iter.Seq2[int, *T] {
	return func(yield func(int, *T) bool) {
		for i := 0; i < l.length && yield(i, l.At(i)); i++ {
		}
	}
}
