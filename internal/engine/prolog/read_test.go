package prolog

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestTermsAreWrittenAsRead(t *testing.T) {
	for text, want := range map[string]string{
		"modeb(*, +list=[-elem|-list])": "modeb(*, +(list) = [-(elem)|-(list)])",
		"(+charge)=(#charge)":           "+(charge) = #(charge)",
		`a :- b, \+ c ; d -> e`:         `a :- b, \+(c) ; d -> e`,
		"f(X, _, Y, X, _)":              "f(A, B, C, A, D)",
		"1 - (2 - 3) * -4":              "1 - (2 - 3) * -4",
		"f((a, b), 'Été', \"x y\", [])": "f((a, b), 'Été', 'x y', [])",
		"a /* b */ % c":                 "a",
		"1.0e-7":                        "1.0e-07",
	} {
		if term, err := Parse(text); err != nil || term.String() != want {
			t.Errorf("%s gives %v, %v; want %s", text, term, err, want)
		}
	}
}

func TestFaultsHaveLineAndColumn(t *testing.T) {
	for text, want := range map[string]string{
		"a.\nb(c\nd.":                  `f.pl:3:1: syntax error at "d"`,
		"a.\r\nb :- c":                 "f.pl:2:7: syntax error at the end of the file",
		"é('b).":                       "f.pl:1:3: the quoted name never ends",
		"a. /* b":                      "f.pl:1:4: the comment never ends",
		"Parent(a).":                   "f.pl:1:1: the name Parent starts like a variable",
		"a(‘b’).":                      "f.pl:1:3: unexpected character",
		"a. b, c.":                     "f.pl:1:4: ','/2 cannot be redefined",
		":- shell(ls).":                "f.pl:1:1: the directive shell/1 is not supported",
		":- [nowhere].":                "f.pl:1:1: there is no file nowhere.pl",
		"a(99999999999999999999).":     "f.pl:1:3: 99999999999999999999 is not an integer",
		strings.Repeat("f(", 1000_000): "f.pl:1:20001: terms nest more than 10000 deep",
	} {
		if err := NewProgram().Consult("f.pl", text); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%.30q gives %v; want %s", text, err, want)
		}
	}
}

func TestCheckCallsSuggestsAName(t *testing.T) {
	err := mustProgram(t, "parent(a, b).\nold(X) :- parnet(X, _).").CheckCalls()
	if want := `test.pl:2:1: unknown predicate parnet/2; did you mean "parent/2"?`; err == nil || err.Error() != want {
		t.Errorf("got %v", err)
	}
}

func TestFilesLoadEachOtherOnce(t *testing.T) {
	folder := t.TempDir()
	for name, text := range map[string]string{"a.pl": "\ufeff:- [b]. p(1).", "b.pl": ":- ensure_loaded('a.pl').\r\np(2)."} {
		if err := os.WriteFile(filepath.Join(folder, name), []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	program := NewProgram()
	if err := program.Load(filepath.Join(folder, "a.pl")); err != nil {
		t.Fatal(err)
	}
	if got, _ := answers(program, "p(X)"); got != "[2, 1]" {
		t.Errorf("got %s", got)
	}
}

// FuzzParse checks that whatever is read is written so as to read back the same, and can be run.
func FuzzParse(f *testing.F) {
	for _, c := range answerCases {
		f.Add(c.goal)
	}
	program := mustProgram(f, family)
	f.Fuzz(func(t *testing.T, text string) {
		term, err := Parse(text)
		if err != nil {
			return
		}
		if again, err := Parse(term.String()); err != nil || again != term {
			t.Errorf("%q is written %s, which reads as %v, %v", text, term, again, err)
		}
		machine := NewMachine(program)
		machine.MaxSteps = 2000
		query, err := program.Prepare(term)
		if err != nil {
			return
		}
		if proved, err := machine.Accepts(query); proved && err != nil {
			t.Errorf("%q is proved despite %v", text, err)
		}
	})
}
