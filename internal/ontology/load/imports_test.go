package load

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestImports(t *testing.T) {
	folder := t.TempDir()
	module := func(name string, imports ...string) string {
		text := prefixes + "<http://example.org/" + name + "> a owl:Ontology . :" + name + " a owl:Class .\n"
		for _, iri := range imports {
			text += "<http://example.org/" + name + "> owl:imports <" + iri + "> .\n"
		}
		return text
	}
	for name, text := range map[string]string{
		"main.ttl": module("main", "http://example.org/listed", "http://example.org/declared#", "http://example.org/v2/named.owl",
			"far/relative.ttl", "http://example.org/absent", "http://example.org/moved"),
		"catalog-v001.xml": `<catalog><group><uri name="http://example.org/listed" uri="far/my%20file.ttl"/></group>
			<uri name="http://example.org/deep" uri="far/away/1.ttl"/><uri name="http://example.org/moved" uri="gone.ttl"/></catalog>`,
		"far/my file.ttl":     module("listed", "http://example.org/deep", "http://example.org/main"),
		"far/away/1.ttl":      module("deep"),
		"far/relative.ttl":    module("relative"),
		"imports/unalike.owl": module("declared"),
		"named.obo":           "[Term]\nid: EX:1\nname: named\n",
		"unrelated.ttl":       module("unrelated"),
		"broken.ttl":          "@prefix",
	} {
		path := filepath.Join(folder, name)
		if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	ont := mustLoad(t, filepath.Join(folder, "main.ttl"))
	if got := outline(ont); got != "declared; deep; listed; main; relative; named" || len(ont.Files) != 6 {
		t.Errorf("got %s from %v", got, ont.Files)
	}
	if got := strings.Join(ont.MissingImports, " "); got != "http://example.org/absent http://example.org/moved" {
		t.Errorf("missing: %s", got)
	}
	if got := strings.Join(ont.IRIs, " "); got != "http://example.org/main" {
		t.Errorf("IRIs: %s", got)
	}
}
