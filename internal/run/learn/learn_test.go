package learn_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"espalier/internal/run/grow"
	"espalier/internal/run/grow/growtest"
	"espalier/internal/run/learn"
	"espalier/internal/store"
	"espalier/internal/weigh"
)

func TestRejectingSomeFactsDoesNotWithdrawTheRest(t *testing.T) {
	const names, rejected = 100, 15
	folder := t.TempDir()
	write := func(name, content string) string {
		if err := os.WriteFile(filepath.Join(folder, name), []byte(content), 0o600); err != nil {
			t.Fatal(err)
		}
		return filepath.Join(folder, name)
	}
	text, examples := "", "subject,object,label\n"
	for i := range names {
		name := fmt.Sprintf("dun%co%cet", "bdfgklmnpr"[i/10], "bdfgklmnpr"[i%10])
		text += "The " + name + " is a bird.\n\n"
		if i < rejected {
			examples += name + ",bird,0\n"
		}
	}
	options := grow.Options{
		Ontologies: []string{write("zoo.csv", "term,parent\nbird,animal\n")}, Inputs: []string{write("notes.txt", text)},
		Out: filepath.Join(folder, "out"), Threshold: weigh.DefaultThreshold, Jobs: 1,
	}
	first := len(growtest.Added(t, options))
	if first < names/2 {
		t.Fatalf("%d facts were added at first", first)
	}
	st, err := store.Open(options.Out)
	if err != nil {
		t.Fatal(err)
	}
	outcome, err := learn.Folder(t.Context(), st, write("wrong.csv", examples), 1)
	if closing := st.Close(); err != nil || closing != nil {
		t.Fatal(err, closing)
	}
	if added := growtest.Added(t, options); len(added) < first-rejected || !strings.Contains(outcome.Report, "Additions that stay") {
		t.Errorf("%d facts are left after:\n%s", len(added), outcome.Report)
	}
}
