package store

import (
	"bytes"
	"errors"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"testing"

	"espalier/internal/base/digest"
	"espalier/internal/fact"
	"espalier/internal/read/observation"
)

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func emptyStore(t testing.TB) *Store {
	t.Helper()
	s, err := Create(filepath.Join(t.TempDir(), "odd ?#% name"))
	must(t, err)
	t.Cleanup(func() { must(t, s.Close()) })
	return s
}

// filled gives a value in which every field is set, so that a field that the store forgets fails a test.
func filled[T any]() T {
	var value T
	count := 0
	var fill func(reflect.Value)
	fill = func(v reflect.Value) {
		count = count%100 + 1
		switch {
		case v.Kind() == reflect.String:
			v.SetString("é<\"\n" + strings.Repeat("x", count))
		case v.Kind() == reflect.Bool:
			v.SetBool(true)
		case v.CanInt():
			v.SetInt(int64(count))
		case v.CanUint():
			v.SetUint(uint64(count))
		case v.CanFloat():
			v.SetFloat(1 / float64(count))
		case v.Kind() == reflect.Struct:
			for _, field := range v.Fields() {
				fill(field)
			}
		case v.Kind() == reflect.Pointer:
			v.Set(reflect.New(v.Type().Elem()))
			fill(v.Elem())
		case v.Kind() == reflect.Slice:
			v.Set(reflect.MakeSlice(v.Type(), 2, 2))
			fallthrough
		case v.Kind() == reflect.Array:
			for i := range v.Len() {
				fill(v.Index(i))
			}
		}
	}
	fill(reflect.ValueOf(&value).Elem())
	return value
}

func TestResultComesBackWhole(t *testing.T) {
	s := emptyStore(t)
	result, run := filled[fact.Result](), filled[Run]()
	result.Facts[0].EvidenceKey, result.Facts[1].EvidenceKey = 0, 0
	result.Facts[0].Decision, result.Facts[1].Decision = "", ""
	must(t, s.Save(t.Context(), &fact.Result{}, Run{}, Corpus{}, map[string]string{"kea": "ex:1"}))
	must(t, s.Save(t.Context(), &result, run, Corpus{}, map[string]string{"tui": "ex:2"}))
	must(t, s.Stage(t.Context(), &fact.Result{}, 1)) // As a killed run leaves it.

	loaded, loadedRun, err := s.Result(t.Context())
	must(t, err)
	if !reflect.DeepEqual(*loaded, result) {
		t.Errorf("got %+v\nwant %+v", *loaded, result)
	}
	if run.Notes, run.Generation = result.Notes, loadedRun.Generation; !reflect.DeepEqual(loadedRun, run) || run.Generation != 2 {
		t.Errorf("got %+v\nwant %+v", loadedRun, run)
	}
	if minted, err := s.Minted(); err != nil || !reflect.DeepEqual(minted, map[string]string{"kea": "ex:1", "tui": "ex:2"}) {
		t.Errorf("minted: %v, %v", minted, err)
	}
}

// evidenceSource keeps each fact's evidence at its index.
type evidenceSource struct {
	evidence [][]fact.Evidence
	err      error
}

func (s evidenceSource) Evidence(key int32, _ int) []fact.Evidence { return s.evidence[key] }
func (s evidenceSource) Err() error                                { return s.err }

func TestSpooledEvidenceIsStored(t *testing.T) {
	s := emptyStore(t)
	var want []fact.Fact
	var result fact.Result
	var kept evidenceSource
	for i := range rowsPerTransaction + 200 {
		f := fact.Fact{
			ID: strconv.Itoa(i), Object: strconv.Itoa(i % 3), Ancestors: []string{strconv.Itoa(i % 5)},
			Reason: fact.Reason{Summary: strconv.Itoa(i % 7)},
		}
		whole := f
		whole.Evidence, f.EvidenceKey = []fact.Evidence{{Start: i}}, int32(i)
		want, result.Facts, kept.evidence = append(want, whole), append(result.Facts, f), append(kept.evidence, whole.Evidence)
	}
	result.EvidenceSource = kept
	must(t, s.Save(t.Context(), &result, Run{}, Corpus{}, nil))
	result.EvidenceSource = evidenceSource{slices.Repeat([][]fact.Evidence{nil}, len(want)), os.ErrClosed}
	if err := s.Save(t.Context(), &result, Run{}, Corpus{}, nil); !errors.Is(err, os.ErrClosed) {
		t.Errorf("a evidenceSource that failed gave %v", err)
	}
	if loaded, _, err := s.Result(t.Context()); err != nil || !reflect.DeepEqual(loaded.Facts, want) {
		t.Errorf("the facts did not come back: %v", err)
	}
}

func TestObservationsAreThoseOfTheFinishedRun(t *testing.T) {
	s := emptyStore(t)
	sentences := filled[[]observation.Sentence]()
	packed := Pack(sentences, nil)
	appender, err := s.NewAppender()
	must(t, err)
	add := func(id string) *Document {
		document := &Document{ID: id, Words: 7, TextHash: digest.Of(id), Observations: appender.AddObservations(packed)}
		appender.AddDocument(document)
		must(t, appender.Flush(t.Context()))
		return document
	}
	b, _, a, duplicate := add("b"), add("removed"), add("a"), add("copy")
	must(t, s.Save(t.Context(), &fact.Result{}, Run{}, Corpus{Read: []*Document{a, b}, Duplicates: []*Document{duplicate}}, nil))
	add("pending")

	var got []observation.Document
	for document, err := range s.Observations(t.Context(), 2) {
		must(t, err)
		got = append(got, document)
	}
	want := []observation.Document{{ID: "a", Words: 7, Sentences: sentences}, {ID: "b", Words: 7, Sentences: sentences}}
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v\nwant %+v", got, want)
	}
	var kept int
	if must(t, s.db.QueryRow("SELECT count(*) FROM observations").Scan(&kept)); kept != 4 {
		t.Errorf("%d observations are kept, want 4", kept)
	}
}

func TestOtherFilesAreRefusedUntouched(t *testing.T) {
	for change, want := range map[string]string{"PRAGMA user_version = 3": "newer espalier", "PRAGMA application_id = 7": "not espalier's"} {
		s := emptyStore(t)
		_, err := s.db.Exec(change)
		must(t, err)
		must(t, s.Close())
		path := filepath.Join(s.folder, FileName)
		before, _ := os.ReadFile(path)
		_, err = Open(s.folder)
		if after, _ := os.ReadFile(path); err == nil || !strings.Contains(err.Error(), want) || !bytes.Equal(before, after) {
			t.Errorf("%s: got %v", change, err)
		}
	}
}

func TestOneRunAtATime(t *testing.T) {
	s := emptyStore(t)
	unlock, err := s.LockRun()
	must(t, err)
	if _, err := s.LockRun(); err == nil || !strings.Contains(err.Error(), "another espalier run") {
		t.Errorf("got %v", err)
	}
	unlock()
	unlock, err = s.LockRun()
	must(t, err)
	unlock()
}

func BenchmarkSave(b *testing.B) {
	s := emptyStore(b)
	result := &fact.Result{Facts: slices.Repeat([]fact.Fact{filled[fact.Fact]()}, 10_000)}
	for b.Loop() {
		must(b, s.Save(b.Context(), result, Run{}, Corpus{}, nil))
	}
}

func BenchmarkPackAndUnpack(b *testing.B) {
	sentences := filled[[]observation.Sentence]()
	for b.Loop() {
		_, err := Pack(sentences, nil).Unpack()
		must(b, err)
	}
}
