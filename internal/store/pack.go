package store

import (
	"encoding/binary"
	"fmt"
	"reflect"
	"strings"
	"sync"
	"unsafe"

	"github.com/klauspost/compress/zstd"

	"espalier/internal/base/digest"
	"espalier/internal/read/observation"
)

// Packed is a document's sentences as they are stored: their binary form in a zstd frame.
// A note may come before that, in a frame that zstd skips.
type Packed []byte

// buffers spares each document the growing of its own.
var buffers = sync.Pool{New: func() any { return new([]byte) }}

// noteMark starts the frame of a note. The size follows, in four bytes.
const noteMark, noteAt = "\x50\x2a\x4d\x18", 8

// Pack gives nil for no sentences and a nil note.
func Pack(sentences []observation.Sentence, note []byte) Packed {
	if len(sentences) == 0 && note == nil {
		return nil
	}
	buffer, _ := buffers.Get().(*[]byte)
	defer buffers.Put(buffer)
	*buffer = observation.AppendBinary((*buffer)[:0], sentences)
	var packed []byte
	if note != nil {
		packed = append(binary.LittleEndian.AppendUint32([]byte(noteMark), uint32(len(note))), note...)
	}
	return append(packed, compress(*buffer)...)
}

// Note gives what Pack was given beside the sentences.
func (p Packed) Note() []byte {
	if len(p) < noteAt || string(p[:len(noteMark)]) != noteMark {
		return nil
	}
	if size := binary.LittleEndian.Uint32(p[len(noteMark):]); uint64(size) <= uint64(len(p)-noteAt) {
		return p[noteAt:][:size]
	}
	return nil
}

// Unpack gives the sentences.
func (p Packed) Unpack() ([]observation.Sentence, error) {
	if len(p) == 0 {
		return nil, nil
	}
	data, err := decompress(p)
	if err != nil {
		return nil, err
	}
	return observation.ParseBinary(data)
}

// Neither can fail with these options.
var (
	encoder = sync.OnceValue(func() *zstd.Encoder {
		e, _ := zstd.NewWriter(nil, zstd.WithWindowSize(1<<20))
		return e
	})
	decoder = sync.OnceValue(func() *zstd.Decoder {
		d, _ := zstd.NewReader(nil, zstd.WithDecoderConcurrency(0))
		return d
	})
)

func compress(data []byte) []byte { return encoder().EncodeAll(data, nil) }

func decompress(frame []byte) (string, error) { return asText(decoder().DecodeAll(frame, nil)) }

// asText spares a copy of bytes that nothing else holds.
func asText(data []byte, err error) (string, error) {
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
	return digest.Of("zstd", fields.String()).String()
}
