package export

import (
	"errors"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"
	"strings"

	"espalier/internal/base/atomicfile"
	"espalier/internal/base/textfile"
	"espalier/internal/ontology"
	"espalier/internal/output/change"
)

// Catalog is the name of the file in which Protégé and ROBOT look up imports.
const Catalog = "catalog-v001.xml"

const catalogStart = `<?xml version="1.0" encoding="UTF-8"?>
<!-- Written by Espalier, so that additions.ttl imports your own files. Remove this line to keep your edits. -->
<catalog prefer="public" xmlns="urn:oasis:names:tc:entity:xmlns:xml:catalog">
`

// WriteCatalog tells OWL tools where the imports of a module in a folder are. It leaves alone a catalog that is not its own.
func WriteCatalog(folder string, header ontology.Header) error {
	folder, err := filepath.Abs(folder)
	if err != nil {
		return err
	}
	var entries strings.Builder
	for _, file := range header.Files {
		address := textfile.URL(file.Path)
		if relative, err := filepath.Rel(folder, file.Path); err == nil {
			address = (&url.URL{Path: filepath.ToSlash(relative)}).String()
		}
		for _, iri := range file.IRIs {
			entries.WriteString(`  <uri name="` + change.EscapeXML(iri) + `" uri="` + change.EscapeXML(address) + "\"/>\n")
		}
	}
	path, content := filepath.Join(folder, Catalog), catalogStart+entries.String()+"</catalog>\n"
	old, err := os.ReadFile(path)
	switch {
	case errors.Is(err, fs.ErrNotExist) && entries.Len() == 0:
		return nil
	case err == nil && (string(old) == content || !strings.HasPrefix(string(old), catalogStart)):
		return nil
	case err != nil && !errors.Is(err, fs.ErrNotExist):
		return textfile.Fault(path, err)
	}
	return atomicfile.WriteBytes(path, []byte(content))
}
