package spool

import (
	"bytes"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

func TestRecordsComeBack(t *testing.T) {
	folder := t.TempDir()
	if err := os.WriteFile(filepath.Join(folder, ".spool.1.tmp"), nil, 0o600); err != nil {
		t.Fatal(err)
	}
	small := New(folder)
	small.room = 100
	for name, s := range map[string]*Spool{"in memory": {}, "in a file": small} {
		record := func(i int) []byte { return bytes.Repeat([]byte{byte(i)}, 1+i*7%150) }
		var places []int64
		for i := range 200 {
			places = append(places, s.Append(record(i)))
		}
		for i, at := range places {
			got := make([]byte, len(record(i)))
			if s.Read(got, at); !bytes.Equal(got, record(i)) || s.Err() != nil {
				t.Fatalf("%s: record %d is %v, %v", name, i, got, s.Err())
			}
		}
		s.Close()
	}
	if left, _ := os.ReadDir(folder); small.filed == 0 || len(left) > 0 {
		t.Errorf("%d bytes went to the file, and %v are left", small.filed, left)
	}
}

func TestAFailureIsKept(t *testing.T) {
	s := New(filepath.Join(t.TempDir(), "missing"))
	defer s.Close()
	s.room = 1
	at := s.Append([]byte("ab"))
	s.Append([]byte("cd"))
	if s.Read(make([]byte, 2), at); s.Err() == nil || !strings.Contains(s.Err().Error(), "missing") {
		t.Errorf("got %v", s.Err())
	}
}

func TestQueueKeepsOrder(t *testing.T) {
	beside := New(t.TempDir())
	beside.room = 1000
	queue := NewQueue[[3]int32](beside)
	var want, got [][3]int32
	for i := range int32(10_000) {
		want = append(want, [3]int32{i, -i, 7})
		queue.Add(want[i])
	}
	err := queue.Drain(func(records ...[3]int32) { got = append(got, records...) })
	if err != nil || !slices.Equal(got, want) || queue.Len() != 0 {
		t.Errorf("got %d records, %v", len(got), err)
	}
}
