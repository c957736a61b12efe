package encoder

import (
	"encoding/json"
	"math"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"
)

// A reference is what PyTorch and the Hugging Face tokenizer gave for a text, or for a pair.
type reference struct {
	First, Second string
	Pieces        []int32
	Quick, Vector []float32
	Logits        map[string][]float32
}

func references(t *testing.T) (texts, pairs []reference) {
	t.Helper()
	data, err := os.ReadFile("testdata/expected.json")
	if err == nil {
		err = json.Unmarshal(data, &texts)
	}
	if err != nil {
		t.Fatal(err)
	}
	first := slices.IndexFunc(texts, func(r reference) bool { return r.Second != "" })
	return texts[:first], texts[first:]
}

func TestPiecesAreTheReferenceTokenizers(t *testing.T) {
	texts, _ := references(t)
	room := make([]int32, 0, 1000)
	for _, want := range texts {
		if got := Default().Pieces(nil, want.First); !slices.Equal(got, want.Pieces) {
			t.Errorf("%q:\ngot  %v\nwant %v", want.First, got, want.Pieces)
		}
		if testing.AllocsPerRun(3, func() { Default().Pieces(room, want.First) }) > 0 {
			t.Errorf("%q allocates", want.First)
		}
	}
}

func TestMarksInATextStayText(t *testing.T) {
	if got := Default().Pieces(nil, "a [SEP] b"); slices.Contains(got, Default().vocabulary.separator) {
		t.Errorf("got %v", got)
	}
}

func TestOutputsAreCloseToPyTorchs(t *testing.T) {
	texts, pairs := references(t)
	w := Default().NewWorker()
	check := func(what string, got Vector, want []float32, least float32) {
		cosine := Dot(got, NewVector(want))
		t.Logf("%.4f %.40q", cosine, what)
		if cosine < least {
			t.Errorf("%q: the cosine is %v, want at least %v", what, cosine, least)
		}
	}
	for _, want := range texts {
		check(want.First, w.Embed([]string{want.First})[0], want.Vector, 0.99)
		if want.First != "" {
			check(want.First, w.Quick(want.First), want.Quick, 0.998)
		}
	}
	for _, want := range pairs {
		pair := []Pair{{want.First, want.Second}}
		check(want.First, NewVector(w.Pool(pair)[0]), want.Vector, 0.99)
		for head, logits := range want.Logits {
			got := w.Judge(head, pair)[0]
			if !slices.EqualFunc(got, logits, func(a, b float32) bool { return math.Abs(float64(a-b)) < 0.3 }) {
				t.Errorf("%s of %q: got %v, want %v", head, pair, got, logits)
			}
		}
	}
}

var samplePairs = []Pair{{"otter", "a mammal that swims"}, {"", ""}, {"type 2 diabetes", "disease"}, {"a b", "c"}}

func outputs(w *Worker, pairs []Pair) (all []any) {
	var texts []string
	for _, pair := range pairs {
		texts = append(texts, pair.First)
	}
	vectors := w.Embed(texts)
	for i, state := range w.Pool(pairs) {
		all = append(all, state, vectors[i], w.Quick(texts[i]), Dot(vectors[i], vectors[i]))
	}
	return all
}

func TestResultsDoNotDependOnBatching(t *testing.T) {
	pairs := slices.Repeat(append([]Pair{{strings.Repeat("long ", 200), "text"}}, samplePairs...), 3)
	together := outputs(Default().NewWorker(), pairs)
	var apart []any
	w := Default().NewWorker()
	for _, pair := range pairs[:len(pairs)/3] {
		apart = append(apart, outputs(w, []Pair{pair})...)
	}
	if !reflect.DeepEqual(together, slices.Repeat(apart, 3)) {
		t.Error("the results differ")
	}
}

func TestEveryPathGivesTheSameBits(t *testing.T) {
	var portable []any
	onEveryPath(t, func(t *testing.T) {
		if got := outputs(Default().NewWorker(), samplePairs); portable == nil {
			portable = got
		} else if !reflect.DeepEqual(got, portable) {
			t.Error("the results differ from the portable path's")
		}
	})
}

func TestFit(t *testing.T) {
	for _, c := range [][4]int{{3, 4, 3, 4}, {20, 2, 7, 2}, {2, 20, 2, 7}, {20, 20, 4, 5}, {21, 20, 5, 4}, {0, 20, 0, 9}} {
		if first, second := fit(c[0], c[1], 9); first != c[2] || second != c[3] {
			t.Errorf("%v: got %d and %d", c, first, second)
		}
	}
}

const sentence = "The sea otter is a marine mammal that lives along the coasts of the northern Pacific and eats urchins."

func BenchmarkEmbedNames(b *testing.B) {
	w, texts := Default().NewWorker(), slices.Repeat([]string{"northern sea otter pup"}, 500)
	for b.Loop() {
		w.Embed(texts)
	}
	b.ReportMetric(float64(b.N*len(texts)*(len(w.Pieces(nil, texts[0]))+2))/b.Elapsed().Seconds(), "tokens/s")
}

func BenchmarkPoolPairs(b *testing.B) {
	w, pairs := Default().NewWorker(), slices.Repeat([]Pair{{sentence, sentence}}, 64)
	for b.Loop() {
		w.Pool(pairs)
	}
	b.ReportMetric(float64(b.N*len(pairs)*(2*len(w.Pieces(nil, sentence))+3))/b.Elapsed().Seconds(), "tokens/s")
}

func BenchmarkQuick(b *testing.B) {
	for b.Loop() {
		Default().Quick("hereditary spastic paraplegia")
	}
}
