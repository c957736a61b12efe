package curate

import (
	"errors"
	"fmt"
	"io"
	"maps"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"espalier/internal/base/atomicfile"
	"espalier/internal/fact"
	"espalier/internal/fact/facttest"
	"espalier/internal/ontology"
	"espalier/internal/store"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// zoo has a synonym and a definition for the kea, the same waiting for the kakapo, and two more candidates.
func zoo() *fact.Result {
	result := facttest.Zoo()
	result.Facts = append(result.Facts,
		facttest.Text(fact.Synonym, "kakapo", "owl parrot", 0.29, fact.Candidate),
		facttest.Text(fact.Definition, "kakapo", "A parrot that walks.", 0.28, fact.Candidate),
		facttest.Text(fact.Synonym, "kea", "nestor", 0.27, fact.Added),
		facttest.Text(fact.Definition, "kea", "A bird of the hills.", 0.26, fact.Added))
	for _, more := range [][2]string{{"kea", "mammal"}, {"Hedwig", "bird"}} {
		f := result.Facts[slices.IndexFunc(result.Facts, func(f fact.Fact) bool { return f.Subject == more[0] })]
		f.ID, f.Object, f.ObjectIRI = facttest.ID(more[0], fact.IsA, more[1]), more[1], facttest.IRI(more[1])
		f.Probability, f.Status, f.Ancestors = 0.25, fact.Candidate, []string{"animal"}
		result.Facts = append(result.Facts, f)
	}
	result.Facts[8].Reason.Waits, result.Facts[9].Reason.Waits = true, true
	return result
}

func openZoo(t testing.TB) *Grown {
	return must(Open(t.Context(), facttest.Store(t, zoo())))
}

// idOf takes "subject/predicate/object".
func idOf(statement string) string {
	parts := strings.Split(statement, "/")
	if parts[1] == fact.HasSynonym || parts[1] == fact.HasDefinition {
		return fact.NewTextID(parts[0], parts[1], parts[2])
	}
	return facttest.ID(parts[0], parts[1], parts[2])
}

// lines says what a result holds: a fact a line, and each new term that has a parent.
func lines(result *fact.Result) (all []string) {
	for _, f := range result.Facts {
		all = append(all, strings.TrimSuffix(fmt.Sprintf("%s %s: %s %s %s %v", f.Status, f.Kind, f.Subject, f.Predicate, f.Object, f.Ancestors),
			" []"))
	}
	for _, term := range result.Terms {
		var parents []string
		for _, parent := range term.Parents {
			parents = append(parents, ontology.LocalName(parent))
		}
		if term.New && parents != nil {
			all = append(all, fmt.Sprintf("<%s> %v under %v", ontology.LocalName(term.IRI), term.Synonyms, parents))
		}
	}
	return all
}

func exported(t testing.TB, g *Grown) []string {
	result, _, err := Load(t.Context(), g.store)
	return lines(must(result, err))
}

type move struct {
	fact    string
	verdict fact.Verdict
	fact.Correction
}

func (m move) make(t testing.TB, g *Grown) (Outcome, error) {
	return g.Decide(t.Context(), idOf(m.fact), m.verdict, m.Correction, nil)
}

func accept(statement string) move { return move{fact: statement, verdict: fact.Accept} }
func reject(statement string) move { return move{fact: statement, verdict: fact.Reject} }

func correct(statement string, c fact.Correction) move { return move{statement, fact.Accept, c} }

const (
	kea, kakapo, snowyOwl, hedwig = "kea/is a/bird", "kakapo/is a/parrot", "snowy owl/is a/owl", "Hedwig/is a/snowy owl"
	preys, eats                   = "snowy owl/preys on/lemming", "kea/eats/root"
)

func TestDecisionsChangeTheResult(t *testing.T) {
	keaWaits := []string{"candidate synonym: kea has synonym nestor", "candidate definition: kea has definition A bird of the hills."}
	kakapoComes := []string{"added synonym: kakapo has synonym owl parrot", "added definition: kakapo has definition A parrot that walks."}
	for name, test := range map[string]struct {
		moves []move
		// want holds every line that is new, and told is part of the last message.
		want []string
		told string
	}{
		"a term brings what waited for it": {
			[]move{accept(kakapo)},
			append([]string{"added subclass: kakapo is a parrot [bird animal]", "<kakapo> [] under [parrot]"}, kakapoComes...), "Now added as well",
		},
		"a corrected fact is accepted with that": {
			[]move{correct(kea, fact.Correction{Parent: "parrot"}), accept(kea)},
			[]string{"added subclass: kea is a parrot [bird animal]", "<kea> [] under [parrot]"}, "“kea” is accepted under “parrot”.",
		},
		"a synonym waits for its term": {[]move{accept("kakapo/has synonym/owl parrot")}, nil, "or accept “kakapo is a parrot”"},
		"and leaves with it when that is withdrawn": {
			[]move{accept("kakapo/has synonym/owl parrot"), accept(kakapo), {fact: kakapo}}, nil, "“kakapo” has no place",
		},
		"what is known stays so":      {[]move{accept("owl/is a/bird")}, nil, "Accepted"},
		"a relation waits for an end": {[]move{accept(eats)}, nil, "“root” has no place"},
		"an end is given a place": {
			[]move{correct(eats, fact.Correction{Parent: "grazer"})},
			[]string{"added relation: kea eats root", "added subclass: root is a grazer", "<root> [] under [grazer]"}, "",
		},
		"a rejected class takes its members along": {
			[]move{reject(snowyOwl)},
			[]string{
				"rejected subclass: snowy owl is a owl [bird animal]", "candidate instance: Hedwig is a snowy owl",
				"candidate relation: snowy owl preys on lemming",
			}, "No longer added",
		},
		"an accepted member moves up": {
			[]move{accept(hedwig), {fact: preys, verdict: fact.RejectTerm}},
			[]string{
				"rejected subclass: snowy owl is a owl [bird animal]", "added instance: Hedwig is a owl [bird animal]",
				"rejected relation: snowy owl preys on lemming", "<Hedwig> [] under [owl]",
			}, "Moved up",
		},
		"accepting takes back the rejection of a term": {
			[]move{{fact: preys, verdict: fact.RejectTerm}, accept(snowyOwl)},
			[]string{"rejected relation: snowy owl preys on lemming"}, "no longer rejected",
		},
		"a rename outlives the rejection of its fact": {
			[]move{correct(preys, fact.Correction{Label: "arctic owl"}), reject(preys)},
			[]string{
				"added subclass: arctic owl is a owl [bird animal]", "added instance: Hedwig is a arctic owl [owl bird animal]",
				"rejected relation: arctic owl preys on lemming", "<Hedwig> [] under [arctic_owl]", "<arctic_owl> [snowy owl] under [owl]",
			}, "",
		},
		"a move under a candidate waits": {
			[]move{correct(hedwig, fact.Correction{Parent: "kakapo"})}, []string{"candidate instance: Hedwig is a kakapo"}, "has no place",
		},
		"and comes in with it": {
			[]move{correct(hedwig, fact.Correction{Parent: "kakapo"}), accept(kakapo)},
			append([]string{
				"added instance: Hedwig is a kakapo [parrot bird animal]", "added subclass: kakapo is a parrot [bird animal]",
				"<Hedwig> [] under [kakapo]", "<kakapo> [] under [parrot]",
			}, kakapoComes...), "",
		},
		"a merged name is a synonym": {
			[]move{correct(snowyOwl, fact.Correction{MergeTo: "owl"})},
			[]string{
				"known subclass: owl is a owl [bird animal]", "added instance: Hedwig is a owl [bird animal]", "added relation: owl preys on lemming",
				"added synonym: owl has synonym snowy owl", "<Hedwig> [] under [owl]",
			}, "Merged “snowy owl” with “owl”",
		},
		"a class that becomes an individual loses its members": {
			[]move{correct(snowyOwl, fact.Correction{Kind: fact.Instance})},
			[]string{"added instance: snowy owl is a owl [bird animal]", "candidate instance: Hedwig is a snowy owl [owl bird animal]"},
			"an individual",
		},
		"reword": {
			[]move{correct("kea/has definition/A bird of the hills.", fact.Correction{Text: "A bold\tparrot."})},
			[]string{"added definition: kea has definition A bold parrot."}, "",
		},
		"an undecided fact gives way": {
			[]move{accept("kea/is a/mammal")},
			[]string{"added subclass: kea is a mammal [animal]", "candidate subclass: kea is a bird [animal]", "<kea> [] under [mammal]"},
			"disjoint",
		},
		"and returns when the conflict ends": {
			[]move{accept("kea/is a/mammal"), {fact: "kea/is a/mammal"}}, nil, "Now added as well: “kea is a bird”",
		},
		"what would entail a rejected fact is held back": {
			[]move{reject("Hedwig/is a/bird")},
			[]string{"rejected instance: Hedwig is a bird [animal]", "candidate instance: Hedwig is a snowy owl [owl bird animal]"}, "would entail",
		},
		"unless it is accepted": {
			[]move{accept(hedwig), accept(snowyOwl), reject("Hedwig/is a/bird")}, []string{"rejected instance: Hedwig is a bird [animal]"},
			"still follows",
		},
		"a term takes its synonyms along": {[]move{reject(kea)}, append(keaWaits, "rejected subclass: kea is a bird [animal]"), ""},
	} {
		t.Run(name, func(t *testing.T) {
			g := openZoo(t)
			before := exported(t, g)
			var outcome Outcome
			for _, m := range test.moves {
				var err error
				if outcome, err = m.make(t, g); err != nil {
					t.Fatal(err)
				}
			}
			got := slices.DeleteFunc(exported(t, g), func(line string) bool { return slices.Contains(before, line) })
			if slices.Sort(got); !slices.Equal(got, slices.Sorted(slices.Values(test.want))) || !strings.Contains(outcome.Message, test.told) {
				t.Errorf("%s\ngot\n%s\nwant\n%s", outcome.Message, strings.Join(got, "\n"), strings.Join(test.want, "\n"))
			}
		})
	}
}

func TestSenselessDecisionsAreRefused(t *testing.T) {
	g := openZoo(t)
	before := exported(t, g)
	for want, m := range map[string]move{
		"“bat is a bird” cannot be": accept("bat/is a/bird"),
		"would lie below itself":    correct(snowyOwl, fact.Correction{Parent: "snowy owl"}),
		"is an individual":          correct(kea, fact.Correction{Parent: "Hedwig"}),
		`did you mean "parrot"?`:    correct(kea, fact.Correction{Parent: "parot"}),
		"disjoint":                  correct(kea, fact.Correction{MergeTo: "bat"}),
		"cannot merge with itself":  correct(kea, fact.Correction{MergeTo: "kea"}),
		"merge with it instead":     correct(kea, fact.Correction{Label: "Mountain  parrot"}),
		"cannot be empty":           correct(kea, fact.Correction{Label: " "}),
		"is not a relation":         correct(kea, fact.Correction{Property: "hunts"}),
		"has no text":               correct(kea, fact.Correction{Text: "x"}),
		"the ontology's own term":   correct("owl/is a/bird", fact.Correction{Label: "hooter"}),
		"no parent to change":       correct(preys, fact.Correction{Parent: "bird"}),
		"no property":               correct(preys, fact.Correction{Property: "gobbles"}),
		"both mammal and bird, as":  correct(preys, fact.Correction{Property: "suckles"}),
		"no fact":                   accept("a/b/c"),
	} {
		_, err := m.make(t, g)
		if _, refused := errors.AsType[Refusal](err); !refused || !strings.Contains(err.Error(), want) {
			t.Errorf("%+v: got %v, want %q", m, err, want)
		}
	}
	if len(g.decided) > 0 || !slices.Equal(exported(t, g), before) {
		t.Errorf("refusals left %+v", g.decided)
	}
}

func TestDecisionsKeepToTheOntologysRestrictions(t *testing.T) {
	for _, prepare := range []bool{false, true} {
		g, graze := openZoo(t), correct(snowyOwl, fact.Correction{Parent: "grazer"})
		for prepare && g.Prepare() {
		}
		must(correct(preys, fact.Correction{Property: "hunts"}).make(t, g))
		if _, err := graze.make(t, g); err == nil || !strings.Contains(err.Error(), "the ontology's axioms") {
			t.Errorf("a hunter was made a grazer: %v", err)
		}
		must(g.Undo(t.Context(), nil))
		must(graze.make(t, g))
	}
}

func TestEachSiblingKeepsToItsParentsRestrictions(t *testing.T) {
	g := openZoo(t)
	for _, sibling := range []string{kakapo, kea, snowyOwl} {
		must(correct(sibling, fact.Correction{Parent: "grazer"}).make(t, g))
	}
	if _, err := correct(preys, fact.Correction{Property: "hunts"}).make(t, g); !strings.Contains(fmt.Sprint(err), "the ontology's axioms") {
		t.Errorf("a grazer was made a hunter: %v", err)
	}
}

func TestDecideAllLeavesOutWhatNeedsALook(t *testing.T) {
	g := openZoo(t)
	must(reject(kea).make(t, g))
	all := make([]int32, len(g.rows))
	for i := range all {
		all[i] = int32(i)
	}
	outcome := must(g.DecideAll(t.Context(), all, fact.Accept, fact.Correction{}))
	if want := "Accepted 12 facts. Left out 2; for one, you rejected “kea is a bird” before."; !strings.HasPrefix(outcome.Message, want) {
		t.Errorf("got %q", outcome.Message)
	}
	must(g.Undo(t.Context(), nil))
	if _, err := g.DecideAll(t.Context(), all[:3], "", fact.Correction{}); err == nil {
		t.Error("withdrew decisions that there were not")
	}
}

func TestTheThresholdMovesTheModule(t *testing.T) {
	g := openZoo(t)
	for threshold, want := range map[float64][2]string{
		0.9: {"added relation: snowy owl preys on lemming", "candidate subclass: kea is a bird [animal]"},
		0.5: {"added subclass: kakapo is a parrot [bird animal]", "candidate subclass: bat is a bird [animal]"},
	} {
		must(g.SetThreshold(t.Context(), threshold))
		if got := exported(t, g); !slices.Contains(got, want[0]) || !slices.Contains(got, want[1]) {
			t.Errorf("at %v: %q", threshold, got)
		}
		if must(g.Undo(t.Context(), nil)); g.Threshold() != 0.8 {
			t.Errorf("undoing left %v", g.Threshold())
		}
	}
}

func TestAnAcceptedFactHoldsItsParentOnlyWhileItIsAccepted(t *testing.T) {
	const parent = "added subclass: snowy owl is a owl [bird animal]"
	g := openZoo(t)
	expect := func(want bool, when string) {
		t.Helper()
		if slices.Contains(exported(t, g), parent) != want || (g.rows[0].Status == Added) != want {
			t.Errorf("%s: %q", when, exported(t, g))
		}
	}
	must(accept(preys).make(t, g))
	must(g.SetThreshold(t.Context(), 0.99))
	expect(true, "under the threshold")
	must(move{fact: preys}.make(t, g))
	expect(false, "withdrawn")
	must(accept(preys).make(t, g))
	expect(false, "accepted anew")
	must(g.Undo(t.Context(), nil))
	must(g.Undo(t.Context(), nil))
	expect(true, "undone")
}

func TestADoubtfulClassLeavesWithItsLastMember(t *testing.T) {
	for name, test := range map[string]struct {
		moves []move
		want  Status
	}{
		"undecided":             {nil, Added},
		"its member rejected":   {[]move{reject(hedwig)}, Candidate},
		"its member moved":      {[]move{correct(hedwig, fact.Correction{Parent: "owl"})}, Candidate},
		"that withdrawn":        {[]move{reject(hedwig), {fact: hedwig}}, Added},
		"a fact of it accepted": {[]move{accept(preys), reject(hedwig)}, Added},
		"itself accepted":       {[]move{reject(hedwig), accept(snowyOwl)}, Added},
	} {
		result := zoo()
		result.Facts[0].Probability = 0.3
		g := must(Open(t.Context(), facttest.Store(t, result)))
		for _, m := range test.moves {
			must(m.make(t, g))
		}
		if relation, _ := g.RowOf(idOf(preys)); g.rows[0].Status != test.want || g.rows[relation].Status != test.want {
			t.Errorf("%s: %q", name, exported(t, g))
		}
	}
}

// The second run takes Hedwig for a class and the snowy owl for an individual, spells both anew, and lacks one fact or none.
func TestALaterRunDoesNotRecastAcceptedTerms(t *testing.T) {
	const member, class = "added instance: Hedwig is a snowy owl [owl bird animal]", "added subclass: snowy owl is a owl [bird animal]"
	for name, test := range map[string]struct {
		moves []move
		lacks string
		want  []string
	}{
		"both accepted":         {[]move{accept(hedwig), accept(snowyOwl)}, "", []string{member, class}},
		"one is not found":      {[]move{accept(hedwig), accept(snowyOwl)}, hedwig, []string{member, class}},
		"the class has members": {[]move{accept(hedwig)}, hedwig, []string{"added subclass: Snowy Owl is a owl [bird animal]"}},
		"a held parent fits":    {[]move{accept(preys)}, snowyOwl, []string{"added instance: Snowy Owl is a owl [bird animal]"}},
	} {
		g := openZoo(t)
		for _, m := range test.moves {
			must(m.make(t, g))
		}
		next := zoo()
		labels := map[string]string{"Hedwig": "hedwig", "snowy owl": "Snowy Owl"}
		for i := range next.Terms {
			if term := &next.Terms[i]; labels[term.Label] != "" {
				term.Label, term.Individual = labels[term.Label], !term.Individual
			}
		}
		next.Facts[0].Kind, next.Facts[1].Kind = fact.Instance, fact.Subclass
		next.Facts = slices.DeleteFunc(next.Facts, func(f fact.Fact) bool { return test.lacks != "" && f.ID == idOf(test.lacks) })
		if err := g.store.Save(t.Context(), next, g.run, store.Corpus{}, nil); err != nil {
			t.Fatal(err)
		}
		for _, want := range test.want {
			if got := exported(t, g); !slices.Contains(got, want) {
				t.Errorf("%s: %q is not among %q", name, want, got)
			}
		}
	}
}

func TestATableIsToldOfAllItsFaults(t *testing.T) {
	g := openZoo(t)
	_, err := g.Import(t.Context(), "mine.tsv", must(parse(strings.Join([]string{
		"id\tdecision\tmove_to", idOf("bat/is a/bird") + "\taccept", "fnone\taccept", idOf(preys) + "\taccept",
		idOf(kea) + "\taccept\tparot", idOf(kakapo) + "\taccept\tHedwig",
	}, "\n"))))
	var lines []string
	for line := range strings.Lines(fmt.Sprint(err)) {
		lines = append(lines, strings.Fields(line)[0])
	}
	if !slices.Equal(lines, []string{"nothing", "mine.tsv:2:", "mine.tsv:3:", "mine.tsv:5:", "mine.tsv:6:"}) || len(g.decided) > 0 {
		t.Errorf("got %v", err)
	}
}

func TestACardDecidesItsTermsParts(t *testing.T) {
	g := openZoo(t)
	entries := must(parse("term\tparent\tsynonyms\tdefinition\tstatus\tid\tdecision\n" +
		"kea\tparrot\tclown; Kea\t\tadded\t" + idOf(kea) + "\taccept\n" +
		"kākāpō\tparrot\towl parrot\tA parrot that cannot fly.\tcandidate\t" + idOf(kakapo) + "\taccept\n"))
	must(g.Import(t.Context(), "terms.tsv", entries))
	result, _, err := Load(t.Context(), g.store)
	var got []string
	for _, term := range must(result, err).Accepted().NewTerms() {
		got = append(got, fmt.Sprint(term.Place.Subject, "<", term.Place.Object, term.Synonyms, term.Definition))
	}
	if want := []string{"kea<parrot[clown]", "kākāpō<parrot[owl parrot]A parrot that cannot fly."}; !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}

func TestAFailedSaveShowsNothing(t *testing.T) {
	g := openZoo(t)
	other := must(Open(t.Context(), g.store))
	must(reject(snowyOwl).make(t, other))
	rename := correct(kea, fact.Correction{Label: "clown"})
	if _, err := rename.make(t, g); !errors.Is(err, store.ErrStale) || len(g.decided) > 0 || g.Quote(4) != "“kea is a bird”" {
		t.Fatalf("got %v and %s", err, g.Quote(4))
	}
	must(g.Refresh(t.Context()))
	if must(rename.make(t, g)); g.rows[0].Status != Rejected {
		t.Error("the other command's decision does not show")
	}
}

// state is what a model that has taken steps shows of its facts.
func state(g *Grown) (lines []string) {
	for i, r := range g.rows {
		if r.Status != Gone {
			lines = append(lines, fmt.Sprint(fact.Statuses[r.Status], " ", fact.Kinds[r.Kind], ": ",
				g.Label(r.Subject), " ", g.predicates[r.Predicate].Label, " ", g.ObjectText(int32(i))))
		}
	}
	slices.Sort(lines)
	return lines
}

// iris gives those of the module's subjects, by label.
func iris(g *Grown) map[string]string {
	iris := map[string]string{}
	for _, r := range g.rows {
		if r.Status == Added {
			iris[g.Label(r.Subject)] = g.IRI(r.Subject)
		}
	}
	return iris
}

func drawMove(r *rapid.T) move {
	name := rapid.SampledFrom([]string{"kea", "kakapo", "snowy owl", "Hedwig", "root", "owl", "bird", "bat", "mountain parrot"}).Draw(r,
		"term")
	f := rapid.SampledFrom(zoo().Facts).Draw(r, "fact")
	m := move{fact: f.Subject + "/" + f.Predicate + "/" + f.Object}
	verdicts := []fact.Verdict{fact.Accept, fact.Accept, fact.Accept, fact.Accept, fact.Reject, fact.RejectTerm, ""}
	if m.verdict = rapid.SampledFrom(verdicts).Draw(r, "verdict"); m.verdict == fact.Accept {
		m.Correction = rapid.SampledFrom([]fact.Correction{
			{}, {Label: "x"}, {Label: "root"}, {Parent: name}, {MergeTo: name}, {Kind: fact.Instance}, {Kind: fact.Subclass},
			{Property: "hunts"}, {Property: "suckles"}, {Text: "y"}, {Text: name}, {Label: "nestor"},
		}).Draw(r, "correction")
	}
	return m
}

// Whatever a curator does, the model, one opened anew and an export agree, no new term lacks a parent,
// nothing is added that neither she nor the run asked for, the exported decisions give the same again, and undo leads all the way back.
func TestAnyDecisions(t *testing.T) {
	ctx, st, file := t.Context(), facttest.Store(t, zoo()), filepath.Join(t.TempDir(), "decisions.tsv")
	run := must(st.Run())
	run.IDRange = "ZOO:1000-9999" // Terms that decisions bring get numbers.
	must(0, st.SetSetting(ctx, "run", run))
	rapid.Check(t, func(r *rapid.T) {
		g := must(Open(ctx, st))
		start := state(g)
		undoAll := func() {
			for err := error(nil); err == nil; {
				_, err = g.Undo(ctx, nil)
			}
			if !slices.Equal(state(g), start) {
				r.Errorf("undo left %q", state(g))
			}
		}
		defer undoAll()
		for range rapid.IntRange(1, 10).Draw(r, "steps") {
			outcome, err := drawMove(r).make(t, g)
			r.Log(outcome.Message, err)
		}
		want := state(g)
		if anew := must(Open(ctx, st)); !slices.Equal(state(anew), want) || !maps.Equal(iris(anew), iris(g)) {
			r.Fatalf("the model shows\n%q %v\nbut one opened anew shows\n%q %v", want, iris(g), state(anew), iris(anew))
		}
		for i, row := range g.rows {
			if run := g.proposed[i]; row.Status == Added && row.Verdict != Accept && run.Status != Added && !run.is(waits) {
				r.Fatalf("nobody asked for %s", g.Quote(int32(i)))
			}
		}
		result, _, err := Load(ctx, st)
		for _, f := range must(result, err).Facts {
			if line := fmt.Sprint(f.Status, " ", f.Kind, ": ", f.Subject, " ", f.Predicate, " ", f.Object); !slices.Contains(want, line) {
				r.Fatalf("only an export has %q", line)
			}
			for _, term := range result.Terms {
				if f.Status == fact.Added && (term.IRI == f.SubjectIRI || term.IRI == f.ObjectIRI) && term.New && term.Parents == nil {
					r.Fatalf("%s has no parent", term.Label)
				}
				if f.Status == fact.Added && f.Kind == fact.Synonym && f.Object == term.Label && term.New && term.Parents != nil {
					r.Fatalf("%s is a new term, and a synonym of %s", term.Label, f.Subject)
				}
			}
		}

		must(0, atomicfile.Write(file, func(w io.Writer) error { return g.Export(w) }))
		undoAll()
		if _, err := g.Import(ctx, file, must(Read(file))); err != nil || !slices.Equal(state(g), want) {
			r.Fatalf("the exported decisions give %v\n%q\nfor\n%q", err, state(g), want)
		}
	})
}
