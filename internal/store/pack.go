package store

import (
	"fmt"
	"reflect"
	"strings"

	"github.com/klauspost/compress/s2"
	"github.com/shamaton/msgpack/v2"

	"espalier/internal/digest"
	"espalier/internal/observation"
)

// Packed is a document's sentences as they are stored: MessagePack, with each struct as an array of its fields, in an S2 block.
type Packed []byte

// Pack gives nil for no sentences.
func Pack(sentences []observation.Sentence) (Packed, error) {
	if len(sentences) == 0 {
		return nil, nil
	}
	encoded, err := msgpack.MarshalAsArray(sentences)
	if err != nil {
		return nil, err
	}
	return s2.Encode(nil, encoded), nil
}

func (p Packed) unpack() ([]observation.Sentence, error) {
	if len(p) == 0 {
		return nil, nil
	}
	encoded, err := s2.Decode(nil, p)
	if err != nil {
		return nil, err
	}
	var sentences []observation.Sentence
	err = msgpack.UnmarshalAsArray(encoded, &sentences)
	return sentences, err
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
