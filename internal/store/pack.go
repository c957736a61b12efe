package store

import (
	"fmt"
	"reflect"
	"strings"
	"sync"
	"unsafe"

	"github.com/klauspost/compress/s2"

	"espalier/internal/base/digest"
	"espalier/internal/read/observation"
)

// Packed is a document's sentences as they are stored: their binary form in an S2 block.
type Packed []byte

// buffers spares each document the growing of its own.
var buffers = sync.Pool{New: func() any { return new([]byte) }}

// Pack gives nil for no sentences.
func Pack(sentences []observation.Sentence) Packed {
	if len(sentences) == 0 {
		return nil
	}
	buffer, _ := buffers.Get().(*[]byte)
	defer buffers.Put(buffer)
	*buffer = observation.AppendBinary((*buffer)[:0], sentences)
	return s2.Encode(nil, *buffer)
}

func (p Packed) unpack() ([]observation.Sentence, error) {
	if len(p) == 0 {
		return nil, nil
	}
	data, err := expand(p)
	if err != nil {
		return nil, err
	}
	return observation.ParseBinary(data)
}

// expand decodes an S2 block. Nothing else holds the bytes, so they serve as a string without a copy.
func expand(block []byte) (string, error) {
	data, err := s2.Decode(nil, block)
	return unsafe.String(unsafe.SliceData(data), len(data)), err
}

// layout identifies the fields of a packed sentence, which are stored with no names.
func layout() string {
	var fields strings.Builder
	var describe func(reflect.Type)
	describe = func(t reflect.Type) {
		fmt.Fprintf(&fields, "%s(", t.Kind())
		switch t.Kind() {
		case reflect.Slice, reflect.Array, reflect.Pointer, reflect.Map:
			describe(t.Elem())
		case reflect.Struct:
			for field := range t.Fields() {
				fields.WriteString(field.Name)
				describe(field.Type)
			}
		default:
		}
		fields.WriteString(")")
	}
	describe(reflect.TypeFor[observation.Sentence]())
	return digest.Of(fields.String()).String()
}
