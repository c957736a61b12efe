package shard

import (
	"bufio"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"espalier/internal/document"
	"espalier/internal/document/source"
	"espalier/internal/ontology/load"
	"espalier/internal/run/reading"
)

const sentence = "Birds such as the kea eat seeds."

func sample(t testing.TB) (*reading.Stage, string) {
	t.Helper()
	path := filepath.Join(t.TempDir(), "a.jsonl")
	if err := os.WriteFile(path, []byte(`{"id":"a","text":"`+sentence+`"}`+"\n"+`{"id":"b","text":"Nothing."}`), 0o600); err != nil {
		t.Fatal(err)
	}
	stage, err := reading.NewStage(load.WordNet(), nil, 1)
	if err != nil {
		t.Fatal(err)
	}
	var written strings.Builder
	if err := Write(t.Context(), &written, stage, []source.File{{Path: path}}, nil); err != nil {
		t.Fatal(err)
	}
	return stage, written.String()
}

func parseAll(text string, stage *reading.Stage) (records []reading.Record, err error) {
	_, readErr := readLines(bufio.NewReader(strings.NewReader(text)), stage, func(_ int, line []byte) bool {
		var record reading.Record
		record, err = Parse(source.Entry{Data: line}, stage)
		records = append(records, record)
		return err == nil
	})
	if readErr != nil {
		return nil, readErr
	}
	return records, err
}

func TestObservationsSurviveTheJourney(t *testing.T) {
	stage, whole := sample(t)
	want, _ := stage.Read(t.Context(), document.Document{Text: sentence})
	records, err := parseAll("\uFEFF"+whole+strings.ReplaceAll(whole, "\n", "\r\n"), stage)
	if err != nil || len(records) != 4 || len(want.Sentences) != 1 || !reflect.DeepEqual(records[2].Reading, want) {
		t.Errorf("got %+v, %v\nwant %+v", records, err, want)
	}
}

func TestDamageIsRefused(t *testing.T) {
	stage, whole := sample(t)
	for end := range len(whole) - 1 {
		if _, err := parseAll(whole[:end], stage); err == nil {
			t.Fatalf("a shard cut after %d bytes was taken", end)
		}
	}
	lines := strings.SplitAfter(whole, "\n")
	for text, want := range map[string]string{
		lines[0] + lines[1] + lines[3]:          "missing or changed",
		strings.Replace(whole, "kea", "tui", 1): "missing or changed",
		"\xff\xfe{\x00":                         "saved as UTF-16",
		lines[0] + lines[1] + whole:             "cut short",
		strings.Replace(whole, stage.Identity.Program.String(), strings.Repeat("1", 32), 1): "other models",
	} {
		if _, err := parseAll(text, stage); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestWhatPointsNowhereIsRefusedUnderATrueChecksum(t *testing.T) {
	stage, whole := sample(t)
	line := strings.Split(whole, "\n")[1]
	for _, change := range [][2]string{
		{`"term":`, `"term":1000`}, {`"sense":`, `"sense":-`}, {`"end":5`, `"end":500`}, {`"name":"kea"`, `"name":" "`},
		{`"is_a":`, `"paths":{"edges":[{"head":1}]},"is_a":`},
	} {
		changed := strings.Replace(line, change[0], change[1], 1)
		if _, err := parseAll(seal(stage, changed), stage); err == nil || !strings.Contains(err.Error(), "is damaged") {
			t.Errorf("%s: got %v", change[1], err)
		}
	}
}

func TestGapsAreNamed(t *testing.T) {
	for _, test := range []struct {
		files string
		parts []Part
		want  string
	}{
		{"s/1.jsonl s/2.jsonl.gz s/3.jsonl", nil, ""},
		{"s/0.jsonl s/1.jsonl s/3.jsonl", nil, "part of s/N.jsonl: no shard 2 was given"},
		{"s/2019.jsonl s/2021.jsonl t/2.jsonl", nil, ""},
		{"s/1.jsonl s/3.jsonl", []Part{{1, 2, ""}, {2, 2, ""}}, ""},
		{"all", []Part{{2, 6, ""}, {2, 6, ""}, {3, 6, ""}}, "part of a job of 6 shards: no shard 1, 4–6 was given"},
		{"all", []Part{{1, 2, "a"}, {2, 2, "a"}, {1, 2, "b"}}, "part of a job of 2 shards: no shard 2 was given"},
	} {
		read, got := census{}, ""
		for file := range strings.FieldsSeq(test.files) {
			read.add(file, test.parts)
		}
		for _, entry := range read.missing() {
			got += entry.Path + ": " + strings.TrimSuffix(entry.Err.Error(), "; "+readAgain)
		}
		if got != test.want {
			t.Errorf("%s %v: got %q, want %q", test.files, test.parts, got, test.want)
		}
	}
}
