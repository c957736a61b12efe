package scoretriples

import (
	"context"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"espalier/internal/base/sharedtest"
	"espalier/internal/base/table"
	"espalier/internal/base/textfile"
	"espalier/internal/ontology/load"
	"espalier/internal/weigh/support"
)

func optionsFor(t testing.TB, rows string, level support.Level) Options {
	path := filepath.Join(t.TempDir(), "triples.tsv")
	if err := os.WriteFile(path, []byte("subject\trelation\tobject\n"+rows), 0o600); err != nil {
		t.Fatal(err)
	}
	return Options{File: path, Ontology: load.WordNet(), Level: level, Prior: BuiltInModel, Jobs: 1}
}

// firstProbability is text, in which probabilities of equal length sort as numbers do.
func firstProbability(t *testing.T, rows string, level support.Level) string {
	var out strings.Builder
	if _, err := Run(context.Background(), &out, optionsFor(t, rows, level)); err != nil {
		t.Fatal(err)
	}
	scored, err := table.Parse("", out.String())
	if err != nil {
		t.Fatal(err)
	}
	return scored.Rows[0].Get(scored.Column("probability"))
}

func TestBuiltInWeightsCountEachPatternInFavour(t *testing.T) {
	const first = "spinach\tcontains\tiron\n"
	alone := firstProbability(t, first, support.Patterns)
	for pattern, supporter := range map[string]string{
		"inheritance": "Vegetables\tcontain\tiron\n",
		"hyponymy":    "vegetable\tcontains\ta metal\n",
		"siblinghood": "dandelion green\tcontains\tzinc\n",
		"repetition":  "Spinach\tcontain\tthe iron\n",
	} {
		rows := first + supporter
		if supported := firstProbability(t, rows, support.Patterns); supported <= alone {
			t.Errorf("%s gives %s, which is not above %s", pattern, supported, alone)
		}
	}
}

func BenchmarkConceptNet(b *testing.B) {
	rows, err := textfile.Read(sharedtest.Path(b, "data/relations/pools/conceptnet_100k.tsv.gz"))
	if err != nil {
		b.Fatal(err)
	}
	options := optionsFor(b, rows, support.Everything)
	for b.Loop() {
		if _, err := Run(context.Background(), io.Discard, options); err != nil {
			b.Fatal(err)
		}
	}
}
