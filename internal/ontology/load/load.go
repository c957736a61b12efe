// Package load reads ontology files of any syntax, with their imports, into one model. It never uses the network.
package load

import (
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"espalier/internal/base/textfile"
	"espalier/internal/ontology"
	"espalier/internal/ontology/idranges"
	"espalier/internal/ontology/interpret"
	"espalier/internal/ontology/rdf"
)

type loader struct {
	graph *rdf.Graph
	files []ontology.File
	// paths and names hold the files that were read, and the IRIs that they go by.
	paths, names map[string]bool
	imports      []request
	folders      map[string]*folder
	// inlined holds the imports that a file describes itself, as modules joined end to end do.
	inlined map[string]bool
	// namesFiles says that a file spells out file: IRIs, which are then the author's own.
	namesFiles bool
}

// request is an import, and the file that asks for it.
type request struct{ iri, importer string }

func newLoader() *loader {
	return &loader{
		graph: rdf.NewLeanGraph(), paths: map[string]bool{}, names: map[string]bool{}, inlined: map[string]bool{},
		folders: map[string]*folder{},
	}
}

// Outline reads a text as the file at a path, without its imports, and notes where its statements stand. It gives the syntax too.
func Outline(path, text string) (*rdf.Graph, string, error) {
	l := newLoader()
	l.graph.Passages = []rdf.Passage{}
	absolute, err := filepath.Abs(path)
	if err != nil {
		return nil, "", textfile.Fault(path, err)
	}
	if _, err := l.parse(rdf.Source{Path: path, Text: text, Base: textfile.URL(absolute)}); err != nil {
		return nil, "", err
	}
	l.hidePaths()
	return l.graph, l.files[0].Syntax, nil
}

// Files reads ontologies and what they import. New terms will follow the style of the first.
func Files(paths ...string) (*ontology.Ontology, error) {
	l := newLoader()
	var given []interpret.Given
	for _, path := range paths {
		first := len(l.graph.Triples)
		declared, err := l.read(path)
		if err != nil {
			return nil, err
		}
		if idranges.AreIn(l.graph, l.graph.Triples[first:]) {
			continue
		}
		isTable := l.files[len(l.files)-1].Syntax == Table
		given = append(given, interpret.Given{Triples: l.graph.Triples[first:], IRIs: declared, Table: isTable})
	}
	missing, err := l.readImports()
	if err != nil {
		return nil, err
	}
	hide := l.hidePaths()
	var iris []string
	for _, file := range given {
		for i, iri := range file.IRIs {
			file.IRIs[i] = hide(iri)
		}
		iris = append(iris, file.IRIs...)
	}
	model, err := interpret.Graph(l.graph, given)
	if err != nil {
		return nil, textfile.Fault(paths[0], err)
	}
	model.Files, model.MissingImports = l.files, missing
	listed := map[string]bool{}
	for _, iri := range iris {
		if !listed[iri] {
			listed[iri] = true
			model.IRIs = append(model.IRIs, iri)
		}
	}
	return model, nil
}

// read parses a file unless it has been, notes its imports, and gives the IRIs of the ontologies that it declares.
func (l *loader) read(path string) ([]string, error) {
	absolute, err := filepath.Abs(path)
	if err != nil {
		return nil, textfile.Fault(path, err)
	}
	if l.paths[absolute] {
		return nil, nil
	}
	l.paths[absolute] = true
	text, err := textfile.Read(path)
	if err != nil {
		return nil, err
	}
	return l.parse(rdf.Source{Path: path, Text: text, Base: textfile.URL(absolute)})
}

func (l *loader) parse(source rdf.Source) ([]string, error) {
	path, text, first := source.Path, source.Text, len(l.graph.Triples)
	syntax, err := recognise(source)
	if err != nil {
		return nil, err
	}
	l.graph.Expect(len(text))
	if err := syntax.parse(source, l.graph); err != nil {
		return nil, err
	}
	h := readHeader(l.graph, l.graph.Triples[first:])
	l.files = append(l.files, ontology.File{Path: path, Syntax: syntax.name, IRIs: slices.Clone(h.iris)})
	l.namesFiles = l.namesFiles || strings.Contains(text, "file:/")
	for _, iri := range h.inlined {
		l.inlined[canonical(iri)] = true
	}
	for _, name := range slices.Concat(h.iris, h.versions) {
		l.names[canonical(name)] = true
	}
	for _, iri := range h.imports {
		l.imports = append(l.imports, request{iri, path})
	}
	return h.iris, nil
}

func (l *loader) readImports() (missing []string, err error) {
	unresolved := map[string]bool{}
	for i := 0; i < len(l.imports); i++ { //nolint:intrange // Each file may add more.
		next := l.imports[i]
		if l.names[canonical(next.iri)] {
			continue
		}
		path, err := l.locate(next)
		if err != nil {
			return nil, err
		}
		if path == "" {
			unresolved[next.iri] = true
			continue
		}
		l.names[canonical(next.iri)] = true
		count := len(l.files)
		if _, err := l.read(path); err != nil {
			return nil, err
		}
		if len(l.files) > count && !slices.Contains(l.files[count].IRIs, next.iri) {
			l.files[count].IRIs = append(l.files[count].IRIs, next.iri)
		}
	}
	maps.DeleteFunc(unresolved, func(iri string, _ bool) bool { return l.names[canonical(iri)] || l.inlined[canonical(iri)] })
	return slices.Sorted(maps.Keys(unresolved)), nil
}

// header is what a file says of itself.
type header struct{ iris, versions, imports, inlined []string }

func readHeader(graph *rdf.Graph, triples []rdf.Triple) header {
	var h header
	for _, t := range triples {
		switch {
		case t.Predicate == rdf.Type && t.Object == rdf.Ontology && graph.Name(t.Subject) != "":
			h.iris = append(h.iris, graph.Name(t.Subject))
		case t.Predicate == rdf.VersionIRI && graph.Name(t.Object) != "":
			h.versions = append(h.versions, graph.Name(t.Object))
		case t.Predicate == rdf.Imports && graph.Name(t.Object) != "":
			h.imports = append(h.imports, graph.Name(t.Object))
		}
	}
	// Some tools write a header for each import too.
	imported := map[string]bool{}
	for _, iri := range h.imports {
		imported[iri] = true
	}
	h.inlined = describedAmong(graph, triples, imported)
	if own := slices.DeleteFunc(slices.Clone(h.iris), func(iri string) bool { return imported[iri] }); len(own) > 0 {
		h.iris = own
	}
	return h
}

// describedAmong gives those of some ontologies that the triples say more of than that they exist.
func describedAmong(graph *rdf.Graph, triples []rdf.Triple, iris map[string]bool) []string {
	if len(iris) == 0 {
		return nil
	}
	declared := map[string]string{}
	for _, t := range triples {
		if iri := graph.Name(t.Subject); t.Object == rdf.Ontology && iris[iri] {
			declared[canonical(iri)] = iri
		}
	}
	var described []string
	for i := 0; i < len(triples) && len(declared) > 0; i++ {
		t := triples[i]
		name := graph.Name(t.Subject)
		if t.Predicate == rdf.SubClassOf {
			name, _ = rdf.Split(name)
		}
		if iri, found := declared[canonical(name)]; found && t.Predicate != rdf.Type {
			described = append(described, iri)
			delete(declared, canonical(name))
		}
	}
	return described
}

// canonical drops the last character that authors add to an ontology's IRI or leave off at will.
func canonical(iri string) string { return strings.TrimRight(iri, "#/") }
