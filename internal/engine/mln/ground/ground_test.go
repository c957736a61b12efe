package ground

import (
	"errors"
	"fmt"
	"maps"
	"math"
	"math/rand/v2"
	"strings"
	"testing"

	"espalier/internal/engine/mln/cnftest"
	"espalier/internal/engine/mln/syntax"
)

func input(t *testing.T, modelText, evidenceText string, open ...string) Input {
	t.Helper()
	model, err := syntax.ParseModel("m.mln", modelText)
	if err != nil {
		t.Fatal(modelText, err)
	}
	evidence, err := syntax.ParseEvidence(model, "e.db", evidenceText)
	if err != nil {
		t.Fatal(err)
	}
	in := Input{Model: model, Evidence: []syntax.Evidence{evidence}, Roles: map[*syntax.Predicate]Role{}}
	for _, name := range open {
		predicate, _ := model.Predicate(name)
		in.Roles[predicate], in.Query = Role{Open: true}, append(in.Query, predicate.AnyAtom())
	}
	return in
}

func randomLiteral(random *rand.Rand) string {
	term := func() string { return []string{"x", "y", "x", "y", "z", "A"}[random.IntN(6)] }
	sign := "!"[random.IntN(2):]
	switch random.IntN(6) {
	case 0:
		return fmt.Sprintf("%sP(%s)", sign, term())
	case 1, 2:
		return fmt.Sprintf("%sR(%s,%s)", sign, term(), term())
	case 3:
		return fmt.Sprintf("%s(x = A)", sign)
	default:
		return fmt.Sprintf("%sE(%s,%s)", sign, term(), term())
	}
}

func randomFormula(random *rand.Rand, depth int) string {
	if depth == 0 {
		return randomLiteral(random)
	}
	inner := randomFormula(random, depth-1)
	if kind := random.IntN(7); kind < 3 {
		return []string{"(EXIST y ", "(FORALL z ", "!("}[kind] + inner + ")"
	}
	return "(" + inner + []string{" v ", " ^ ", " => ", " <=> "}[random.IntN(4)] + randomFormula(random, random.IntN(depth)) + ")"
}

// holds evaluates a formula by the definition of first-order truth.
func holds(n *syntax.Node, values map[*syntax.Variable]string, atoms map[string]bool) bool {
	child := func(i int) bool { return holds(n.Children[i], values, atoms) }
	switch n.Operator {
	case syntax.Atom:
		return atoms[n.Format(values)]
	case syntax.Equal:
		left, right, _ := strings.Cut(n.Format(values), " = ")
		return left == right
	case syntax.Not:
		return !child(0)
	case syntax.Implies:
		return !child(0) || child(1)
	case syntax.Equivalent:
		return child(0) == child(1)
	}
	some := n.Operator == syntax.Or || n.Operator == syntax.Exists
	for i := range n.Children {
		for _, constant := range []string{"A", "B"} {
			for _, variable := range n.Bound {
				values[variable] = constant
			}
			if child(i) == some {
				return some
			}
		}
	}
	return !some
}

// falsifications counts the values of a formula's free variables for which it is false.
func falsifications(formula syntax.Formula, atoms map[string]bool) (count int) {
	numbers := map[*syntax.Variable]int{}
	for node := range formula.Root.All() {
		for _, term := range node.Terms {
			if _, seen := numbers[term.Variable]; !seen && term.Variable != nil {
				numbers[term.Variable] = len(numbers)
			}
		}
	}
	for bits := range 1 << len(numbers) {
		values := map[*syntax.Variable]string{}
		for variable, number := range numbers {
			values[variable] = string("AB"[bits>>number&1])
		}
		if !holds(formula.Root, values, atoms) {
			count++
		}
	}
	return count
}

func randomInput(t *testing.T, random *rand.Rand) Input {
	model := "t = {A,B}\nP(t)\nR(t,t)\nE(t,t)\n" + randomFormula(random, random.IntN(4)) + ".\n"
	for range 3 {
		model += fmt.Sprint(random.IntN(7)-3, " ", randomLiteral(random), " v ", randomLiteral(random), " v ", randomLiteral(random), "\n")
	}
	if _, err := syntax.ParseModel("m.mln", model); err != nil && strings.Contains(err.Error(), "nothing gives a type") {
		return randomInput(t, random)
	}
	evidence := []string{"", "R(A,B)\n", "!R(B,B)\n"}[random.IntN(3)]
	for _, atom := range []string{"E(A,A)\n", "E(A,B)\n", "E(B,A)\n", "E(B,B)\n"} {
		evidence += []string{"", "!" + atom, atom, atom}[random.IntN(4)]
	}
	in := input(t, model, evidence, "P", "R")
	in.WholeQuery = true
	return in
}

// marginalsByDefinition tries every world of the unknown atoms. It gives nil if none satisfies the hard formula.
func marginalsByDefinition(in Input) map[string]float64 {
	known := map[string]bool{}
	for _, fact := range in.Evidence[0].Facts {
		known[syntax.FormatAtom(fact.Predicate, fact.Constants)] = fact.Truth == syntax.True
	}
	var unknown []string
	for _, atom := range []string{"P(A)", "P(B)", "R(A,A)", "R(A,B)", "R(B,A)", "R(B,B)"} {
		if _, listed := known[atom]; !listed {
			unknown = append(unknown, atom)
		}
	}
	marginals, total := map[string]float64{}, 0.0
	for bits := range 1 << len(unknown) {
		atoms := maps.Clone(known)
		for i, atom := range unknown {
			atoms[atom] = bits>>i&1 == 1
		}
		if falsifications(in.Model.Formulas[0], atoms) > 0 {
			continue
		}
		mass := 1.0
		for _, formula := range in.Model.Formulas[1:] {
			mass *= math.Exp(-formula.Weight * float64(falsifications(formula, atoms)))
		}
		total += mass
		for i, atom := range unknown {
			marginals[atom] += mass * float64(bits>>i&1)
		}
	}
	if total == 0 {
		return nil
	}
	for atom := range marginals {
		marginals[atom] /= total
	}
	return marginals
}

func TestNetworkMeansWhatTheModelDoes(t *testing.T) {
	compared := 0
	for seed := range uint64(1000) {
		in := randomInput(t, rand.New(rand.NewPCG(seed, 0)))
		want := marginalsByDefinition(in)
		network, err := Ground(t.Context(), in)
		if _, breached := errors.AsType[*Breach](err); breached && want == nil || err == nil && network.Problem.Variables() > 12 {
			continue
		}
		if err != nil {
			t.Fatalf("seed %d: %v", seed, err)
		}
		got := cnftest.Marginals(&network.Problem)
		if (got == nil) != (want == nil) {
			t.Fatalf("seed %d: got %v, want %v", seed, got, want)
		}
		atoms := network.Atoms(in.Query, func(int32) bool { return got != nil })
		for _, atom := range atoms {
			if compared++; len(atoms) != len(want) || math.Abs(got[atom.Variable]-want[atom.Name]) > 1e-9 {
				t.Fatalf("seed %d: %s is %v, want %v", seed, atom.Name, got[atom.Variable], want)
			}
		}
	}
	if compared < 2000 {
		t.Errorf("only %d marginals were compared", compared)
	}
}

func TestSparseEvidenceGivesASparseNetwork(t *testing.T) {
	const people = 20_000
	var evidence strings.Builder
	for person := range people {
		fmt.Fprintf(&evidence, "Parent(P%d,P%d)\n", person, person+1)
	}
	network, err := Ground(t.Context(), input(t, `Parent(t,t)
Grand(t,t)
1 Parent(x,y) ^ Parent(y,z) => Grand(x,z)
1 EXIST z Parent(x,y) => Parent(y,z) ^ Grand(x,z)`, evidence.String(), "Grand"))
	if err != nil || network.Problem.Clauses() != people-1 {
		t.Errorf("got %v", err)
	}
}

func TestRefusals(t *testing.T) {
	for _, test := range []struct {
		model, evidence string
		maxMemory       int64
		want            string
	}{
		{"t = {1,...,2000}\nS(t,t)\n1 S(x,y) ^ S(y,z) => S(x,z)", "", 0, "m.mln:3: with this the ground network would need more than 2 GB"},
		{"t = {1,...,20}\nS(t,t)\n1 S(x,y) ^ S(y,z) => S(x,z)", "", 1e6, "m.mln:3: with this the ground network would need more than 0.001 GB"},
		{"t = {1,...,9000}\nS(t)\nE(t,t)\n1 E(x,y) v E(y,z) v S(x)", "", 0, "m.mln:4: grounding the formula would try about"},
		{"t = {1,...,9000}\nS(t,t)\n1 S(+x,+y)", "", 0, `m.mln:3: its "+" variables make 81000000 formulas`},
		{"S(t)\n1 S(x)" + strings.Repeat(" v (S(x) ^ S(y))", 13), "", 0, "m.mln:2: the formula turns into more than 4096 clauses"},
		{"S(t)", "S(A)\n\n!S(A)", 0, "e.db:3: S(A) has another value at e.db:1"},
		{"S(t)\nE(t,t!)", "E(A,B)\nE(A,C)", 0, "m.mln:2: !E(A,B) v !E(A,C) v B = C"},
		{"S(t)\nE(t,t)\nEXIST y E(x,y).", "E(A,B)", 0, "m.mln:3: E(B,_)"},
	} {
		in := input(t, test.model, test.evidence, "S")
		in.MaxMemory = test.maxMemory
		if _, err := Ground(t.Context(), in); err == nil || !strings.Contains(err.Error(), test.want) {
			t.Errorf("%q: got %v, want %s", test.model, err, test.want)
		}
	}
}
