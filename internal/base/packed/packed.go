// Package packed stores tables in a file that is embedded and then used in place, with no parsing at start-up.
//
// A file is a run of named sections, each an array of little-endian numbers. What a File gives points into
// read-only memory: writing to it, or sorting it in place, ends the program.
//
// Decoding instead would cost each command more than a small one takes: 40 ms for WordNet's nouns alone, with encoding/gob.
package packed

import (
	"encoding/binary"
	"unsafe"
)

// Number is what a section can hold.
type Number interface {
	~int8 | ~uint8 | ~int16 | ~uint16 | ~int32 | ~uint32 | ~uint64 | ~float32
}

// A section starts with its name, padded with zeros, and its size in bytes. It is padded to the alignment.
const (
	nameSize   = 28
	headerSize = nameSize + 4
	alignment  = 8
)

// File gives a packed file's sections by name.
type File map[string]string

// Open indexes the sections of data, which a Builder made.
func Open(data string) File {
	file := File{}
	for len(data) >= headerSize {
		length := 0
		for length < nameSize && data[length] != 0 {
			length++
		}
		size := int(binary.LittleEndian.Uint32([]byte(data[nameSize:headerSize])))
		file[data[:length]] = data[headerSize : headerSize+size]
		data = data[headerSize+size+padding(size):]
	}
	return file
}

// Array gives a section as numbers.
func Array[T Number](file File, name string) []T {
	section := file.section(name)
	var one T
	return unsafe.Slice((*T)(unsafe.Pointer(unsafe.StringData(section))), len(section)/int(unsafe.Sizeof(one)))
}

func (f File) section(name string) string {
	section, found := f[name]
	if !found {
		panic("packed: the embedded file has no section " + name)
	}
	return section
}

// Builder makes a packed file.
type Builder struct{ data []byte }

// Bytes gives the file.
func (b *Builder) Bytes() []byte { return b.data }

// AddArray adds the section that Array reads.
func AddArray[T Number](b *Builder, name string, values []T) {
	if len(name) > nameSize {
		panic("packed: the section name is too long: " + name)
	}
	var one T
	content := unsafe.Slice((*byte)(unsafe.Pointer(unsafe.SliceData(values))), len(values)*int(unsafe.Sizeof(one)))
	b.data = append(b.data, name...)
	b.data = append(b.data, make([]byte, nameSize-len(name))...)
	b.data = binary.LittleEndian.AppendUint32(b.data, uint32(len(content)))
	b.data = append(b.data, content...)
	b.data = append(b.data, make([]byte, padding(len(content)))...)
}

func padding(size int) int { return -size & (alignment - 1) }
