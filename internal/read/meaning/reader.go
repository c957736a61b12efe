package meaning

import (
	_ "embed"
	"math"
	"slices"
	"sync"

	"espalier/internal/base/packed"
	"espalier/internal/language/encoder"
)

//go:embed reader.bin
var builtInReader string

// Reader is the text encoder with an adapter, which gives like vectors to a passage and to the property that it states.
// Threads may share it.
type Reader struct {
	adapter *encoder.Adapter
	// blend and query make a passage's vectors of its parts' states, and sharpness holds the weight of each vector's cosine.
	blend, sharpness []float32
	query            encoder.Bottleneck
	// background holds passages of many relations. A property that is like them all says less of any one.
	background []views
	// Encoder is the ID of the encoder that it was trained on.
	Encoder string
	// arbiter weighs the reader's score against the second network's. It is empty while it is being trained.
	arbiter []layer
	// senses holds a *sense for each name and definition that was needed.
	senses sync.Map
}

// views holds a vector to meet a property's name, and one to meet its name and definition together.
type views [2]encoder.Vector

type sense struct {
	views
	usual float32
}

// OpenReader reads what tools/properties/reader.py wrote.
func OpenReader(data string) (*Reader, error) {
	file := packed.Open(data)
	r := &Reader{
		Encoder: file["encoder"], adapter: encoder.OpenAdapter(file), query: encoder.OpenBottleneck(file, "query"),
		blend: packed.Array[float32](file, "blend"), sharpness: packed.Array[float32](file, "sharpness"),
	}
	scales, levels := packed.Array[float32](file, "background.scales"), packed.Array[int8](file, "background")
	r.background = make([]views, len(scales)/len(views{}))
	for i, row := range slices.Collect(slices.Chunk(levels, len(levels)/len(scales))) {
		r.background[i/2][i%2] = encoder.Vector{Levels: row, Scale: scales[i]}
	}
	if file["arbiter"] == "" {
		return r, nil
	}
	arbiter, err := Open(file["arbiter"])
	if err != nil {
		return nil, err
	}
	r.arbiter = arbiter.judge
	return r, nil
}

func (r *Reader) score(a, b *views) float32 {
	return float32(r.sharpness[0]*encoder.Dot(a[0], b[0])) + float32(r.sharpness[1]*encoder.Dot(a[1], b[1]))
}

func total(rows ...[]float32) []float32 {
	sums := make([]float32, len(rows[0]))
	for _, row := range rows {
		for i, value := range row {
			sums[i] += value
		}
	}
	return sums
}

func unit(values []float32) []float32 {
	var squares float32
	for _, value := range values {
		squares += float32(value * value)
	}
	factor := 1 / max(float32(math.Sqrt(float64(squares))), 1e-12)
	for i := range values {
		values[i] *= factor
	}
	return values
}

// read gives a passage's vectors with its first end as the subject, and with its second.
func (r *Reader) read(w *encoder.Worker, p Passage) (sides [2]views) {
	sums := w.Adapted(r.adapter, p.Pieces, p.Parts)
	whole := unit(total(sums...))
	first, second, path := unit(sums[inFirstEnd]), unit(sums[inSecondEnd]), unit(sums[onPath])
	const seen = 4
	in, width := slices.Concat(whole, first, second, path, whole, second, first, path), len(whole)
	out := make([]float32, len(sides)*len(views{})*width)
	for i, row := range slices.Collect(slices.Chunk(out, width)) {
		for k, share := range r.blend[i%2*seen:][:seen] {
			for j, value := range in[(i/2*seen+k)*width:][:width] {
				row[j] += float32(share * value)
			}
		}
	}
	w.AddThrough(out, in, len(sides), r.query)
	for i, row := range slices.Collect(slices.Chunk(out, width)) {
		sides[i/2][i%2] = encoder.NewVector(row)
	}
	return sides
}

func (r *Reader) senseOf(w *encoder.Worker, label, definition string) *sense {
	key := [2]string{label, definition}
	if known, found := r.senses.Load(key); found {
		return known.(*sense)
	}
	p := Gloss(label, definition)
	sums := w.Adapted(r.adapter, p.Pieces, p.Parts)
	s := &sense{views: views{encoder.NewVector(sums[inName]), encoder.NewVector(total(sums...))}}
	const warmth = 2
	var sum float64
	for i := range r.background {
		sum += math.Exp(float64(r.score(&r.background[i], &s.views)) / warmth)
	}
	s.usual = float32(warmth * math.Log(sum/float64(len(r.background))))
	r.senses.Store(key, s)
	return s
}
