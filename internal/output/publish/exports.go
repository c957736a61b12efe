package publish

import (
	"io"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"sync"
)

// exportMarks matches the start of a file in any format that espalier writes, even after a spreadsheet has saved it.
var exportMarks = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(strings.Join([]string{
		`https://espalier\.example/`,                          // the vocabulary of a module
		`/additions(-\d+)?(/scheme>|>|"|\r?\n)`,               // a module's own IRI
		`editorialNote ".*\(\w+, confidence `,                 // SKOS
		`#mapping_tool: Espalier`,                             // SSSOM
		`\Acreate (node|edge|\w+ synonym) |\Aadd definition `, // KGCL
		`\nID,LABEL,`,                 // a ROBOT template
		`\Airi:ID,|\A:START_ID`,       // Neo4j
		`\A\{"id":"f\w{11}","kind":"`, // facts as JSON Lines
		`\A\W*id\W+decision\W`,        // facts or decisions as a table
		`\A\W*term\W+parent\W+synonyms\W+definition\W+documents\W`,
		`\Aontology\tterm\tparent\tparent_id\t`, // requests
	}, "|"))
})

// dataOpening matches first bytes that an export has and prose does not.
var dataOpening = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`\A(@prefix |<\?xml |format-version: |#curie_map:|\{|Id,Label,|id\t|ontology\t|` +
		`create (node \S+ '|edge \S*:\S+ \S*:|\w+ synonym ')|add definition ')`)
})

// IsExport reports whether a file is one that espalier has written, and so is no document. It only opens data files
// and plain text.
func IsExport(path string) bool {
	switch strings.ToLower(filepath.Ext(path)) {
	case ".ttl", ".owl", ".rdf", ".obo", ".kgcl", ".csv", ".tsv", ".json":
		return exportMarks().Match(headOf(path))
	case ".jsonl":
		// A corpus may quote anything, so only the first bytes count.
		head := headOf(path)
		return exportMarks().Match(head[:min(len(head), len(`{"id":"f12345678901","kind":"`))])
	case ".txt":
		// So may prose, so the file must also open as data does.
		head := headOf(path)
		return dataOpening().Match(head) && exportMarks().Match(head)
	}
	return false
}

var decisionsHeader = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`\A\W*id\W+decision\W+kind\W`) })

// holdsDecisions reports whether a file is a table of exported decisions.
func holdsDecisions(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.Mode().IsRegular() && decisionsHeader().Match(headOf(path))
}

// headOf gives the start of a file, or nothing if it cannot be read: using the file will then say what is wrong.
func headOf(path string) []byte {
	file, err := os.Open(path)
	if err != nil {
		return nil
	}
	defer file.Close()
	const start = 8 << 10
	head, _ := io.ReadAll(io.LimitReader(file, start))
	return head
}
