package lexicon_test

import (
	"strings"
	"testing"

	"pgregory.net/rapid"

	"espalier/internal/ontology"
	"espalier/internal/ontology/lexicon"
)

func TestVariantsShareAKey(t *testing.T) {
	for _, pair := range [][2]string{
		{"Snowy Owl", "snowy owl"}, {"Crohn’s disease", "Crohn disease"}, {"β-carotene", "beta carotene"},
		{"Sjögren's syndrome", "sjogren syndrome"}, {"anaemia", "anemia"}, {"tumour", "tumor"}, {"U.S.", "US"},
		{"type II diabetes", "type 2 diabetes"}, {"The Gambia", "Gambia"}, {"grey seal", "gray seal"},
	} {
		if a, b := lexicon.Key(pair[0]), lexicon.Key(pair[1]); a != b {
			t.Errorf("%q and %q have the keys %q and %q", pair[0], pair[1], a, b)
		}
	}
}

func TestOtherNamesStayApart(t *testing.T) {
	for _, pair := range [][2]string{{"ALL", "all"}, {"As", "as"}, {"C++", "C#"}, {"canoe", "cane"}, {"vitamin A", "vitamin C"}} {
		if lexicon.Key(pair[0]) == lexicon.Key(pair[1]) {
			t.Errorf("%q and %q share a key", pair[0], pair[1])
		}
	}
}

func TestKeyIgnoresSpacing(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		a, b := rapid.StringMatching(`[a-zé]{3,9}`).Draw(t, "a"), rapid.StringMatching(`[a-zé]{3,9}`).Draw(t, "b")
		gap := rapid.SampledFrom([]string{"  ", "-", "\u00a0", "\n", "_"}).Draw(t, "gap")
		if lexicon.Key(a+gap+b) != lexicon.Key(a+" "+b) {
			t.Fatal("the keys differ")
		}
	})
}

func garden() *ontology.Ontology {
	return &ontology.Ontology{Terms: []ontology.Term{
		{Label: "Birds"},
		{Label: "crane", Parents: []ontology.TermID{0}},
		{Label: "heron", Parents: []ontology.TermID{0}, Synonyms: []ontology.Synonym{
			{Text: "hernshaw"}, {Text: "wader", Scope: ontology.Broad},
		}},
		{Label: "obsolete marsh fowl", Obsolete: true, ReplacedBy: []ontology.TermID{2}},
		{Label: "roc", Obsolete: true},
	}}
}

func TestTerm(t *testing.T) {
	names := lexicon.New(garden())
	for name, want := range map[string]ontology.TermID{"bird": 0, "Hernshaw": 2, "marsh fowl": 2, "wader": -1, "roc": -1} {
		if id, found := names.Term(lexicon.Key(name)); found != (want >= 0) || found && id != want {
			t.Errorf("%q gives term %d, %v; want %d", name, id, found, want)
		}
	}
}

func TestALatinPluralFindsItsTerm(t *testing.T) {
	for label, plural := range map[string]string{
		"mycorrhiza": "mycorrhizae", "apical paraphysis": "apical paraphyses", "haustorellum": "haustorella", "ostiolus": "ostioli",
	} {
		if _, found := lexicon.New(&ontology.Ontology{Terms: []ontology.Term{{Label: label}}}).Term(lexicon.SingularKey(plural)); !found {
			t.Errorf("%q does not find %q", plural, label)
		}
	}
}

func TestBritishSpellingsShareAKey(t *testing.T) {
	for british, american := range map[string]string{
		"oesophageal varices": "esophageal varices", "hypokalaemia": "hypokalemia", "haemangioblastoma": "hemangioblastoma",
		"centre of mass": "center of mass", "polymerisation": "polymerization", "aluminium sulphate": "aluminum sulfate",
		"labelled antibody": "labeled antibody", "oxidising agent": "oxidizing agent", "slime mould": "slime mold",
	} {
		if a, b := lexicon.Key(british), lexicon.Key(american); a != b {
			t.Errorf("the keys are %q and %q", a, b)
		}
	}
}

func TestOnlyLabelsAndExactSynonymsNameATerm(t *testing.T) {
	names := lexicon.New(&ontology.Ontology{Terms: []ontology.Term{
		{Label: "Leukemia, Myeloid, Acute"},
		{Label: "ataxia, episodic, type 2", Synonyms: []ontology.Synonym{{Text: "vertigo", Scope: ontology.Related}}},
		{Label: "Acids, Fatty"},
		{Label: "hand, foot and mouth disease"},
	}})
	for name, want := range map[string]ontology.TermID{
		"acute myeloid leukaemia": 0, "episodic ataxia type 2": 1, "vertigo": -1, "fatty acid": 2, "foot and mouth disease hand": -1,
	} {
		if id, found := names.Term(lexicon.Key(name)); found != (want >= 0) || found && id != want {
			t.Errorf("%q gives term %d, %v; want %d", name, id, found, want)
		}
	}
}

func TestNeighboursChooseTheSense(t *testing.T) {
	if sense := lexicon.New(garden()).Senses(1)[0]; sense.Lexname() != "noun.animal" {
		t.Errorf("a crane under Birds is %s", sense.Name())
	}
}

func TestSynonymsThatManyTermsHaveAreGivenToTheirLike(t *testing.T) {
	ont := &ontology.Ontology{Terms: []ontology.Term{{Label: "movement disease"}, {Label: "skin cancer"}}}
	for organ := range strings.FieldsSeq("eye ear bone lung liver heart blood nail") {
		ont.Terms = append(ont.Terms,
			ontology.Term{Label: organ + " disease", Synonyms: []ontology.Synonym{{Text: organ + " disorder"}}},
			ontology.Term{Label: organ + " cancer", Synonyms: []ontology.Synonym{{Text: organ + " tumor"}}})
	}
	ont.Terms = append(ont.Terms, ontology.Term{Label: "brain cancer"}, ontology.Term{Label: "brain tumor"},
		ontology.Term{Label: "spine cancer"}, ontology.Term{Label: "spine tumor"})
	names := lexicon.New(ont)
	if id, found := names.Term("movement disorder"); !found || id != 0 {
		t.Errorf("movement disorder gives %d, %v", id, found)
	}
	if _, found := names.Term("skin tumor"); found {
		t.Error("a skin tumor is taken for a skin cancer, though the ontology keeps tumors and cancers apart")
	}
}

func TestSingular(t *testing.T) {
	for noun, want := range map[string]string{
		"cells": "cell", "movies": "movie", "bacteria": "bacterium", "species": "species", "subspecies": "subspecies",
		"lithofacies": "lithofacies", "series": "series",
	} {
		if got := lexicon.Singular(noun); got != want {
			t.Errorf("%s gives %s, want %s", noun, got, want)
		}
	}
}
