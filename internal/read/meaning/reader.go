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

// Reader is the text encoder with top layers of its own, which gives like vectors to a passage and to the property that it states.
// Threads may share it.
type Reader struct {
	adapter func() *encoder.Adapter
	// blend, gates and query make a passage's views of its parts' states, and sharpness holds the weight of each view.
	blend, sharpness []float32
	gates, query     encoder.Bottleneck
	// lean holds the weights and the bias that tell which way a property's name runs.
	lean []float32
	// background holds passages of many relations. A property that is like them all says less of any one.
	background []views
	// Encoder is the ID of the encoder that it was trained on.
	Encoder string
	// arbiter weighs the reader's score against the second network's. It is empty while it is being trained.
	arbiter []layer
	// senses holds a *sense for each name and definition that was needed.
	senses sync.Map
}

// views holds a vector to meet a property's name, and one to meet its name and definition together. The third is the path, or the name,
// signed by the way that it runs. So "a suburb of" counts for a property "suburb" in one direction, and against it in the other.
type views [3]encoder.Vector

type sense struct {
	views
	usual float32
}

// OpenReader reads what tools/properties/reader.py wrote.
func OpenReader(data string) (*Reader, error) {
	file := packed.Open(data)
	r := &Reader{
		Encoder: file["encoder"], adapter: sync.OnceValue(func() *encoder.Adapter { return encoder.Default().OpenAdapter(file) }),
		blend: packed.Array[float32](file, "blend"), sharpness: packed.Array[float32](file, "sharpness"),
		gates: encoder.OpenBottleneck(file, "gates"), query: encoder.OpenBottleneck(file, "query"), lean: packed.Array[float32](file, "lean"),
	}
	scales, levels := packed.Array[float32](file, "background.scales"), packed.Array[int8](file, "background")
	r.background = make([]views, len(scales)/len(views{}))
	for i, row := range slices.Collect(slices.Chunk(levels, len(levels)/len(scales))) {
		r.background[i/len(views{})][i%len(views{})] = encoder.Vector{Levels: row, Scale: scales[i]}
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

func (r *Reader) score(a, b *views) (sum float32) {
	for i, weight := range r.sharpness {
		sum += float32(weight * encoder.Dot(a[i], b[i]))
	}
	return sum
}

// signed gives a vector times a factor between -1 and 1, which has the sign of a lean.
func signed(v encoder.Vector, lean float32) encoder.Vector {
	v.Scale *= lean / float32(math.Sqrt(float64(1+float32(lean*lean))))
	return v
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
	// A side's gates are the changes to the blend, and then its lean, which is counted in gatesUnit.
	const seen, blended, gatesEach, gatesUnit, traitLevel = 4, 2, 64, 0.3, 0.25
	sums := w.Adapted(r.adapter(), p.Pieces, p.Parts)
	whole, first, second, path := unit(sums[0]), unit(sums[inFirstEnd]), unit(sums[inSecondEnd]), unit(sums[onPath])
	var traits [2][traitCount]float32
	for side, numbers := range p.Traits {
		for _, number := range numbers {
			traits[side][number] = traitLevel
		}
	}
	in := slices.Concat(whole, first, second, path, traits[0][:], traits[1][:], whole, second, first, path, traits[1][:], traits[0][:])
	width := len(whole)
	out, gates := make([]float32, len(sides)*blended*width), make([]float32, len(sides)*gatesEach)
	w.AddThrough(gates, in, len(sides), r.gates)
	w.AddThrough(out, in, len(sides), r.query)
	for i, row := range slices.Collect(slices.Chunk(out, width)) {
		side, view := i/blended, i%blended
		for k, share := range r.blend[view*seen:][:seen] {
			share += gates[side*gatesEach+view*seen+k]
			for j, value := range in[side*len(in)/len(sides)+k*width:][:width] {
				row[j] += float32(share * value)
			}
		}
		sides[side][view] = encoder.NewVector(row)
	}
	along, lean := encoder.NewVector(path), (gates[blended*seen]-gates[gatesEach+blended*seen])/gatesUnit
	sides[0][blended], sides[1][blended] = signed(along, lean), signed(along, -lean)
	return sides
}

func (r *Reader) senseOf(w *encoder.Worker, label, definition string) *sense {
	key := [2]string{label, definition}
	if known, found := r.senses.Load(key); found {
		return known.(*sense)
	}
	p := Gloss(label, definition)
	sums := w.Adapted(r.adapter(), p.Pieces, p.Parts)
	lean := r.lean[len(r.lean)-1]
	for i, value := range slices.Concat(unit(sums[inName]), unit(sums[0])) {
		lean += float32(r.lean[i] * value)
	}
	name := encoder.NewVector(sums[inName])
	s := &sense{views: views{name, encoder.NewVector(sums[0]), signed(name, lean)}}
	// Some of the likeness is deserved, as the background has passages of like properties.
	const warmth, undeserved = 1.5, 0.7
	var sum float64
	for i := range r.background {
		sum += math.Exp(float64(r.score(&r.background[i], &s.views)) / warmth)
	}
	s.usual = float32(undeserved * warmth * math.Log(sum/float64(len(r.background))))
	r.senses.Store(key, s)
	return s
}
