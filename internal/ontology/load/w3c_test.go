package load

import (
	"archive/tar"
	"errors"
	"fmt"
	"hash/maphash"
	"io"
	"path"
	"slices"
	"strings"
	"testing"

	"espalier/internal/base/fault"
	"espalier/internal/base/sharedtest"
	"espalier/internal/base/textfile"
	"espalier/internal/ontology/rdf"
)

const (
	suiteBase = "https://w3c.github.io/rdf-tests/rdf/rdf11/"
	manifest  = "http://www.w3.org/2001/sw/DataAccess/tests/test-manifest#"
)

// suites maps the IRI of each file of the W3C's tests to its text.
type suites map[string]string

func readSuites(t *testing.T) suites {
	t.Helper()
	file, err := textfile.Open(sharedtest.Path(t, "data/w3c/rdf-tests.tar.gz"))
	if err != nil {
		t.Fatal(err)
	}
	defer file.Close()
	files, archive := suites{}, tar.NewReader(file)
	for header, err := archive.Next(); !errors.Is(err, io.EOF); header, err = archive.Next() {
		text, readErr := io.ReadAll(archive)
		if err = errors.Join(err, readErr); err != nil {
			t.Fatal(err)
		}
		files[suiteBase+strings.TrimPrefix(header.Name, "rdf-tests/")] = string(text)
	}
	return files
}

// parse finds the syntax as it would for a user's file.
func (s suites) parse(iri string) (*rdf.Index, error) {
	text, found := s[iri]
	if !found {
		return nil, fmt.Errorf("no file %s", iri)
	}
	source, graph := rdf.Source{Path: path.Base(iri), Text: text, Base: iri}, rdf.NewGraph()
	syntax, err := recognise(source)
	if err == nil {
		err = syntax.parse(source, graph)
	}
	return rdf.NewIndex(graph), err
}

func TestW3CSuites(t *testing.T) {
	files, count := readSuites(t), 0
	for _, suite := range []string{"rdf-turtle", "rdf-n-triples", "rdf-xml"} {
		m, err := files.parse(suiteBase + suite + "/manifest.ttl")
		if err != nil {
			t.Fatal(err)
		}
		entries, action, result := m.IRI(manifest+"entries"), m.IRI(manifest+"action"), m.IRI(manifest+"result")
		list := m.Triples[slices.IndexFunc(m.Triples, func(t rdf.Triple) bool { return t.Predicate == entries })].Object
		for test := range m.Items(list) {
			count++
			input := m.Name(m.Value(test, action))
			got, err := files.parse(input)
			if strings.Contains(m.Name(m.Value(test, rdf.Type)), "Negative") {
				if refusal, ok := errors.AsType[*fault.Error](err); !ok || refusal.Line == 0 {
					t.Errorf("%s: want an error with a line, got %v", input, err)
				}
			} else if err != nil {
				t.Errorf("%s: %v", input, err)
			} else if expected := m.Value(test, result); expected != rdf.None {
				want, err := files.parse(m.Name(expected))
				if err != nil || !slices.Equal(statements(got), statements(want)) {
					t.Errorf("%s: %v\ngot  %q\nwant %q", input, err, statements(got), statements(want))
				}
			}
		}
	}
	if count != 549 {
		t.Errorf("ran %d tests, want 549", count)
	}
}

var colourSeed = maphash.MakeSeed()

// statements lists a graph's triples, with each blank node named after all that surrounds it.
func statements(g *rdf.Index) []string {
	colours := map[rdf.Node]uint64{}
	show := func(n rdf.Node) string {
		switch {
		case n.IsLiteral():
			literal := g.Literal(n)
			return fmt.Sprintf("%q@%s^^%s", literal.Text, strings.ToLower(literal.Language), g.Name(literal.Datatype))
		case g.IsBlank(n):
			return fmt.Sprint("_:", colours[n])
		}
		return g.Name(n)
	}
	var lines []string
	for range 12 {
		lines = lines[:0]
		next := map[rdf.Node]uint64{}
		for _, t := range g.Triples {
			line := show(t.Subject) + " " + show(t.Predicate) + " " + show(t.Object)
			lines = append(lines, line)
			next[t.Subject] += maphash.String(colourSeed, "from "+line)
			next[t.Object] += maphash.String(colourSeed, "to "+line)
		}
		colours = next
	}
	slices.Sort(lines)
	return slices.Compact(lines)
}
