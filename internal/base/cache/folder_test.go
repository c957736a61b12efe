package cache

import (
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"
)

type text string

func (t *text) AppendBinary(data []byte) ([]byte, error) { return append(data, *t...), nil }

func (t *text) UnmarshalBinary(data []byte) error {
	*t = text(data)
	return nil
}

func TestAFullFolderLosesWhatWasUsedLongestAgo(t *testing.T) {
	folder := t.TempDir()
	use := func(shared string) *Results[text, *text] {
		var r Results[text, *text]
		r.Open(folder, "texts", shared, 0)
		r.Of([]string{"key"}, func([]string) []text { return []text{"value"} })
		if err := r.Save(); err != nil {
			t.Fatal(err)
		}
		return &r
	}
	foreign := filepath.Join(folder, "notes.txt")
	if err := os.WriteFile(foreign, make([]byte, 1000), 0o600); err != nil {
		t.Fatal(err)
	}
	for i, path := range []string{foreign, use("first").path, use("second").path, use("third").path} {
		if err := os.Chtimes(path, time.Time{}, time.Unix(1e9+100*int64(i), 0)); err != nil {
			t.Fatal(err)
		}
	}
	use("first")
	trim(folder, 2*int64(resultAt+len("value")))
	if made := []int{use("first").Made(), use("second").Made(), use("third").Made()}; !slices.Equal(made, []int{0, 1, 0}) {
		t.Errorf("made again: %v", made)
	}
	if _, err := os.Stat(foreign); err != nil {
		t.Error(err)
	}
}
