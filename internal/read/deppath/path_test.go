package deppath

import (
	"slices"
	"strconv"
	"strings"
	"testing"

	"espalier/internal/engine/prolog"
	lang "espalier/internal/language"
	"espalier/internal/read/observation"
)

// parse reads words written lemma/tag/head/relation, with heads counted from 1, and gives the paths between A and B.
func parse(t *testing.T, text string) observation.Paths {
	t.Helper()
	var tokens []lang.Token
	names := make([]observation.PathName, 2)
	for i, word := range strings.Fields(text) {
		parts := strings.Split(word, "/")
		head, _ := strconv.Atoi(parts[2])
		token := lang.Token{Form: parts[0], Lemma: parts[0], Head: int32(head - 1)}
		for token.Tag.String() != parts[1] {
			token.Tag++
		}
		for token.Dep.String() != parts[3] {
			token.Dep++
		}
		if end := slices.Index([]string{"A", "B"}, parts[0]); end >= 0 {
			names[end] = observation.PathName{Mention: observation.Mention{Name: parts[0]}, Word: int32(i)}
		}
		tokens = append(tokens, token)
	}
	var tree lang.Tree
	tree.Reset(tokens)
	return Build(&tree, names)
}

const active = "A/NN/2/nsubj eat/VBZ/0/root B/NN/2/obj"

func TestWordingsShareAPath(t *testing.T) {
	for _, text := range []string{
		active,
		"B/NN/3/nsubj:pass be/VBZ/3/aux:pass eat/VBN/0/root by/IN/5/case A/NN/3/obl:agent",
		"B/NN/0/root eat/VBN/1/acl by/IN/4/case A/NN/2/obl",
		"A/NN/0/root which/WDT/3/nsubj eat/VBZ/1/acl:relcl B/NN/3/obj",
		"A/NN/2/nsubj find/VBZ/0/root and/CC/4/cc eat/VBZ/2/conj B/NN/4/obj",
		"A/NN/2/nsubj like/VBZ/0/root to/TO/4/mark eat/VB/2/xcomp B/NN/4/obj",
		"cat/NN/4/nsubj and/CC/3/cc A/NN/1/conj eat/VBP/0/root seed/NN/4/obj such/JJ/8/case as/IN/6/fixed B/NN/5/nmod",
	} {
		paths := parse(t, text)
		if path, _ := Find(&paths, 0, 1, MaxSteps); path.String() != "A <subject- eat -object> B" {
			t.Errorf("%s gives %v", text, path.String())
		}
	}
}

func TestDeniedPathsAreNoStatements(t *testing.T) {
	for text, want := range map[string]int{
		active: 2,
		"A/NN/4/nsubj do/VBZ/4/aux not/RB/4/advmod eat/VB/0/root B/NN/4/obj": 0,
		"A/NN/2/nsubj eat/VBZ/0/root no/DT/4/det B/NN/2/obj":                 0,
	} {
		paths := parse(t, text)
		if got := slices.Collect(Statements(&paths, func(int, int) bool { return true })); len(got) != want {
			t.Errorf("%s gives %v", text, got)
		}
	}
}

func TestPredicatesDescribeAPath(t *testing.T) {
	paths := parse(t, active)
	path, _ := Find(&paths, 0, 1, MaxSteps)
	program := prolog.NewProgram()
	Define(program, func(*prolog.Call, int) *Path { return &path })
	for text, want := range map[string]bool{
		"w_dep(V, subject, 0), w_dep(V, object, 2), w_lemma(V, eat), w_class(V, verb)": true,
		"w_dep(_, object, 0)": false,
		"path_steps(0, 2, 7), path_verbs(0, 2, 1), path_gap(0, 2, 0)": true,
		"path_steps(0, 2, 1)": false,
		"path_has(0, 2, action), path_lacks(0, 2, negation), path_stem(0, 2, eat), path_label(0, 2, object)": true,
		"path_has(0, 2, list)": false,
	} {
		goal, err := prolog.Parse(text)
		if err != nil {
			t.Fatal(err)
		}
		query, err := program.Prepare(goal)
		if err != nil {
			t.Fatal(err)
		}
		if got, err := prolog.NewMachine(program).Accepts(query); got != want || err != nil {
			t.Errorf("%s gives %v, %v", text, got, err)
		}
	}
}

func TestRulesAreSaidInWords(t *testing.T) {
	program := prolog.NewProgram()
	if err := program.Consult("", "relation(p, A, B) :- w_dep(C, subject, A), w_lemma(C, feed), w_dep(C, on, B)."); err != nil {
		t.Fatal(err)
	}
	want := "Gives “p” when the first name is the subject of “feed” and the second name is joined to “feed” by “on”."
	if got := InWords(program.Clauses("relation", 3)[0]); got != want {
		t.Errorf("got %s", got)
	}
}
