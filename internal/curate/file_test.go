package curate

import (
	"strings"
	"testing"

	"espalier/internal/base/table"
	"espalier/internal/fact"
)

func parse(text string) ([]Entry, error) {
	sheet, err := table.Parse("d.csv", text, "id", "decision|verdict")
	if err != nil {
		return nil, err
	}
	return Entries(sheet)
}

func TestReadTakesWhatPeopleType(t *testing.T) {
	for _, test := range [][2]string{
		{"id,decision\nF1, Accepted\nf2,\nf3,N\nf4,undecided\nf1,yes", "f1=accept f3=reject f4="},
		{"id,decision\nf1,Accept.\nf2,ｒｅｊｅｃｔ", "f1=accept f2=reject"},
		{"id,decision\nf1,Reject term\nf2,reject_term", "f1=reject term f2=reject term"},
		{"id,decision\nf1,.", `d.csv:2: "." is not a decision`},
		{"id;decision;rename\nf1;;kea", "f1=accept"},
		{"id,decision\nf1,accept\nid,decision\nf2,reject", "f1=accept f2=reject"},
		{"id,decision\nf1,maybe", `d.csv:2: "maybe" is not a decision`},
		{"id,decision\n,accept", "d.csv:2: this decision has no id"},
		{"id,decision\nf1,accept\nf1,reject", "d.csv:3: line 2 decides f1 differently"},
		{"id,decision,move to\nf1,reject,bird", "d.csv:2: only an accepted fact can be corrected"},
	} {
		list, err := parse(test[0])
		var words []string
		for _, entry := range list {
			words = append(words, entry.ID+"="+string(entry.Verdict))
		}
		got := strings.Join(words, " ")
		if err != nil {
			got, _, _ = strings.Cut(err.Error(), ";")
		}
		if got != test[1] {
			t.Errorf("%q: got %q, want %q", test[0], got, test[1])
		}
	}
}

func FuzzDecisionsComeBack(f *testing.F) {
	for _, seed := range []string{"kea", "=cmd|' /c calc'!A0", `"a", b`, "id,decision\nf1,accept"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		_, _ = parse(text)
		name := tidy(text)
		want := fact.Decision{
			ID: "f1", Verdict: fact.Accept, Kind: fact.Subclass, Subject: name, Predicate: fact.IsA, Object: "bird",
			Correction: fact.Correction{Label: name, Parent: "ex:p", MergeTo: "ex:m", Kind: fact.Instance, Property: "ex:r"},
		}
		var file strings.Builder
		if err := write(&file, []Entry{{Decision: want}}); err != nil {
			t.Fatal(err)
		}
		if got, err := parse(file.String()); err != nil || len(got) != 1 || got[0].Decision != want {
			t.Fatal(got, err)
		}
	})
}
