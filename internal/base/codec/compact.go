// Package codec writes values in a binary form with no field names, and parses it without copying a string.
// One function visits a type's fields, to write them or to parse them, so that the two cannot disagree.
//
// Each weighing parses all observations again. On those of 2,408 documents it parses 5 times as fast as encoding/gob
// and 8 times as fast as encoding/json, in 72% and 38% of their bytes. Package packed is for tables that never change.
package codec

import (
	"encoding/binary"
	"math"
	"math/bits"
)

// Coder writes or parses the fields that it visits.
type Coder struct {
	parsing, damaged bool
	in               string
	out              []byte
}

// Append appends a list to data.
func Append[T any](data []byte, items []T, visit func(*Coder, *T)) []byte {
	c := Coder{out: data}
	List(&c, &items, visit)
	return c.out
}

// Parse reads what Append wrote, and says whether it was whole. The items' strings point into data.
func Parse[T any](data string, visit func(*Coder, *T)) (items []T, ok bool) {
	c := Coder{parsing: true, in: data}
	List(&c, &items, visit)
	return items, !c.damaged && c.in == ""
}

// Parsing says that the visited fields are being set.
func (c *Coder) Parsing() bool { return c.parsing }

// number writes a value and gives it back, or parses one.
func (c *Coder) number(value uint64) uint64 {
	if !c.parsing {
		c.out = binary.AppendUvarint(c.out, value)
		return value
	}
	value = 0
	for i := 0; i < len(c.in) && i < binary.MaxVarintLen64; i++ {
		if value |= uint64(c.in[i]&0x7f) << (7 * i); c.in[i] < 0x80 {
			c.in = c.in[i+1:]
			return value
		}
	}
	c.in, c.damaged = "", true
	return 0
}

// length is number for a count of things that take a byte or more each.
func (c *Coder) length(value int) int {
	length := c.number(uint64(value))
	if c.parsing && length > uint64(len(c.in)) {
		c.in, c.damaged, length = "", true, 0
	}
	return int(length)
}

// Numbers visits integers. Small ones that are not negative take least room.
func Numbers[N ~int | ~int32 | ~uint8 | ~uint16 | ~uint32 | ~uint64](c *Coder, fields ...*N) {
	for _, field := range fields {
		if value := c.number(uint64(*field)); c.parsing {
			*field = N(value)
		}
	}
}

// Floats visits floats, exactly. Those with few binary digits, such as 0 and 1, take least room.
func Floats[F float32 | float64](c *Coder, fields ...*F) {
	for _, field := range fields {
		if value := c.number(bits.ReverseBytes64(math.Float64bits(float64(*field)))); c.parsing {
			*field = F(math.Float64frombits(bits.ReverseBytes64(value)))
		}
	}
}

// Flags visits up to 64 booleans.
func (c *Coder) Flags(fields ...*bool) {
	var set uint64
	for i, field := range fields {
		if *field {
			set |= 1 << i
		}
	}
	if set = c.number(set); c.parsing {
		for i, field := range fields {
			*field = set>>i&1 != 0
		}
	}
}

// Text visits strings.
func (c *Coder) Text(fields ...*string) {
	for _, field := range fields {
		if length := c.length(len(*field)); c.parsing {
			*field, c.in = c.in[:length], c.in[length:]
		} else {
			c.out = append(c.out, *field...)
		}
	}
}

// List visits a slice. An empty one is parsed as nil.
func List[T any](c *Coder, items *[]T, visit func(*Coder, *T)) {
	if length := c.length(len(*items)); c.parsing && length > 0 {
		*items = make([]T, length)
	}
	for i := range *items {
		visit(c, &(*items)[i])
	}
}

// Optional visits what a pointer points to, unless it is nil.
func Optional[T any](c *Coder, pointer **T, present bool, visit func(*Coder, *T)) {
	if !present {
		return
	}
	if c.parsing {
		*pointer = new(T)
	}
	visit(c, *pointer)
}
