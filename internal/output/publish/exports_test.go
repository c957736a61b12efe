package publish

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"espalier/internal/fact"
	"espalier/internal/fact/facttest"
	"espalier/internal/output/export"
	"espalier/internal/store"
)

func TestNothingThatIsWrittenIsADocument(t *testing.T) {
	written := map[string]string{}
	for _, format := range export.Formats() {
		var text strings.Builder
		if format != export.Neo4j {
			if err := export.Write(&text, format, facttest.Zoo(), export.Options{}); err != nil {
				t.Fatal(err)
			}
			written[format] = text.String()
			continue
		}
		nodes, relationships, err := export.WriteNeo4j(t.TempDir(), facttest.Zoo(), export.Options{})
		for _, path := range []string{nodes, relationships} {
			content, _ := os.ReadFile(path)
			if written[filepath.Base(path)] = string(content); err != nil {
				t.Fatal(err)
			}
		}
	}
	for _, name := range names {
		var text strings.Builder
		if err := fill(&text, name, &fact.Result{Facts: facttest.Zoo().Facts, Terms: facttest.Zoo().Terms}, store.Run{}); err != nil {
			t.Fatal(err)
		}
		written[name] = text.String()
	}
	written["from a spreadsheet"] = "\uFEFF\"" + strings.NewReplacer("\t", `";"`, "\n", "\"\r\n\"").Replace(written[TermsTSV])
	written["in UTF-16"], _ = unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(written[FactsTSV])
	written["in Markdown"] = "```turtle\n" + written[Module] + "```\n"
	for name, text := range written {
		if !IsNoDocument([]byte(text[:min(len(text), 4096)])) {
			t.Errorf("%s would be read: %.80q", name, text)
		}
	}
}

func TestNoExportHoldsAControlCharacter(t *testing.T) {
	result := facttest.Zoo()
	result.Facts[0].Evidence[0].Sentence += "\x00\x1b[2J\u009b"
	for _, format := range export.Formats() {
		var text strings.Builder
		if format == export.Neo4j || format == "jsonl" || format == "obographs" { // JSON keeps the sentence as it is.
			continue
		}
		if err := export.Write(&text, format, result, export.Options{}); err != nil || strings.ContainsAny(text.String(), "\x00\x1b\u009b") {
			t.Errorf("%s holds one, or fails: %v", format, err)
		}
	}
}

func TestOntologiesAreNoDocumentsButProseAboutThemIs(t *testing.T) {
	for text, want := range map[string]bool{
		"# Garden\n\nPREFIX : <http://example.org/>\n":                       true,
		"<http://a/b> <http://a/c> \"d\" .\n":                                true,
		"<?xml version=\"1.0\"?>\n<!DOCTYPE rdf:RDF [\n":                     true,
		"Prefix(:=<http://example.org/>)\n":                                  true,
		"Prefix: : <http://example.org/>\n":                                  true,
		"create edge garden:Fig rdfs:subClassOf garden:Fruit\n":              true,
		"id,decision,rename\nfabc,accept,fig\n":                              true,
		"id,decision,text\n1,upheld,The court found so.\n":                   false,
		"id,label,text\n1,fruit,Figs ripen.\n":                               false,
		`{"id":"f12345678901","text":"Figs ripen."}`:                         false,
		"create node objects before you start the cluster.\n":                false,
		"Ontology: the study of being.\n":                                    false,
		"Prefix (grammar): a part of a word.\n":                              false,
		"# Prefixes\n\nWrite this:\n\n@prefix : <http://example.org/> .\n":   false,
		"<!doctype html><!-- <rdf:RDF xmlns=\"x\"> --><title>Espalier trees": false,
		"": false,
	} {
		if got := IsNoDocument([]byte(text)); got != want {
			t.Errorf("%q: got %v, want %v", text, got, want)
		}
	}
}
