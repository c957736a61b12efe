package fetch

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

func TestPhrases(t *testing.T) {
	for name, want := range map[string][2]string{
		"country":            {"is a country", "countries such as"},
		"edible fruit":       {"is an edible fruit", "edible fruits such as"},
		"fish":               {"is a fish", "fish such as"},
		"virus":              {"is a virus", "viruses such as"},
		"fungus":             {"is a fungus", "fungi such as"},
		"bird of prey":       {"is a bird of prey", "birds of prey such as"},
		"Galaxies":           {"is a Galaxy", "Galaxies such as"},
		"RNA virus":          {"is an RNA virus", "RNA viruses such as"},
		"STD":                {"is an STD", "STDs such as"},
		"ungulate":           {"is an ungulate", "ungulates such as"},
		"university":         {"is a university", "universities such as"},
		"eukaryote":          {"is a eukaryote", "eukaryotes such as"},
		`"hard" wood (tree)`: {"is a hard wood", "hard woods such as"},
	} {
		if got := phrasesFor([]string{name, name}); len(got) != 7 || [2]string(got) != want {
			t.Errorf("%s: %q", name, got)
		}
	}
}

func TestAListIsReadAsPeopleSaveIt(t *testing.T) {
	want := []string{"https://example.org/a,b", "http://example.org/c"}
	path := filepath.Join(t.TempDir(), "list")
	read := func(text string) ([]string, error) {
		if err := os.WriteFile(path, []byte(text), 0o644); err != nil {
			t.Fatal(err)
		}
		return readAddresses(path)
	}
	for _, text := range []string{
		"https://example.org/a,b\nhttp://example.org/c",
		"\uFEFF# mine\r\n\r\n \"https://example.org/a,b\" \r\nhttp://example.org/c\r\n",
		"Reading list\nTitle;URL\nA;https://example.org/a,b\nC;http://example.org/c\n",
	} {
		if got, err := read(text); err != nil || !slices.Equal(got, want) {
			t.Errorf("%q gives %q, %v", text, got, err)
		}
	}
	if _, err := read("https://example.org\nexample.org/b\n"); err == nil ||
		!strings.Contains(err.Error(), `list:2: "example.org/b" is not a web address`) {
		t.Errorf("a bad line gives %v", err)
	}
}

func TestWordNetGivesOnlySynonymsThatUsuallyMeanTheClass(t *testing.T) {
	job := Job{settings: Settings{Classes: []string{"country"}}}
	phrases, err := job.Plan()
	if err != nil || phrases[0] != "is a country" || !slices.Contains(phrases, "nations such as") ||
		slices.Contains(phrases, "lands such as") {
		t.Errorf("%q, %v", phrases, err)
	}
}
