package intern

import (
	"strconv"
	"strings"
	"testing"
)

func TestTableAgreesWithAMap(t *testing.T) {
	var table Table
	if _, found := table.Find(""); found {
		t.Error("an empty table holds a string")
	}
	texts := []string{"", strings.Repeat("long", blockBytes)}
	for i := range 40_000 {
		texts = append(texts, "é"+strconv.Itoa(i*i%9973))
	}
	want := map[string]ID{}
	for _, text := range texts {
		if _, found := table.Find(text); !found {
			want[text] = ID(len(want))
		}
		if got := table.Add(text); got != want[text] {
			t.Fatalf("%.20q got the id %d, want %d", text, got, want[text])
		}
	}
	for text, id := range want {
		if got, found := table.Find(text); !found || got != id || table.Text(id) != text {
			t.Fatalf("%.20q is lost", text)
		}
	}
}

func TestMapTellsZeroFromNothing(t *testing.T) {
	var m Map[int32]
	m.Set(5, 0)
	for id, want := range map[ID]bool{4: false, 5: true, 6: false} {
		if value, found := m.Get(id); value != 0 || found != want {
			t.Errorf("id %d: got %d, %v", id, value, found)
		}
	}
}
