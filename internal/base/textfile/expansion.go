package textfile

import (
	"fmt"
	"io"
)

// A file may expand to freeExpansion plus maxExpansion times what has been read of it.
const (
	freeExpansion = 64 << 20
	maxExpansion  = 200
)

// ErrExpansion refuses a file that expands further.
var ErrExpansion = fmt.Errorf("it expands to over %d times its size, so the rest was not read; unpack it first", maxExpansion)

// Expansion counts the bytes of one file, before and after unpacking.
type Expansion struct{ Read, expanded int64 }

// Expand counts unpacked bytes, and fails once they are too many.
func (e *Expansion) Expand(count int) error {
	if e.expanded += int64(count); e.expanded > freeExpansion+maxExpansion*e.Read {
		return ErrExpansion
	}
	return nil
}

// Meter tells count how much each read gave, and fails when count does.
func Meter(source io.Reader, count func(int) error) io.Reader { return metered{source, count} }

type metered struct {
	io.Reader
	count func(int) error
}

func (m metered) Read(buffer []byte) (int, error) {
	n, err := m.Reader.Read(buffer)
	if tooMuch := m.count(n); tooMuch != nil {
		return n, tooMuch
	}
	return n, err
}
