package prolog

import (
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"espalier/internal/base/sharedtest"
)

const family = `
parent(tom, bob). parent(tom, liz). parent(bob, ann). parent(bob, pat). parent(pat, jim).
ancestor(X, Y) :- parent(X, Y).
ancestor(X, Y) :- parent(X, Z), ancestor(Z, Y).
first_child(P, C) :- parent(P, C), !.
size(N, small) :- N < 10, !.
size(_, big).
local(X) :- ( member(X, [1, 2, 3]), ! -> true ; X = none ).
local(last).
branch(X) :- ( X = 1, ! ; X = 2 ).
branch(3).
k(a, 1). k(b, 2). k(_, 3). k(c, 4). k(f(x), 5). k(f(_), 6). k(a, 7). k(1, 8). k(1.0, 9). k([], 10). k(g(x), 11).
`

// answerCases give a goal and the values that its first variable takes.
var answerCases = []struct{ goal, want string }{
	{"ancestor(tom, X)", "[bob, liz, ann, pat, jim]"},
	{"ancestor(X, jim)", "[pat, tom, bob]"},
	{"first_child(tom, X)", "[bob]"},
	{"size(3, X) ; size(30, X)", "[small, big]"},
	{"local(X)", "[1, last]"},
	{"branch(X)", "[1]"},
	{`parent(X, _), \+ parent(_, X)`, "[tom, tom]"},
	{"member(X, [1, 2, 3]), not(X = 2)", "[1, 3]"},
	{"member(X, [1, 2]), call((!, true))", "[1, 2]"},
	{"k(a, X)", "[1, 3, 7]"},
	{"k(f(y), X)", "[3, 6]"},
	{"k(1, X)", "[3, 8]"},
	{"k(zzz, X)", "[3]"},
	{"k(X, 11)", "[g(x)]"},
	{"X is 7 / 2 ; X is 6 / 2 ; X is -7 // 2 ; X is -7 mod 2 ; X is 2 ** 3 ; X is 1 - 2 - 3", "[3.5, 3, -3, 1, 8, -4]"},
	{"X is -log(0.5) / log(2) ; X is max(1, 2.0) ; X is abs(-3) ; X is round(2.5) ; X is 1 << 4", "[1.0, 2.0, 3, 3, 16]"},
	{"X = 0'a ; X = 0x1f ; X = 1.5e3 ; X = -0.25 ; X = - 1 ; X = 'it''s\\n'", `[97, 31, 1500.0, -0.25, -(1), 'it\'s\xa\']`},
	{`X = a, 1 =:= 1.0, 1 \== 1.0, a @< b, f(Y) == f(Y), a \= b`, "[a]"},
	{"append(X, _, [a, b])", "[[], [a], [a, b]]"},
	{"length([a, b], X) ; length(L, 2), L = [a|_], last(L, b), X = L", "[2, [a, b]]"},
	{"sort([c, 2, f(a), 1.0, a, 1, c], X)", "[[1.0, 1, 2, a, c, f(a)]]"},
	{"keysort([b-1, a-2, b-0], X)", "[[a - 2, b - 1, b - 0]]"},
	{"name(ab, X) ; name(X, [49, 50]) ; name(X, [97, 49]) ; atom_chars(X, [a, b])", "[[97, 98], 12, a1, ab]"},
	{"arg(X, f(a, b, a), a) ; arg(2, f(a, b), X)", "[1, 3, b]"},
	{"X =.. [f, 1] ; g(2) =.. X ; functor(X, h, 1), X = h(3)", "[f(1), [g, 2], h(3)]"},
	{"X = L, findall(P-C, parent(P, C), [_, _|L])", "[[bob - ann, bob - pat, pat - jim]]"},
	{"X = L, setof(C, parent(_P, C), L)", "[[ann, pat], [jim], [bob, liz]]"},
	{"X = L, setof(P, C^parent(P, C), L)", "[[bob, pat, tom]]"},
	{"between(1, 4, X), forall(member(Y, [1, 2]), X > Y)", "[3, 4]"},
	{"atom_concat(X, itis, hepatitis) ; sub_atom(hello, X, _, _, l) ; sub_atom(hello, _, 2, 0, X)", "[hepat, 2, 3, lo]"},
	{"maplist(succ, [1, 2], X) ; exclude(atom, [a, 1], X) ; sum_list([1, 2], X) ; nth1(2, [a, b], X)", "[[2, 3], [1], 3, b]"},
	{"reverse([1, 2], X) ; delete([a, b, a], a, X) ; subtract([a, b], [a], X) ; select(a, [a, b], X)", "[[2, 1], [b], [b], [b]]"},
}

func mustProgram(t testing.TB, text string) *Program {
	t.Helper()
	program := NewProgram()
	if err := program.Consult("test.pl", text); err != nil {
		t.Fatal(err)
	}
	return program
}

func answers(program *Program, text string) (string, error) {
	goal, err := Parse(text)
	if err != nil {
		return "", err
	}
	query, err := program.Prepare(goal)
	if err != nil {
		return "", err
	}
	machine := NewMachine(program)
	var found []Term
	err = machine.Solve(query, nil, func() bool {
		found = append(found, machine.Value(Var(0)))
		return true
	})
	return List(found...).String(), err
}

func TestAnswers(t *testing.T) {
	program := mustProgram(t, family)
	for _, c := range answerCases {
		if got, err := answers(program, c.goal); got != c.want || err != nil {
			t.Errorf("%s gives %s, %v; want %s", c.goal, got, err, c.want)
		}
	}
}

func TestSWIPrologGivesTheSameAnswers(t *testing.T) {
	swipl := sharedtest.Program(t, "swipl")
	text := ":- style_check(-singleton).\n" + family
	for _, c := range answerCases {
		text += ":- findall(X, (" + c.goal + "), All), ( All == " + c.want + " -> writeln(same) ; writeq(All), nl ).\n"
	}
	path := filepath.Join(t.TempDir(), "cases.pl")
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	output, err := exec.CommandContext(t.Context(), swipl, "-q", "-g", "halt", path).CombinedOutput()
	if err != nil || string(output) != strings.Repeat("same\n", len(answerCases)) {
		t.Errorf("SWI-Prolog differs (%v):\n%s", err, output)
	}
}

func TestRunawayProofsEnd(t *testing.T) {
	for _, rule := range []string{
		"p(X) :- p(X).",
		"p(X) :- p(s(X)), q.",
		"p(_) :- between(1, 100000000, _), fail.",
		"p(X) :- X = f(X), Y = f(Y), X = Y.",
		"p(X) :- findall(Y, p(Y), X).",
	} {
		_, err := answers(mustProgram(t, "\n"+rule), "p(X)")
		if !errors.Is(err, ErrLimit) {
			t.Errorf("%s gives %v", rule, err)
		}
	}
}

func TestErrorsNameTheClause(t *testing.T) {
	for rule, want := range map[string]string{
		"p(X) :- p(X).":           "test.pl:2:1: the proof of p/1 goes more than 100000 calls deep; check it for a loop",
		"p(X) :- X > 1.":          "test.pl:2:1: arithmetic cannot evaluate an unbound variable",
		"p(X) :- X is 1 / 0.":     "test.pl:2:1: arithmetic cannot evaluate 1 / 0",
		"p(X) :- X is 9 ** 99.":   "test.pl:2:1: arithmetic cannot evaluate 9 ** 99",
		"p(_) :- shell('ls').":    "test.pl:2:1: shell/1 is not available",
		"p(S) :- open(f, w, S).":  "test.pl:2:1: open/3 is not available",
		"p(X) :- sort(apple, X).": "test.pl:2:1: sort/2 needs a list, not apple",
	} {
		if _, err := answers(mustProgram(t, "\n"+rule), "p(X)"); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%s gives %v; want %s", rule, err, want)
		}
	}
}

func TestOwnDefinitionReplacesTheLibrary(t *testing.T) {
	program := mustProgram(t, "member(ann, club). last(x, y).")
	if got, _ := answers(program, "member(X, _) ; memberchk(X, [a]) ; last([1], X) ; missing(X)"); got != "[ann, a]" {
		t.Errorf("got %s", got)
	}
}

func tokenProgram(t testing.TB) *Program {
	t.Helper()
	program := mustProgram(t, "% after a noun\nok(T) :- tag(T, nn), next(T, U), tag(U, Tag), member(Tag, [vb, in]).\nok(T) :- tag(T, in).")
	program.Define("tag", 2, func(call *Call) {
		call.Yield(call.Args[0], call.Context.([]Term)[call.Args[0].Int()])
	})
	program.Define("next", 2, func(call *Call) {
		for i := 1; i < len(call.Context.([]Term)); i++ {
			call.Yield(Int(i-1), Int(i))
		}
	})
	return program
}

func TestClausesOverForeignPredicates(t *testing.T) {
	program := tokenProgram(t)
	if err := program.CheckCalls(); err != nil {
		t.Fatal(err)
	}
	machine := NewMachine(program)
	machine.Context = []Term{Atom("nn"), Atom("nn"), Atom("in")}
	clauses := program.Clauses("ok", 1)
	for token, want := range [][2]bool{{false, false}, {true, false}, {false, true}} {
		for i, clause := range clauses {
			if got, err := machine.Accepts(clause, Int(token)); got != want[i] || err != nil {
				t.Errorf("clause %d on token %d gives %v, %v", i, token, got, err)
			}
		}
	}
	if clauses[0].Comment != "% after a noun\n" || clauses[1].Line != 3 {
		t.Errorf("wrong sources: %+v", clauses)
	}
}

func BenchmarkAccepts(b *testing.B) {
	program := tokenProgram(b)
	machine := NewMachine(program)
	machine.Context = []Term{Atom("nn"), Atom("nn"), Atom("in")}
	clause := program.Clauses("ok", 1)[0]
	for i := 0; b.Loop(); i++ {
		if _, err := machine.Accepts(clause, Int(i%3)); err != nil {
			b.Fatal(err)
		}
	}
}
