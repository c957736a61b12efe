package naming_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"espalier/internal/ontology"
	"espalier/internal/ontology/lexicon"
	"espalier/internal/ontology/load"
	"espalier/internal/ontology/ontologytest"
	"espalier/internal/weigh/naming"
)

func anatomy(t *testing.T) *ontology.Ontology {
	t.Helper()
	var obo strings.Builder
	obo.WriteString("format-version: 1.2\nontology: t\n\n[Typedef]\nid: part_of\nname: part of\n\n[Typedef]\nid: supplies\nname: supplies\n")
	term := func(name string, lines ...string) {
		fmt.Fprintf(&obo, "\n[Term]\nid: T:%s\nname: %s\n%s\n", strings.ReplaceAll(name, " ", "_"), name, strings.Join(lines, "\n"))
	}
	for name := range strings.FieldsSeq("organ shape epithelium artery lining tubule") {
		term(name)
	}
	term("cecum", "is_a: T:organ")
	term("cuboid", "is_a: T:shape")
	for i, organ := range strings.Fields("lung skin liver kidney") {
		term(organ, "is_a: T:organ")
		term(organ+" epithelium", "intersection_of: T:epithelium", "intersection_of: part_of T:"+organ)
		term("artery of "+organ, "is_a: T:artery", "relationship: supplies T:"+organ)
		term(strings.Fields("coat wall film sheath")[i]+" of "+organ, "is_a: T:lining", "relationship: part_of T:"+organ)
		term("renal "+strings.Fields("proximal distal straight thin")[i]+" tubule", "is_a: T:tubule", "relationship: part_of T:kidney")
		term("duct "+strings.Fields("entry exit loop bend")[i]+" tubule", "is_a: T:tubule", "relationship: part_of T:liver")
		shape := strings.Fields("column scale dome wedge")[i]
		term(shape, "is_a: T:shape")
		term(shape+" epithelium", "is_a: T:epithelium")
	}
	ont, err := load.Files(ontologytest.Save(t, "anatomy.obo", obo.String()))
	if err != nil {
		t.Fatal(err)
	}
	return ont
}

func TestNamesGiveRelations(t *testing.T) {
	ont := anatomy(t)
	patterns := naming.New(ont, lexicon.New(ont))
	for _, c := range [][3]string{
		{"cecum epithelium", "epithelium", "part of cecum"},
		{"cuboid epithelium", "epithelium", ""}, // Only an epithelium that is named after an organ is part of it.
		{"artery of the cecum", "artery", "supplies cecum"},
		{"membrane of cecum", "lining", "part of cecum"},
		{"renal connecting tubule", "tubule", "part of kidney"},
		{"duct side tubule", "tubule", ""},               // A duct is a thing of its own, and no word for the liver.
		{"upper lung epithelium", "lung epithelium", ""}, // It inherits the relation.
		{"cecum tubule", "tubule", ""},
		{"artery of cuboid", "artery", ""},
	} {
		parent := slices.IndexFunc(ont.Terms, func(term ontology.Term) bool { return term.Label == c[1] })
		relations, err := patterns.Relations(t.Context(), c[0], []ontology.TermID{ontology.TermID(parent)})
		if err != nil {
			t.Fatal(err)
		}
		var got []string
		for _, r := range relations {
			got = append(got, ont.Properties[r.Property].Label+" "+ont.Terms[r.Object].Label)
			t.Log(r.Reason)
		}
		if strings.Join(got, "; ") != c[2] {
			t.Errorf("%s: got %q, want %q", c[0], got, c[2])
		}
	}
}
