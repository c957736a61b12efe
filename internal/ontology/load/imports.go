package load

import (
	"cmp"
	"encoding/xml"
	"errors"
	"io"
	"net/url"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"espalier/internal/base/fault"
	"espalier/internal/base/textfile"
	"espalier/internal/ontology/rdf"
)

const (
	catalogName = "catalog-v001.xml"
	// headerSize is how much of a neighbouring file is searched for its ontology's IRI.
	headerSize = 1 << 16
)

// folder is what a folder offers to imports.
type folder struct {
	catalog map[string]string
	// files holds the paths of its ontology files.
	files []string
	// declared maps each file to the IRIs that it goes by. It is filled when first needed.
	declared map[string][]string
}

// locate gives the path of the file that supplies an import, or nothing.
func (l *loader) locate(r request) (string, error) {
	// An imported file's own imports are listed in the catalog beside the file that the user named.
	var near []*folder
	for _, importer := range []string{l.files[0].Path, r.importer} {
		f, err := l.folder(filepath.Dir(importer))
		if err != nil {
			return "", err
		}
		if mapped := f.catalog[canonical(r.iri)]; isFile(mapped) {
			return mapped, nil
		}
		near = append(near, f)
	}
	if local := localPath(r.iri); isFile(local) && hasOntologyExtension(local) {
		return local, nil
	}
	for _, f := range slices.Backward(near) {
		if found := f.find(canonical(r.iri), l.isRead); found != "" {
			return found, nil
		}
	}
	return "", nil
}

func (l *loader) isRead(file string) bool {
	absolute, err := filepath.Abs(file)
	return err == nil && l.paths[absolute]
}

// find prefers a file that declares the IRI, then one that is named as the IRI ends.
func (f *folder) find(iri string, isRead func(string) bool) string {
	namesake := ""
	for _, file := range f.files {
		if isRead(file) {
			continue
		}
		if _, known := f.declared[file]; !known {
			f.declared[file] = declaredIRIs(file)
		}
		if slices.Contains(f.declared[file], iri) {
			return file
		}
		if name := filepath.Base(file); name == path.Base(iri) || namesake == "" && stem(name) == stem(path.Base(iri)) {
			namesake = file
		}
	}
	return namesake
}

// declaredIRIs parses the beginning of a file. The error at the cut, or any other, only ends the search.
func declaredIRIs(file string) []string {
	content, err := textfile.Open(file)
	if err != nil {
		return nil
	}
	defer content.Close()
	head, _ := io.ReadAll(io.LimitReader(content, headerSize))
	source := rdf.Source{Path: file, Text: strings.TrimPrefix(textfile.Decode(head, ""), textfile.BOM), Base: textfile.URL(file)}
	syntax, err := recognise(source)
	if err != nil {
		return nil
	}
	graph := rdf.NewLeanGraph()
	_ = syntax.parse(source, graph)
	h := readHeader(graph, graph.Triples)
	iris := slices.Concat(h.iris, h.versions)
	for i, iri := range iris {
		iris[i] = canonical(iri)
	}
	return iris
}

func (l *loader) folder(name string) (*folder, error) {
	if f, known := l.folders[name]; known {
		return f, nil
	}
	catalog, err := readCatalog(filepath.Join(name, catalogName))
	if err != nil {
		return nil, err
	}
	f := &folder{catalog: catalog, declared: map[string][]string{}}
	for _, place := range []string{name, filepath.Join(name, "imports")} {
		entries, _ := os.ReadDir(place) // A folder that cannot be listed offers nothing.
		for _, entry := range entries {
			if file := filepath.Join(place, entry.Name()); hasOntologyExtension(file) && isFile(file) {
				f.files = append(f.files, file)
			}
		}
	}
	l.folders[name] = f
	return f, nil
}

// readCatalog maps IRIs to paths. Like Protégé and ROBOT, it reads the uri elements at any depth.
func readCatalog(file string) (map[string]string, error) {
	if !isFile(file) {
		return nil, nil
	}
	text, err := textfile.Read(file)
	if err != nil {
		return nil, err
	}
	catalog := map[string]string{}
	decoder := xml.NewDecoder(strings.NewReader(text))
	decoder.CharsetReader = func(_ string, decoded io.Reader) (io.Reader, error) { return decoded, nil }
	for {
		token, err := decoder.Token()
		if errors.Is(err, io.EOF) {
			return catalog, nil
		}
		var entry struct {
			Name string `xml:"name,attr"`
			URI  string `xml:"uri,attr"`
		}
		if start, ok := token.(xml.StartElement); ok && start.Name.Local == "uri" {
			err = decoder.DecodeElement(&entry, &start)
			name := canonical(entry.Name)
			catalog[name] = cmp.Or(catalog[name], catalogPath(filepath.Dir(file), entry.URI))
		}
		if err != nil {
			line, _ := decoder.InputPos()
			return nil, &fault.Error{File: file, Line: line, Message: err.Error(), Remedy: "mend the catalog, or remove it"}
		}
	}
}

func catalogPath(folder, uri string) string {
	if rdf.IsAbsolute(uri) {
		return localPath(uri)
	}
	if decoded, err := url.PathUnescape(uri); err == nil {
		uri = decoded
	}
	if filepath.IsAbs(uri) {
		return uri
	}
	return filepath.Join(folder, filepath.FromSlash(uri))
}

// localPath gives the path of a file: IRI on this machine, or nothing.
func localPath(iri string) string {
	parsed, err := url.Parse(iri)
	if err != nil || parsed.Scheme != "file" || parsed.Host != "" || strings.HasPrefix(parsed.Path, "//") {
		return ""
	}
	if drive := strings.TrimPrefix(parsed.Path, "/"); filepath.VolumeName(drive) != "" {
		return filepath.FromSlash(drive)
	}
	return filepath.FromSlash(parsed.Path)
}

func isFile(name string) bool {
	info, err := os.Stat(name)
	return err == nil && info.Mode().IsRegular()
}

func uncompressed(name string) string {
	return strings.TrimSuffix(strings.TrimSuffix(strings.ToLower(name), ".gz"), ".zst")
}

func extension(name string) string { return filepath.Ext(uncompressed(name)) }

func stem(name string) string {
	if !hasOntologyExtension(name) {
		return strings.ToLower(name)
	}
	return strings.TrimSuffix(uncompressed(name), extension(name))
}

func hasOntologyExtension(name string) bool {
	switch extension(name) {
	case ".owl", ".ttl", ".nt", ".n3", ".rdf", ".rdfs", ".xml", ".owx", ".ofn", ".omn", ".obo", ".jsonld", ".skos":
		return true
	}
	return false
}
