package meaning

import (
	_ "embed"
	"encoding/binary"
	"encoding/json"
	"errors"
	"fmt"
	"hash/crc32"
	"math"
	"slices"
	"strings"
	"sync"

	"espalier/internal/language/encoder"
	"espalier/internal/language/kernel"
)

//go:embed model.bin
var builtIn string

// BuiltIn gives the model that tools/properties trained.
var BuiltIn = sync.OnceValue(func() *Model {
	model, err := Open(builtIn)
	if err == nil {
		model.Reader, err = OpenReader(builtInReader)
	}
	if err != nil {
		panic(err)
	}
	return model
})

// VectorsID changes when the encoder's static vectors do, which makes a model useless.
func VectorsID() string {
	probe := encoder.Default().Quick("founded by a company in the city, which contains iron")
	return fmt.Sprintf("%08x", crc32.ChecksumIEEE(fmt.Append(nil, probe.Levels)))
}

// Relation is one that the model has seen many wordings of.
type Relation struct {
	// Names holds what schemas call it. One that starts with ~ names its inverse.
	Names     []string `json:"names"`
	Symmetric bool     `json:"symmetric,omitempty"`
	// Implies holds the first names of the relations that it is a case of, as headquarters are of a location.
	Implies []string `json:"implies,omitempty"`
	// Takes is "date", "number", "text", or empty for a thing.
	Takes string `json:"takes,omitempty"`
}

// Model is two small networks. The first tells from a link's wording which known relation it states.
// The second weighs that, with all else that a link and a property have in common. Threads may share it.
type Model struct {
	// Encoder is the VectorsID that it was trained with.
	Encoder string
	// Reader reviews what they find likely. It is nil while they are being trained.
	Reader    *Reader
	relations []Relation
	// cases holds each relation that implies another in the same direction, and that other.
	cases    [][2]int
	rows     map[string]int32
	matrices map[string]matrix
	judge    []layer
	// names holds the relations' names, in the order of the index.
	names []knownName
	index encoder.Index
}

type knownName struct {
	name
	relation int32
	inverse  bool
}

// matrix has a row for each input.
type matrix struct {
	width  int
	values []float32
}

func (m matrix) row(i int) []float32 { return m.values[i*m.width : (i+1)*m.width] }

type layer struct{ weights, bias matrix }

func (l layer) apply(out, in []float32) []float32 {
	out = append(out[:0], l.bias.values...)
	kernel.Combine(out, in, l.weights.values, l.weights.width)
	return out
}

func rectify(values []float32) []float32 {
	for i, value := range values {
		values[i] = max(value, 0)
	}
	return values
}

// Open reads a model: a line of JSON, then each matrix row by row, a row being a float32 scale and its int8 levels.
func Open(data string) (*Model, error) {
	var header struct {
		Encoder   string
		Relations []Relation
		Features  []string
		Matrices  []struct {
			Name        string
			Rows, Width int
		}
	}
	line, rest, _ := strings.Cut(data, "\n")
	if err := json.Unmarshal([]byte(line), &header); err != nil {
		return nil, err
	}
	m := &Model{Encoder: header.Encoder, relations: header.Relations, rows: make(map[string]int32, len(header.Features))}
	for i, feature := range header.Features {
		m.rows[feature] = int32(i)
	}
	m.matrices = map[string]matrix{}
	for _, shape := range header.Matrices {
		if len(rest) < shape.Rows*(4+shape.Width) {
			return nil, errors.New("the model of properties is cut short")
		}
		next := matrix{shape.Width, make([]float32, shape.Rows*shape.Width)}
		for i := range shape.Rows {
			scale, row := math.Float32frombits(binary.LittleEndian.Uint32([]byte(rest[:4]))), next.row(i)
			for j := range row {
				row[j] = scale * float32(int8(rest[4+j]))
			}
			rest = rest[4+shape.Width:]
		}
		m.matrices[shape.Name] = next
	}
	for _, name := range [...]string{"judge 1", "judge 2", "judge 3"} {
		m.judge = append(m.judge, m.layer(name))
	}
	m.indexNames()
	return m, nil
}

func (m *Model) layer(name string) layer { return layer{m.matrices[name], m.matrices[name+" bias"]} }

func (m *Model) indexNames() {
	for id, relation := range m.relations {
		for _, implied := range relation.Implies {
			if wider := slices.IndexFunc(m.relations, func(other Relation) bool { return other.Names[0] == implied }); wider >= 0 {
				m.cases = append(m.cases, [2]int{id, wider})
			}
		}
		for _, text := range relation.Names {
			text, inverse := strings.CutPrefix(text, "~")
			known := knownName{newName(text), int32(id), inverse}
			m.names = append(m.names, known)
			m.index.Add(known.vector)
		}
	}
}
